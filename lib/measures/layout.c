#include "measures/layout.h"

#include "base/unicode.h"

typedef void (*passage_visitor)(const wid_passage *passage, void *results);

static wid_status each_passage(const wid_text *text, passage_visitor visit, void *results,
                               wid_error **error) {
    for (size_t index = 0; index < text->passage_count; index++) {
        wid_passage *passage = NULL;
        TRY(wid_text_passage(text, (int64_t)index, &passage, error));
        visit(passage, results);
        wid_passage_free(passage);
    }
    return WID_OK;
}

static void lay_out_as_read(const wid_passage *passage, void *results) {
    area *areas = (area *)results + passage->first_token + passage->index;
    const int32_t *starts = passage->starts;
    size_t count = passage->word_count;
    for (size_t i = 0; i < count; i++)
        areas[i] = (area){starts[i] - 1, starts[i], starts[i + 1] - starts[i] - 1};
    areas[count] = (area){starts[count] - 1, starts[count], 0};
}

static void lay_out_as_shown(const wid_passage *passage, void *results) {
    area *areas = (area *)results + passage->first_token + passage->index;
    const word_place *places = passage_places(passage);
    int32_t from = -1;
    for (size_t i = 0; i < passage->word_count; i++) {
        shown_range word = places[i].word;
        areas[i] = (area){MIN(from, word.start - 1), word.start, word.end - word.start};
        from = places[i].with_punctuation.end;
    }
    int32_t end = passage_shown_length(passage);
    areas[passage->word_count] = (area){end, end + 1, 0};
}

wid_status layout_areas(const wid_text *text, bool shown, area **areas, wid_error **error) {
    TRY_ALLOC(*areas = NEW_RAW(area, text->token_count + text->passage_count), error);
    return each_passage(text, shown ? lay_out_as_shown : lay_out_as_read, *areas, error);
}

static void number_lines(const wid_passage *passage, void *results) {
    uint32_t *lines = (uint32_t *)results + passage->first_token;
    const word_place *places = passage_places(passage);
    for (size_t i = 0; i < passage->word_count; i++)
        lines[i] = places[i].line;
}

wid_status layout_lines(const wid_text *text, uint32_t **lines, wid_error **error) {
    if (text_first_with_lines(text) == text->passage_count)
        return WID_OK;
    TRY_ALLOC(*lines = NEW_RAW(uint32_t, text->token_count), error);
    return each_passage(text, number_lines, *lines, error);
}

static bool is_all_letters(slice shown) {
    while (shown.size > 0)
        if (unicode_take_letter(&shown) != KIND_ALPHANUMERIC)
            return false;
    return true;
}

static void exclude_punctuated(const wid_passage *passage, void *results) {
    uint8_t *excluded = (uint8_t *)results + passage->first_token;
    const word_place *places = passage_places(passage);
    for (size_t i = 0; i < passage->word_count; i++)
        excluded[i] = !is_all_letters(passage_shown_part(passage, places[i].with_punctuation)) ||
                      (i > 0 && places[i - 1].with_punctuation.end == places[i].word.start);
}

wid_status layout_exclusions(const wid_text *text, const wid_options *options, uint8_t **excluded,
                             wid_error **error) {
    bool edges = option_flag(options, OPTION_EXCLUDE_EDGES);
    bool punctuated = option_flag(options, OPTION_EXCLUDE_PUNCTUATED);
    if (!edges && !punctuated)
        return WID_OK;
    TRY_ALLOC(*excluded = NEW(uint8_t, text->token_count), error);
    if (punctuated)
        TRY(each_passage(text, exclude_punctuated, *excluded, error));
    for (size_t index = 0; edges && index < text->passage_count; index++) {
        (*excluded)[text->passage_starts[index]] = 1;
        (*excluded)[text->passage_starts[index + 1] - 1] = 1;
    }
    return WID_OK;
}

wid_status layout_targets(const wid_text *text, word_range **targets, wid_error **error) {
    if (!text->design)
        return WID_OK;
    TRY_ALLOC(*targets = NEW(word_range, text->passage_count), error);
    column *const *roles = text->design->columns.items;
    for (size_t index = 0; index < text->passage_count; index++)
        (*targets)[index] =
            text_words_between(text, index, roles[DESIGN_TARGET_START]->integers[index],
                               roles[DESIGN_TARGET_END]->integers[index]);
    return WID_OK;
}

/* `name` is NULL if the region is marked, and has its name already. */
static wid_status add_region(region_set *regions, region added, const char *name,
                             wid_error **error) {
    if (added.words.count == 0)
        return WID_OK;
    if (name)
        TRY(string_set_add(&regions->names, slice_of(name), &added.name, error));
    TRY_PUSH(regions->all, added, error);
    return WID_OK;
}

/* The passage at `index` has the rows from `first` up to `end` of the text's regions. */
static wid_status add_regions(region_set *regions, const wid_text *text, uint32_t index,
                              size_t first, size_t end, wid_error **error) {
    column *const *roles = text->regions->columns.items;
    size_t word_count = text->passage_starts[index + 1] - text->passage_starts[index];
    for (size_t row = first; row < end; row++) {
        word_range words = text_words_between(text, index, roles[REGION_START]->integers[row],
                                              roles[REGION_END]->integers[row]);
        word_range before = {0, words.first}, after = {words.first + words.count, 0};
        after.count = (int32_t)word_count - after.first;
        if (end - first == 1)
            TRY(add_region(regions, (region){index, .words = before}, "before", error));
        TRY(add_region(regions,
                       (region){index, (uint32_t)roles[REGION_NAME]->codes[row], words, true}, NULL,
                       error));
        if (end - first == 1)
            TRY(add_region(regions, (region){index, .words = after}, "after", error));
    }
    return WID_OK;
}

wid_status layout_regions(const wid_text *text, region_set *regions, wid_error **error) {
    if (!text->regions || text->regions->rows == 0)
        return WID_OK;
    column *const *roles = text->regions->columns.items;
    TRY(string_set_copy(&roles[REGION_NAME]->dictionary, &regions->names, error));
    TRY_ALLOC(regions->first_of_passage = NEW(size_t, text->passage_count + 1), error);
    for (size_t index = 0, first = 0, end = 0; index < text->passage_count; index++, first = end) {
        while (end < text->regions->rows && roles[REGION_PASSAGE]->integers[end] == (int64_t)index)
            end++;
        TRY(add_regions(regions, text, (uint32_t)index, first, end, error));
        regions->first_of_passage[index + 1] = regions->all.count;
    }
    return WID_OK;
}

void region_set_free(region_set *regions) {
    memory_free(regions->all.items);
    memory_free(regions->first_of_passage);
    string_set_free(&regions->names);
}
