/* Finding columns by their headers. */
#include "table/sheet.h"

#include "base/number.h"
#include "base/unicode.h"
#include "table/numeral.h"
#include "table/roles.h"

#include <string.h>

static int32_t take_folded(slice *name) {
    int32_t point = unicode_lower(unicode_take_point(name));
    return point == '-' || point == '.' || unicode_kind(point) == KIND_SPACE ? '_' : point;
}

static bool headers_match(slice a, slice b) {
    a = unicode_trim(a);
    b = unicode_trim(b);
    while (a.size && b.size)
        if (take_folded(&a) != take_folded(&b))
            return false;
    return a.size == b.size;
}

bool header_is_among(const char *header, const char *names) {
    for (slice name; next_listed(&names, &name);)
        if (headers_match(slice_of(header), name))
            return true;
    return false;
}

static bool fits_pattern(slice header, slice pattern) {
    while (pattern.size && *pattern.bytes != '*')
        if (header.size == 0 || take_folded(&header) != take_folded(&pattern))
            return false;
    if (pattern.size == 0)
        return header.size == 0;
    while (!fits_pattern(header, slice_after(pattern, 1))) {
        if (header.size == 0)
            return false;
        unicode_take_point(&header);
    }
    return true;
}

bool header_is_like(const char *header, const char *patterns) {
    for (slice pattern; next_listed(&patterns, &pattern);)
        if (fits_pattern(unicode_trim(slice_of(header)), pattern))
            return true;
    return false;
}

static size_t count_matches(const wid_table *table, slice name, bool (*match)(slice, slice),
                            size_t *index) {
    size_t count = 0;
    for (size_t i = 0; i < table->columns.count; i++)
        if (match(slice_of(table->columns.items[i]->name), name) && count++ == 0)
            *index = i;
    return count;
}

size_t sheet_match_column(const wid_table *table, slice name, size_t *index) {
    size_t count = count_matches(table, name, slice_equals, index);
    if (count == 0)
        count = count_matches(table, name, headers_match, index);
    int64_t number;
    if (count > 0 || !number_parse_integer(name, &number) || number < 1 ||
        number > (int64_t)table->columns.count)
        return count;
    *index = (size_t)number - 1;
    return 1;
}

static const char *named_by_user(field_spec spec, const wid_options *options) {
    return spec.option == OPTION_COUNT ? NULL : option_text(options, spec.option);
}

/* Where a job's tables call a column differently, the option lists the names, with commas. */
static size_t match_listed(const wid_table *table, const char *names, size_t *index) {
    size_t count = sheet_match_column(table, slice_of(names), index);
    for (const char *rest = names; count == 0 && *rest; rest += *rest == ',') {
        slice name = {rest, strcspn(rest, ",")};
        count = sheet_match_column(table, name, index);
        rest += name.size;
    }
    return count;
}

static wid_status find_named(const wid_table *table, field_spec spec, const wid_options *options,
                             field *found, wid_error **error) {
    const char *name = named_by_user(spec, options);
    size_t index;
    size_t count = match_listed(table, name, &index);
    if (count == 0 && spec.optional && header_is_among(name, "none"))
        return WID_OK;
    bool is_key = spec.option == OPTION_PASSAGE_COLUMN || spec.option == OPTION_ITEM_COLUMN;
    if (count != 1)
        return sheet_refuse(
            table, error, "%s called \"%s\", which the option `%s` names%s",
            count ? "several columns are" : "no column is", name, option_name(spec.option),
            is_key && !count ? " (it takes a name for each table, as in item,sent_id)" : "");
    *found = field_at(table, index, options);
    return WID_OK;
}

/* The arguments for "%s%s%s" that say how to point out a column. */
#define REMEDY(spec)                                                                               \
    (spec).option == OPTION_COUNT ? "rename one" : "name one with the option `",                   \
        (spec).option == OPTION_COUNT ? "" : option_name((spec).option),                           \
        (spec).option == OPTION_COUNT ? "" : "`"

/* True where a title as wide as the table was mistaken for the header. */
static bool is_header_in_first_row(const wid_table *table, const char *names) {
    for (size_t i = 0; table->origin && table->rows > 0 && i < table->columns.count; i++) {
        const column *cells = table->columns.items[i];
        if (cells->type == WID_COLUMN_TEXT && column_has(cells, 0) &&
            header_is_among(string_set_get(&cells->dictionary, (uint32_t)cells->codes[0]).bytes,
                            names))
            return true;
    }
    return false;
}

