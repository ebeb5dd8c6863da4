#include "eyetracking/letter_sizes.h"

enum { WIDEST = 100 }; /* letter or margin, in pixels */

typedef struct {
    int64_t letter;
    int64_t after[ENDS_LINE + 1], before[ENDS_LINE + 1]; /* a box's share of each kind of end */
} spacing;

/* `width` is without what precedes the letter. An accent takes a pixel or none. */
static bool fit_letter(const spacing *font, int64_t width, sized_letter *letter) {
    const int64_t own[] = {font->letter, 1, 0};
    for (int i = 0; i < (letter->may_be_accent ? 3 : 1); i++)
        for (letter_end ends = ENDS_NOTHING; ends <= ENDS_LINE; ends++)
            if (width == own[i] + font->after[ends]) {
                letter->tried = (letter_role){ends, i > 0};
                return true;
            }
    return false;
}

/* The number of letters on a line whose first `opens` so, which tells its height; 0 if none fits.
 * A line of one letter is not tried, since it could explain any size. */
static size_t fit_line(const spacing *font, letter_end opens, sized_letter *letters, size_t count) {
    int64_t first_width = font->before[ENDS_LINE] + font->letter + font->after[opens];
    int64_t height = letters->size / first_width;
    if (height == 0 || letters->size % first_width != 0)
        return 0;
    letter_role last = {ENDS_LINE, false};
    for (size_t i = 0; i < count && letters[i].size % height == 0; i++) {
        int64_t width = letters[i].size / height - font->before[last.ends];
        bool lent_pixel = last.is_accent && last.ends == ENDS_WORD; /* the space, to the accent */
        if (!fit_letter(font, width, &letters[i]) &&
            !(lent_pixel && fit_letter(font, width + 1, &letters[i])))
            return 0;
        last = letters[i].tried;
        if (last.ends == ENDS_LINE)
            return i + 1;
    }
    return 0;
}

static bool fit_page(const spacing *font, sized_letter *letters, size_t count) {
    while (count > 0) {
        bool by_word = fit_line(font, ENDS_WORD, letters, count) > 0;
        bool by_letter = fit_line(font, ENDS_NOTHING, letters, count) > 0;
        if (by_word == by_letter)
            return false;
        size_t taken = fit_line(font, by_word ? ENDS_WORD : ENDS_NOTHING, letters, count);
        letters += taken;
        count -= taken;
    }
    return true;
}

/* Makes the roles that were tried the letters' own. True if that changes none. */
static bool adopt_roles(sized_letter *letters, size_t count) {
    bool same = true;
    for (size_t i = 0; i < count; i++) {
        same &= letters[i].role.ends == letters[i].tried.ends;
        letters[i].role = letters[i].tried;
    }
    return same;
}

/* Only a letter inside a word shows the font's width, and a line without one can fit by chance. A
 * page's last line may be short, since the lines before it show the font. */
static bool lines_have_inner_letters(const sized_letter *letters, size_t count) {
    bool has_one = false, is_first_line = true;
    for (size_t i = 1; i < count; i++) {
        has_one |= letters[i - 1].role.ends == ENDS_NOTHING && letters[i].role.ends == ENDS_NOTHING;
        if (letters[i].role.ends != ENDS_LINE)
            continue;
        if (!has_one && (is_first_line || i + 1 < count))
            return false;
        has_one = is_first_line = false;
    }
    return true;
}

bool letter_sizes_explain(sized_letter *letters, size_t count) {
    bool found = false;
    for (int64_t width = 2; width <= WIDEST; width++)
        for (int64_t half = width / 2; half <= (width + 1) / 2; half++)
            for (int64_t margin = 1; margin <= WIDEST; margin++) {
                spacing font = {width, {0, half, margin}, {0, width - half, margin}};
                if (!fit_page(&font, letters, count))
                    continue;
                if (!adopt_roles(letters, count) && found)
                    return false;
                found = true;
            }
    return found && lines_have_inner_letters(letters, count);
}
