#include "text/abbreviations.h"

#include "text/words.h"

#include <string.h>

/* A capital in an entry must be one in the text too: "Gen." is a title, and "gen." is not. */
typedef char entry[8];

/* These come before a name. */
static const entry TITLES[] = {"mr",  "mrs", "Ms",  "messrs", "dr",   "prof", "Rev", "St",
                               "Mt",  "Hon", "Gen", "Col",    "Capt", "Maj",  "Lt",  "Lieut",
                               "Sgt", "Gov", "Sen", "mme",    "mlle", "Hr",   "Fr",  "Sr",
                               "Sra", "Ph",  "cf",  "vs",     "viz",  "bzw",  "vgl", "ggf"};

/* These may end a sentence as well. */
static const entry ABBREVIATIONS[] = {"etc",    "usw", "al",  "jr",  "esq",  "inc", "ltd", "Co",
                                      "approx", "ca",  "No",  "nr",  "Fig",  "vol", "ch",  "p",
                                      "pp",     "Jan", "feb", "aug", "Sept", "oct", "nov", "dec"};

/* These begin many sentences and hardly any names. */
static const entry OPENERS[] = {"The",  "He",  "She", "It", "We",   "They",  "You",  "I",
                                "This", "But", "And", "In", "Then", "There", "When", "What"};

static bool is_capital(slice word) {
    int32_t first = unicode_take_point(&word);
    return unicode_lower(first) != first;
}

static bool is_listed(const entry *list, size_t count, slice word) {
    entry small = {0}, capitalised;
    if (word.size >= sizeof small)
        return false;
    for (size_t i = 0; i < word.size; i++)
        small[i] = (char)(word.bytes[i] >= 'A' && word.bytes[i] <= 'Z' ? word.bytes[i] - 'A' + 'a'
                                                                       : word.bytes[i]);
    memcpy(capitalised, small, sizeof small);
    capitalised[0] = word.bytes[0];
    for (size_t i = 0; i < count; i++)
        if (memcmp(list[i], small, sizeof small) == 0 ||
            memcmp(list[i], capitalised, sizeof small) == 0)
            return true;
    return false;
}

#define IS_LISTED(list, word) is_listed(list, COUNT_OF(list), word)

/* The word that `text` ends in, or its end if it is too long for an entry. May be empty. */
static slice last_word(slice text) {
    const char *start = slice_end(text);
    while (start > text.bytes && slice_end(text) - start <= (ptrdiff_t)sizeof(entry) &&
           start[-1] != ' ')
        start--;
    while (start > text.bytes && (*start & 0xC0) == 0x80)
        start--;
    slice rest = slice_between(start, slice_end(text)), word = rest;
    while (rest.size > 0)
        word = word_take(&rest, (word_rules){0});
    return word;
}

static bool is_one_letter(slice word) {
    return word.size > 0 && letter_size(word) == word.size && !is_ascii_digit(word.bytes[0]);
}

/* Whether `text` begins or ends with a letter and its full stop, as "e.g." and "z. B." do. */
static bool begins_with_initial(slice text) {
    slice rest = slice_after(text, slice_starts_with(text, " "));
    const char *start = rest.bytes;
    slice word = word_take(&rest, (word_rules){0});
    return word.bytes == start && is_one_letter(word) && slice_starts_with(rest, ".");
}

static bool ends_with_initial(slice text) {
    text.size -= text.size > 0 && slice_end(text)[-1] == ' ';
    return text.size > 0 && slice_end(text)[-1] == '.' &&
           is_one_letter(last_word((slice){text.bytes, text.size - 1}));
}

/* "I" alone is the pronoun or the numeral. */
static bool is_initial(slice word, slice before) {
    return is_one_letter(word) && ((is_capital(word) && word.bytes[0] != 'I') ||
                                   ends_with_initial(slice_between(before.bytes, word.bytes)));
}

/* A closing quote or bracket, or a usual first word, shows that a sentence has ended after all. */
static bool could_be_name(slice next, slice after) {
    bool is_closed = after.bytes < next.bytes && after.bytes[0] != ',' &&
                     unicode_take_letter(&after) != KIND_SPACE;
    return !is_closed && !IS_LISTED(OPENERS, next);
}

bool stop_is_inside_sentence(slice before, slice after) {
    slice word = last_word(before);
    if (word.size == 0)
        return false;
    if (is_one_letter(word) && begins_with_initial(after))
        return true;
    bool precedes_name = is_initial(word, before) || IS_LISTED(TITLES, word);
    if (!precedes_name && !IS_LISTED(ABBREVIATIONS, word))
        return false;
    slice rest = after;
    slice next = word_take(&rest, (word_rules){0});
    if (next.size == 0)
        return false;
    return !is_capital(next) ||
           (precedes_name && (begins_with_initial(after) || could_be_name(next, after)));
}
