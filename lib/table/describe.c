/* The options, described as a table. */
#include "base/c_locale.h"
#include "base/number.h"
#include "base/option_spec.h"
#include "table/table.h"

#include <math.h>

static const char *default_text(const option_spec *spec, char room[OPTION_RANGE_SIZE]) {
    slice first;
    const char *choices = spec->text;
    if (spec->kind == KIND_CHOICE && next_listed(&choices, &first))
        c_format(room, OPTION_RANGE_SIZE, "%.*s", SLICE_ARGS(first));
    else if (option_is_number(spec) && !isnan(spec->fallback))
        number_format_real(spec->fallback, room);
    else
        return spec->text;
    return room;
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
        if (option_is_in_groups(option_spec_of((option_id)id), groups))
            TRY(describe(option_spec_of((option_id)id), table, rows++, error));
    table->rows = rows;
    return WID_OK;
}

wid_status wid_options_describe(const char *groups, wid_table **table, wid_error **error) {
    REQUIRE(table != NULL, error);
    return table_build(OPTION_COUNT, fill_descriptions, groups, table, error);
}
