/* The options and the record of the calls, described as tables. */
#include "base/c_locale.h"
#include "base/calls.h"
#include "base/number.h"
#include "base/option_spec.h"
#include "table/rows.h"

#include <math.h>

enum { HELP_SIZE = 256 };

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

static const char *help_text(option_use use, char room[HELP_SIZE]) {
    const char *help = option_spec_of(use.option)->help;
    if (use.option != OPTION_WHERE || !use.call)
        return help;
    c_format(room, HELP_SIZE, "of the %s, %s", use.call->where, help);
    return room;
}

static wid_status add_option(option_use use, row_list *rows, wid_error **error) {
    static const char *const kinds[] = {"flag", "integer", "real", "choice", "text", "list"};
    const option_spec *spec = option_spec_of(use.option);
    char fallback[OPTION_RANGE_SIZE], range[OPTION_RANGE_SIZE], help[HELP_SIZE];
    TRY_ROW(rows, error, WORDS(spec->name), WORDS(spec->groups), WORDS(kinds[spec->kind]),
            WORDS(default_text(spec, fallback)), WORDS(option_range(spec, range)),
            WORDS(help_text(use, help)), WORDS(use.call ? use.call->name : NULL));
    return WID_OK;
}

static wid_status options_table(row_producer produce, const char *list, bool names_calls,
                                wid_table **table, wid_error **error) {
    const row_column columns[] = {TEXT_COLUMN("name"),
                                  TEXT_COLUMN("groups"),
                                  TEXT_COLUMN("type"),
                                  TEXT_COLUMN("default"),
                                  TEXT_COLUMN("range"),
                                  TEXT_COLUMN("help"),
                                  TEXT_COLUMN(names_calls ? "call" : NULL)};
    return rows_build(columns, COUNT_OF(columns), produce, list, table, error);
}

static wid_status add_options_of_groups(const void *groups, row_list *rows, wid_error **error) {
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (option_is_in_groups(option_spec_of(id), groups))
            TRY(add_option((option_use){.option = id}, rows, error));
    return WID_OK;
}

wid_status wid_options_describe(const char *groups, wid_table **table, wid_error **error) {
    REQUIRE(table != NULL, error);
    return options_table(add_options_of_groups, groups, false, table, error);
}

typedef struct {
    bool is_listed[OPTION_COUNT];
    option_use items[OPTION_COUNT];
    size_t count;
} first_uses;

static void keep_first_use(option_use use, void *data) {
    first_uses *uses = data;
    if (!uses->is_listed[use.option])
        uses->items[uses->count++] = use;
    uses->is_listed[use.option] = true;
}

static wid_status add_options_of_calls(const void *calls, row_list *rows, wid_error **error) {
    first_uses uses = {0};
    TRY(calls_visit_options(calls, keep_first_use, &uses, error));
    for (size_t i = 0; i < uses.count; i++)
        TRY(add_option(uses.items[i], rows, error));
    return WID_OK;
}

wid_status wid_calls_options(const char *calls, wid_table **table, wid_error **error) {
    REQUIRE(table != NULL, error);
    return options_table(add_options_of_calls, calls, true, table, error);
}

static wid_status add_call(listed_call item, void *rows, wid_error **error) {
    TRY_ROW(rows, error, WORDS(item.call->name), WORDS(item.call->groups), WORDS(item.call->where));
    return WID_OK;
}

static wid_status add_calls(const void *calls, row_list *rows, wid_error **error) {
    return calls_visit(calls, add_call, rows, error);
}

wid_status wid_calls_describe(const char *calls, wid_table **table, wid_error **error) {
    static const row_column columns[] = {TEXT_COLUMN("call"), TEXT_COLUMN("groups"),
                                         TEXT_COLUMN("where")};
    REQUIRE(table != NULL, error);
    return rows_build(columns, COUNT_OF(columns), add_calls, calls, table, error);
}

static wid_status add_tables_of_call(listed_call item, void *rows, wid_error **error) {
    const record_line *table = NULL;
    for (size_t i = 0; (table = call_table(item.call, i)); i++)
        TRY_ROW(rows, error, WORDS(item.call->name), WORDS(table->name), WORDS(table->help),
                WORDS(call_table_columns(item.call, table)));
    return WID_OK;
}

static wid_status add_tables(const void *calls, row_list *rows, wid_error **error) {
    return calls_visit(calls, add_tables_of_call, rows, error);
}

wid_status wid_calls_tables(const char *calls, wid_table **table, wid_error **error) {
    static const row_column columns[] = {TEXT_COLUMN("call"), TEXT_COLUMN("table"),
                                         TEXT_COLUMN("help"), TEXT_COLUMN("columns")};
    REQUIRE(table != NULL, error);
    return rows_build(columns, COUNT_OF(columns), add_tables, calls, table, error);
}
