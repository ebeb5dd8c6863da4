#include "base/option_spec.h"

#include "base/c_locale.h"
#include "base/number.h"
#include "base/table.h"

#include <math.h>

static const option_spec specs[OPTION_COUNT] = {
#define VARIES NAN
#define FLAG(id, name, groups, help) {name, groups, help, KIND_FLAG, 0, 0, 1, NULL},
#define INTEGER(id, name, groups, fallback, least, most, help)                                     \
    {name, groups, help, KIND_INTEGER, fallback, least, most, NULL},
#define REAL(id, name, groups, fallback, least, most, help)                                        \
    {name, groups, help, KIND_REAL, fallback, least, most, NULL},
#define CHOICE(id, name, groups, choices, help) {name, groups, help, KIND_CHOICE, 0, 0, 0, choices},
#define STRING(id, name, groups, fallback, help) {name, groups, help, KIND_TEXT, 0, 0, 0, fallback},
#define LIST(id, name, groups, help) {name, groups, help, KIND_LIST, 0, 0, 0, NULL},
#include "base/options/all.def"
};

const option_spec *option_spec_of(option_id id) {
    return &specs[id];
}

static bool is_number(const option_spec *spec) {
    return spec->kind == KIND_INTEGER || spec->kind == KIND_REAL;
}

const char *option_range(const option_spec *spec, char room[OPTION_RANGE_SIZE]) {
    if (!is_number(spec))
        return spec->kind == KIND_CHOICE ? spec->text : NULL;
    char least[NUMBER_TEXT_SIZE], most[NUMBER_TEXT_SIZE];
    number_format_real(spec->least, least);
    number_format_real(spec->most, most);
    c_format(room, OPTION_RANGE_SIZE, "%s to %s", least, most);
    return room;
}

static const char *default_text(const option_spec *spec, char room[OPTION_RANGE_SIZE]) {
    slice first;
    const char *choices = spec->text;
    if (spec->kind == KIND_CHOICE && next_listed(&choices, &first))
        c_format(room, OPTION_RANGE_SIZE, "%.*s", SLICE_ARGS(first));
    else if (is_number(spec) && !isnan(spec->fallback))
        number_format_real(spec->fallback, room);
    else
        return spec->text;
    return room;
}

bool option_is_in_groups(const option_spec *spec, const char *groups) {
    slice group;
    while (groups && next_listed(&groups, &group))
        if (find_listed(spec->groups, group) >= 0)
            return true;
    return !groups;
}

static wid_status describe(const option_spec *spec, wid_table *table, size_t row,
                           wid_error **error) {
    static const char *const kinds[] = {"flag", "integer", "real", "choice", "text", "list"};
    char fallback[OPTION_RANGE_SIZE], range[OPTION_RANGE_SIZE];
    const char *cells[] = {spec->name,
                           spec->groups,
                           kinds[spec->kind],
                           default_text(spec, fallback),
                           option_range(spec, range),
                           spec->help};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        if (cells[i])
            TRY(column_set_text(table->columns.items[i], row, slice_of(cells[i]), error));
    return WID_OK;
}

static wid_status fill_descriptions(const void *groups, wid_table *table, wid_error **error) {
    static const char *const names[] = {"name", "groups", "type", "default", "range", "help"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        table_add_text(table, names[i], NULL);
    TRY(table_check(table, error));
    size_t rows = 0;
    for (size_t id = 0; id < OPTION_COUNT; id++)
        if (option_is_in_groups(&specs[id], groups))
            TRY(describe(&specs[id], table, rows++, error));
    table->rows = rows;
    return WID_OK;
}

wid_status wid_options_describe(const char *groups, wid_table **table, wid_error **error) {
    REQUIRE(table != NULL, error);
    return table_build(OPTION_COUNT, fill_descriptions, groups, table, error);
}
