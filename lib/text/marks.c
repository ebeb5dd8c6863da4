#include "text/marks.h"

#include "base/number.h"

#include <string.h>

static const char TARGET[] = "target";

wid_status marks_choose(region_marks *marks, const wid_options *options, wid_error **error) {
    slice pair = slice_of(option_text(options, OPTION_TARGET_MARKS));
    if (pair.size == 0)
        return WID_OK;
    if (unicode_valid_size(pair) != pair.size || letter_count(pair) != 2)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `target_marks` must be two characters, such as [] or **, or empty");
    marks->opening = (slice){pair.bytes, letter_size(pair)};
    marks->closing = slice_after(pair, marks->opening.size);
    return WID_OK;
}

static bool starts_with(slice text, slice mark) {
    return mark.size > 0 && text.size >= mark.size &&
           memcmp(text.bytes, mark.bytes, mark.size) == 0;
}

static bool holds_whole_words(slice sentence, byte_range target) {
    const char *start = sentence.bytes + target.start, *end = start + target.size;
    size_t inside = 0;
    for (slice word; (word = word_take(&sentence, (word_rules){0})).size > 0;) {
        if (slice_end(word) <= start || word.bytes >= end)
            continue;
        if (word.bytes < start || slice_end(word) > end)
            return false;
        inside++;
    }
    return inside > 0;
}

/* Takes a name and its `=` off `rest`, if it starts with them. */
static slice take_name(slice *rest) {
    slice after = *rest;
    while (after.size > 0 && *after.bytes != '=') {
        bool is_underscore = *after.bytes == '_';
        if (unicode_take_letter(&after) != KIND_ALPHANUMERIC && !is_underscore)
            return (slice){0};
    }
    slice name = slice_between(rest->bytes, after.bytes);
    if (after.size == 0 || name.size == 0)
        return (slice){0};
    *rest = slice_after(after, 1);
    return name;
}

static wid_status add_region(region_marks *marks, size_t passage, slice name, byte_range bytes,
                             wid_error **error) {
    marked_region region = {passage, NOT_FOUND, bytes};
    if (name.size > 0)
        TRY(string_set_add(&marks->names, name, &region.name, error));
    TRY_PUSH(marks->regions, region, error);
    return WID_OK;
}

static wid_status strip(region_marks *marks, buffer *sentence, size_t passage, bool *paired,
                        wid_error **error) {
    slice rest = buffer_text(sentence);
    bool inside = false;
    *paired = true;
    sentence->count = 0;
    while (rest.size > 0) {
        if (!inside && starts_with(rest, marks->opening)) {
            rest = slice_after(rest, marks->opening.size);
            TRY(add_region(marks, passage, take_name(&rest), (byte_range){sentence->count, 0},
                           error));
            inside = true;
        } else if (inside && starts_with(rest, marks->closing)) {
            rest = slice_after(rest, marks->closing.size);
            byte_range *bytes = &marks->regions.items[marks->regions.count - 1].bytes;
            bytes->size = sentence->count - bytes->start;
            *paired &= bytes->size > 0;
            inside = false;
        } else {
            *paired &= !starts_with(rest, marks->opening) && !starts_with(rest, marks->closing);
            sentence->items[sentence->count++] = *rest.bytes;
            rest = slice_after(rest, 1);
        }
    }
    *paired &= !inside;
    return WID_OK;
}

/* The sentence's regions are those from `first` on. */
static wid_status name_region(region_marks *marks, size_t first, size_t index, wid_error **error) {
    char number[NUMBER_TEXT_SIZE];
    number_format_integer((int64_t)(index - first) + 1, number);
    slice name = slice_of(marks->regions.count == first + 1 ? TARGET : number);
    return string_set_add(&marks->names, name, &marks->regions.items[index].name, error);
}

wid_status marks_take(region_marks *marks, buffer *sentence, size_t passage, field source,
                      size_t row, byte_range *target, wid_error **error) {
    size_t first = marks->regions.count;
    bool paired = true;
    TRY(strip(marks, sentence, passage, &paired, error));
    if (!paired)
        return FIELD_FAIL(source, row, error,
                          "a region goes between %.*s and %.*s, and not within another; the option "
                          "`target_marks` chooses other marks",
                          SLICE_ARGS(marks->opening), SLICE_ARGS(marks->closing));
    const marked_region *regions = marks->regions.items;
    for (size_t i = first; i < marks->regions.count; i++) {
        if (!holds_whole_words(buffer_text(sentence), regions[i].bytes))
            return FIELD_FAIL(source, row, error, "a region must be one or more whole words");
        if (regions[i].name == NOT_FOUND)
            TRY(name_region(marks, first, i, error));
        const char *name = string_set_get(&marks->names, regions[i].name).bytes;
        for (size_t earlier = first; earlier < i; earlier++)
            if (regions[earlier].name == regions[i].name)
                return FIELD_FAIL(source, row, error, "two regions are called \"%s\"", name);
        if (marks->regions.count == first + 1 || strcmp(name, TARGET) == 0)
            *target = regions[i].bytes;
    }
    return WID_OK;
}

wid_status marks_add_target(region_marks *marks, size_t passage, byte_range target,
                            wid_error **error) {
    return add_region(marks, passage, slice_of(TARGET), target, error);
}

static wid_status fill_regions(const void *data, wid_table *table, wid_error **error) {
    const region_marks *marks = data;
    int64_t *passages = table_add_integers(table, "passage");
    column *names = table_add_text(table, "name", &marks->names);
    int64_t *starts = table_add_integers(table, "region_start");
    int64_t *ends = table_add_integers(table, "region_end");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        marked_region region = marks->regions.items[row];
        passages[row] = (int64_t)region.passage;
        names->codes[row] = (int32_t)region.name;
        starts[row] = (int64_t)region.bytes.start;
        ends[row] = starts[row] + (int64_t)region.bytes.size;
    }
    return WID_OK;
}

wid_status marks_table(const region_marks *marks, wid_table **table, wid_error **error) {
    return table_build(marks->regions.count, fill_regions, marks, table, error);
}

void marks_free(region_marks *marks) {
    memory_free(marks->regions.items);
    string_set_free(&marks->names);
}
