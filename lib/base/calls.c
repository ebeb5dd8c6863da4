#include "base/calls.h"

#include "base/option_spec.h"
#include "base/unicode.h"

#include <string.h>

static const record_line lines[] = {
#define CALL(function, groups, where) {#function, groups, where, NULL},
#define TABLE(name, help) {name, NULL, NULL, help},
#include "base/calls.def"
};

static const struct {
    const char *call, *table, *columns;
} column_lists[] = {
#define COLUMNS(function, table, columns) {#function, table, columns},
#include "base/columns.def"
};

const record_line *call_named(slice name) {
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (lines[i].groups && slice_equals(name, slice_of(lines[i].name)))
            return &lines[i];
    return NULL;
}

const record_line *call_table(const record_line *call, size_t index) {
    const record_line *line = call + 1 + index;
    return line < lines + COUNT_OF(lines) && line->help ? line : NULL;
}

const char *call_table_columns(const record_line *call, const record_line *table) {
    for (size_t i = 0; i < COUNT_OF(column_lists); i++)
        if (strcmp(column_lists[i].call, call->name) == 0 &&
            strcmp(column_lists[i].table, table->name) == 0)
            return column_lists[i].columns;
    return NULL;
}

/* Gives what comes before the first `mark`, and leaves in `text` what follows it. */
static slice take_until(slice *text, char mark) {
    const char *end = slice_end(*text), *found = memchr(text->bytes, mark, text->size);
    slice taken = slice_between(text->bytes, found ? found : end);
    *text = slice_between(found ? found + 1 : end, end);
    return taken;
}

static bool can_leave_out(const record_line *call, slice name) {
    slice group;
    for (const char *groups = call->groups; next_listed(&groups, &group);)
        if (slice_equals(take_until(&group, ':'), name))
            return true;
    return call->where && slice_equals(name, slice_of("where"));
}

static bool is_left_out(listed_call item, slice name) {
    while (item.left_out.size > 0)
        if (slice_equals(take_until(&item.left_out, '-'), name))
            return true;
    return false;
}

static wid_status parse_item(slice text, listed_call *item, wid_error **error) {
    slice name = take_until(&text, '-');
    *item = (listed_call){call_named(name), text};
    if (!item->call)
        return FAIL(error, WID_ERROR_ARGUMENT, "\"%.*s\" is no call with options or tables",
                    SLICE_ARGS(name));
    while (text.size > 0) {
        slice group = take_until(&text, '-');
        if (!can_leave_out(item->call, group))
            return FAIL(error, WID_ERROR_ARGUMENT, "%s has no group \"%.*s\" to leave out",
                        item->call->name, SLICE_ARGS(group));
    }
    return WID_OK;
}

wid_status calls_visit(const char *calls, call_visitor visit, void *data, wid_error **error) {
    static const char every_call[] =
#define CALL(function, groups, where) " " #function
#define TABLE(name, help)
#include "base/calls.def"
        ;
    slice text;
    for (calls = calls ? calls : every_call; next_listed(&calls, &text);) {
        listed_call item;
        TRY(parse_item(text, &item, error));
        TRY(visit(item, data, error));
    }
    return WID_OK;
}

typedef struct {
    use_visitor visit;
    void *data;
} use_walk;

/* `group` may have its condition, as in timed:reader=timed. */
static void visit_group(listed_call item, slice group, const use_walk *walk) {
    slice name = take_until(&group, ':'), chooser = take_until(&group, '=');
    if (is_left_out(item, name))
        return;
    bool reads_where = item.call->where && !is_left_out(item, slice_of("where"));
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (find_listed(option_spec_of(id)->groups, name) >= 0 &&
            (id != OPTION_WHERE || reads_where))
            walk->visit((option_use){item.call, id, chooser, group}, walk->data);
}

static wid_status visit_groups(listed_call item, void *walk, wid_error **error) {
    (void)error;
    slice group;
    for (const char *groups = item.call->groups; next_listed(&groups, &group);)
        visit_group(item, group, walk);
    return WID_OK;
}

wid_status calls_visit_options(const char *calls, use_visitor visit, void *data,
                               wid_error **error) {
    return calls_visit(calls, visit_groups, &(use_walk){visit, data}, error);
}