static wid_status find_usual(const wid_table *table, field_spec spec, const wid_options *options,
                             field *found, wid_error **error) {
    slice ours;
    next_listed(&(const char *){spec.names}, &ours);
    for (size_t i = 0; i < table->columns.count; i++) {
        const char *name = table->columns.items[i]->name;
        if (!header_is_among(name, spec.names))
            continue;
        if (found->cells)
            return sheet_refuse(table, error, "both %s and %s could be the column `%.*s`; %s%s%s",
                                found->cells->name, name, SLICE_ARGS(ours), REMEDY(spec));
        *found = field_at(table, i, options);
    }
    if (found->cells || spec.optional)
        return WID_OK;
    if (is_header_in_first_row(table, spec.names))
        return sheet_refuse(
            table, error,
            "line %lu looks like the header; delete the lines above it, or see the option `%s`",
            (unsigned long)table->origin->rows[0].line, option_name(table->origin->header_option));
    return sheet_refuse(table, error, "there is no column `%.*s`; %s%s%s", SLICE_ARGS(ours),
                        REMEDY(spec));
}

wid_status field_find(const wid_table *table, field_spec spec, const wid_options *options,
                      field *found, wid_error **error) {
    *found = (field){.table = table};
    TRY(named_by_user(spec, options) ? find_named(table, spec, options, found, error)
                                     : find_usual(table, spec, options, found, error));
    return roles_add(*found, spec, options, error);
}

wid_status field_find_all(const wid_table *table, const wanted_field *wanted, size_t count,
                          const wid_options *options, wid_error **error) {
    for (size_t i = 0; i < count; i++)
        if (!wanted[i].found->cells)
            TRY(field_find(table, wanted[i].spec, options, wanted[i].found, error));
    return WID_OK;
}

/* Copies a table of one column whose first row was taken for a header. */
static wid_status fill_with_header_as_row(const void *data, wid_table *table, wid_error **error) {
    const wid_table *from = data;
    const column *old = from->columns.items[0];
    column *cells = table_add_text(table, "column 1", &old->dictionary);
    TRY(table_check(table, error));
    TRY(origin_attach(table, from->origin, error));
    table->origin->has_header = false;
    table->origin->rows[0] = from->origin->header;
    TRY(column_set_text(cells, 0, slice_of(old->name), error));
    for (size_t row = 0; row < from->rows; row++) {
        cells->codes[row + 1] = old->codes[row];
        table->origin->rows[row + 1] = from->origin->rows[row];
    }
    TRY(notes_extend(&table->notes, &from->notes, error));
    return notes_add(&table->notes, 0, error,
                     "%s has no usual header, so \"%.*s\" is taken as its first word",
                     sheet_name(from), SLICE_ARGS(unicode_excerpt(slice_of(old->name))));
}

static bool header_is_a_word(const wid_table *table, field_spec spec, const wid_options *options) {
    if (table->columns.count != 1 || !table->origin || !table->origin->has_header ||
        table->origin->is_header_stated || !table->origin->is_one_file)
        return false;
    const char *header = table->columns.items[0]->name;
    const char *name = named_by_user(spec, options);
    if (name)
        return slice_equals(slice_of(name), slice_of("1"));
    return !header_is_among(header, spec.names);
}

/* Without a header, the words are in the first column that is not all numbers. */
static size_t first_text_column(const wid_table *table) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (!field_at(table, i, NULL).numeric)
            return i;
    return 0;
}

/* Ignores the first row, which may be a header that we do not know. */
static bool has_only_numbers(field source) {
    char scratch[NUMBER_TEXT_SIZE];
    for (size_t row = 1; row < source.table->rows; row++)
        if (!numeral_marks(field_text(source, row, scratch)))
            return false;
    return source.table->rows > 1;
}

static wid_status open_list(const wid_table *table, field_spec spec, const wid_options *options,
                            wid_table **list, wid_error **error) {
    wid_table *longer = NULL;
    *list = NULL;
    if (header_is_a_word(table, spec, options))
        TRY(table_build(table->rows + 1, fill_with_header_as_row, table, &longer, error));
    wid_status status = roles_open(longer ? longer : table, list, error);
    wid_table_free(longer);
    return status;
}

wid_status field_find_list(const wid_table *table, field_spec spec, const wid_options *options,
                           wid_table **list, field *found, wid_error **error) {
    TRY(open_list(table, spec, options, list, error));
    if (named_by_user(spec, options) || (sheet_has_header(*list) && (*list)->columns.count != 1))
        return field_find(*list, spec, options, found, error);
    *found = field_at(*list, first_text_column(*list), options);
    if (!sheet_has_header(*list) && has_only_numbers(*found))
        return sheet_refuse(table, error, "there are numbers, but no column of words");
    return roles_add(*found, spec, options, error);
}
