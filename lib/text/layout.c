#include "text/layout.h"

#include "base/search.h"

#include <string.h>

enum { UNTOUCHED, FILLING, READY };

struct passage_layout {
    atomic_int state;
    int32_t length;
    char *shown; /* in this block, after the places */
    word_place places[];
};

passage_layout *layout_new(size_t word_count, size_t shown_size) {
    size_t text_places = (sizeof(passage_layout) + shown_size + 1) / sizeof(word_place) + 1;
    passage_layout *layout = memory_raw(word_count + text_places, sizeof(word_place));
    if (layout) {
        atomic_init(&layout->state, UNTOUCHED);
        layout->shown = (char *)(layout->places + word_count);
    }
    return layout;
}

/* A place between two letters. */
typedef struct {
    int32_t position;
    uint32_t offset;
} boundary;

static shown_range range_between(boundary start, boundary end) {
    return (shown_range){start.position, end.position, start.offset, end.offset - start.offset};
}

static letter_kind step(const char *shown, const char *limit, boundary *at) {
    slice rest = slice_between(shown + at->offset, limit);
    slice first = rest;
    letter_kind kind = unicode_take_letter(&rest);
    at->position += kind != KIND_SPACE || unicode_take_point(&first) != ZERO_WIDTH_SPACE;
    at->offset = (uint32_t)(rest.bytes - shown);
    return kind;
}

/* Walks what lies before a word, giving its start to the `previous` word, if there is one. Returns
 * where the part that is attached to the coming word starts. */
static boundary cross_gap(const char *shown, const char *limit, boundary *at,
                          shown_range *previous) {
    boundary attached = *at;
    while (shown + at->offset < limit) {
        if (step(shown, limit, at) == KIND_SPACE) {
            previous = NULL;
            attached = *at;
        } else if (previous) {
            *previous = range_between((boundary){previous->start, previous->offset}, *at);
            attached = *at;
        }
    }
    return attached;
}

static bool has_line_break(slice text) {
    return memchr(text.bytes, '\n', text.size) != NULL;
}

size_t text_first_with_lines(const wid_text *text) {
    size_t index = 0;
    while (index < text->passage_count && !has_line_break(text_shown(text, index)))
        index++;
    return index;
}

word_range text_words_between(const wid_text *text, size_t passage, int64_t start, int64_t end) {
    slice shown = text_shown(text, passage), rest = shown;
    word_range found = {0};
    for (slice word; start < end && (word = word_take(&rest, text->rules)).size > 0;) {
        bool before = slice_end(word) <= shown.bytes + start;
        found.first += before;
        found.count += !before && word.bytes < shown.bytes + end;
    }
    return found;
}

static void fill(const wid_passage *passage, passage_layout *layout) {
    slice rest = text_shown(passage->text, passage->index);
    const char *shown = rest.bytes;
    memcpy(layout->shown, shown, rest.size);
    layout->shown[rest.size] = '\0';
    boundary at = {0, 0};
    shown_range *previous = NULL;
    uint32_t line = 0;
    for (size_t i = 0; i < passage->word_count; i++) {
        slice word = word_take(&rest, passage->text->rules);
        line += i > 0 && has_line_break(slice_between(shown + at.offset, word.bytes));
        boundary attached = cross_gap(shown, word.bytes, &at, previous);
        boundary start = at;
        at.position += passage->text->type_letters[passage->tokens[i]];
        at.offset += (uint32_t)word.size;
        layout->places[i] =
            (word_place){range_between(start, at), range_between(attached, at), line};
        previous = &layout->places[i].with_punctuation;
    }
    cross_gap(shown, slice_end(rest), &at, previous);
    layout->length = at.position;
}

/* The first thread to come fills the layout, and any other waits the moment that this takes. */
static const passage_layout *layout_of(const wid_passage *passage) {
    passage_layout *layout = passage->layout;
    while (atomic_load(&layout->state) != READY) {
        int expected = UNTOUCHED;
        if (atomic_compare_exchange_weak(&layout->state, &expected, FILLING)) {
            fill(passage, layout);
            atomic_store(&layout->state, READY);
        }
    }
    return layout;
}

const word_place *passage_places(const wid_passage *passage) {
    return layout_of(passage)->places;
}

slice passage_shown_part(const wid_passage *passage, shown_range range) {
    return (slice){text_shown(passage->text, passage->index).bytes + range.offset, range.size};
}

int32_t passage_shown_length(const wid_passage *passage) {
    return layout_of(passage)->length;
}

const char *wid_passage_shown(const wid_passage *passage) {
    return passage ? layout_of(passage)->shown : NULL;
}

/* Leaves room to add any position within a passage. */
static int64_t clamp_position(int64_t position) {
    const int64_t farthest = INT64_MAX - INT32_MAX;
    return MAX(-farthest, MIN(position, farthest));
}

/* The last word that starts, with its punctuation, at or before `shown`; or the first word. */
static size_t word_shown_at(const word_place *places, size_t count, int64_t shown) {
    size_t word = 0;
    BISECT(word, count - 1, places[word + 1].with_punctuation.start <= shown);
    return word;
}

int64_t wid_passage_to_read(const wid_passage *passage, int64_t shown) {
    if (!passage)
        return -1;
    shown = clamp_position(shown);
    const word_place *places = passage_places(passage);
    size_t word = word_shown_at(places, passage->word_count, shown);
    word_place place = places[word];
    int64_t space_after = passage->starts[word + 1] - 1;
    if (shown < place.with_punctuation.start)
        return shown - place.with_punctuation.start;
    if (shown < place.word.end)
        return passage->starts[word] + MAX(shown - place.word.start, 0);
    int64_t beyond = shown - place.with_punctuation.end;
    if (word + 1 == passage->word_count)
        return space_after + MAX(beyond, -1);
    /* Where no white space parts two words, as in "well-known", the last mark stands for it. */
    bool is_space = beyond >= 0 || shown + 1 == places[word + 1].with_punctuation.start;
    return is_space ? space_after : space_after - 1;
}

int64_t wid_passage_to_shown(const wid_passage *passage, int64_t read) {
    if (!passage)
        return -1;
    read = clamp_position(read);
    const word_place *places = passage_places(passage);
    int64_t word = MAX(passage_word_at(passage, read), 0);
    if (word == (int64_t)passage->word_count)
        return places[word - 1].with_punctuation.end + (read - wid_passage_length(passage));
    int64_t within = read - passage->starts[word];
    return within + (within < 0 ? places[word].with_punctuation.start : places[word].word.start);
}
