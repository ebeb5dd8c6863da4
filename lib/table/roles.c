#include "table/roles.h"

#include "base/number.h"
#include "base/unicode.h"
#include "table/sheet.h"

#include <string.h>

/* The view has its own list of the columns, since the caller may add to the table later. */
static wid_status fill_view(const wid_table *table, wid_table *view, wid_error **error) {
    TRY_ALLOC(view->roles = NEW(table_roles, 1), error);
    view->roles->base = retain(table);
    view->notes = table->notes;
    view->origin = table->origin;
    for (size_t i = 0; i < table->columns.count; i++)
        TRY_PUSH(view->columns, table->columns.items[i], error);
    return WID_OK;
}

wid_status roles_open(const wid_table *table, wid_table **view, wid_error **error) {
    TRY(wid_table_new((int64_t)table->rows, view, error));
    wid_status status = fill_view(table, *view, error);
    if (status != WID_OK) {
        wid_table_free(*view);
        *view = NULL;
    }
    return status;
}

/* A role is called after its option, less "_column", or else after its first usual header. */
static slice name_of(field_spec spec) {
    const char *option = spec.option == OPTION_COUNT ? "" : option_name(spec.option);
    const char *ending = strstr(option, "_column");
    return ending ? slice_between(option, ending) : (slice){spec.names, strcspn(spec.names, " ")};
}

static role *find_role(const wid_table *table, option_id option) {
    for (size_t i = 0; table->roles && i < table->roles->list.count; i++)
        if (table->roles->list.items[i].option == option)
            return &table->roles->list.items[i];
    return NULL;
}

wid_status roles_add(field found, field_spec spec, const wid_options *options, wid_error **error) {
    bool has_option = spec.option != OPTION_COUNT;
    if (!found.table->roles || (!has_option && !found.cells))
        return WID_OK;
    role added = {.name = name_of(spec),
                  .option = spec.option,
                  .cells = found.cells,
                  .is_named = has_option && option_is_set(options, spec.option)};
    role *earlier = has_option ? find_role(found.table, spec.option) : NULL;
    if (earlier)
        *earlier = added;
    else
        TRY_PUSH(found.table->roles->list, added, error);
    return WID_OK;
}

role roles_get(const wid_table *table, option_id option) {
    const role *found = find_role(table, option);
    return found ? *found : (role){.option = OPTION_COUNT};
}

bool roles_use(const wid_table *table, const column *cells) {
    for (size_t i = 0; i < table->roles->list.count; i++)
        if (table->roles->list.items[i].cells == cells)
            return true;
    return false;
}

void roles_take_files_as_subjects(field *subject) {
    size_t index;
    if (subject->cells || sheet_match_column(subject->table, slice_of("file"), &index) != 1)
        return;
    *subject = field_at(subject->table, index, NULL);
    role *taken = find_role(subject->table, OPTION_SUBJECT_COLUMN);
    taken->cells = subject->cells;
    taken->is_file = true;
}

static wid_status describe_roles(const wid_table *table, buffer *text, wid_error **error) {
    for (size_t i = 0; i < table->roles->list.count; i++) {
        role each = table->roles->list.items[i];
        TRY(buffer_format(text, error, "%s%.*s = %s", i ? ", " : "", SLICE_ARGS(each.name),
                          each.cells ? each.cells->name : "(none)"));
    }
    size_t unused = 0;
    for (size_t i = 0; i < table->columns.count; i++)
        if (!roles_use(table, table->columns.items[i]))
            TRY(buffer_format(text, error, "%s%s", unused++ ? ", " : "; without a role: ",
                              table->columns.items[i]->name));
    return WID_OK;
}

wid_status roles_note(const wid_table *table, const wid_options *options, note_list *notes,
                      wid_error **error) {
    if (!option_flag(options, OPTION_SHOW_COLUMNS))
        return WID_OK;
    buffer text = {0};
    wid_status status = describe_roles(table, &text, error);
    if (status == WID_OK)
        status = notes_add(notes, 0, error, "columns of %s: %s", sheet_name(table), text.items);
    memory_free(text.items);
    return status;
}

/* True if the row has a value in at least half of the other roles, and so is a row of data. */
static bool has_other_values(field source, size_t row) {
    size_t others = 0, filled = 0;
    for (size_t i = 0; i < source.table->roles->list.count; i++) {
        field other = {.table = source.table, .cells = source.table->roles->list.items[i].cells};
        if (other.cells && other.cells != source.cells) {
            others++;
            filled += !field_is_blank(other, row);
        }
    }
    return filled > 0 && 2 * filled >= others;
}

/* A spreadsheet saves a merged cell as its value and then blanks. So in such a column no value is
 * repeated in the next row, and most are followed by a blank. */
static wid_status refuse_merged(field source, wid_error **error) {
    size_t values = 0, merges = 0, first_blank = 0;
    for (size_t row = 0; row + 1 < source.table->rows; row++) {
        char scratch[2][NUMBER_TEXT_SIZE];
        slice value = field_text(source, row, scratch[0]);
        slice next = field_text(source, row + 1, scratch[1]);
        if (value.size == 0)
            continue;
        if (slice_equals(value, next))
            return WID_OK;
        values++;
        if (next.size == 0 && has_other_values(source, row + 1) && merges++ == 0)
            first_blank = row + 1;
    }
    return 2 * merges > values ? field_refuse_merged(source, first_blank, error) : WID_OK;
}

wid_status roles_check(const wid_table *table, const wid_options *options, note_list *notes,
                       wid_error **error) {
    /* A row that is blank in one of these would be left out, or put in a trial of its own. */
    static const option_id labels[] = {OPTION_SUBJECT_COLUMN,  OPTION_PASSAGE_COLUMN,
                                       OPTION_TRIAL_COLUMN,    OPTION_ITEM_COLUMN,
                                       OPTION_STIMULUS_COLUMN, OPTION_CONDITION_COLUMN};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        TRY(refuse_merged((field){.table = table, .cells = roles_get(table, labels[i]).cells},
                          error));
    /* Rows may find their passages without a column, so that role is left to passage_finder_open.
     */
    for (size_t i = 0; i < table->roles->list.count; i++)
        if (table->roles->list.items[i].option != OPTION_PASSAGE_COLUMN)
            TRY(roles_refuse_unfilled(table, table->roles->list.items[i].option, error));
    return roles_note(table, options, notes, error);
}
