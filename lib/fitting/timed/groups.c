#include "fitting/timed/groups.h"

#include "table/field.h"
#include "table/sheet.h"

#include <string.h>

/* `labels` has a row for each trial. `agree` says whether each reader's are all one name. */
static wid_status take_names(const wid_scanpaths *paths, field labels, reader_groups *groups,
                             bool *agree, wid_error **error) {
    *agree = true;
    for (size_t index = 0; *agree && index < paths->trial_count; index++) {
        const trial *path = &paths->trials[index];
        char scratch[NUMBER_TEXT_SIZE];
        uint32_t group = 0, *own = &groups->of_reader[path->reader];
        TRY(string_set_add(&groups->names, field_label(labels, index, scratch), &group, error));
        bool is_first = index == 0 || path[-1].reader != path->reader;
        *agree = !field_is_blank(labels, index) && (is_first || *own == group);
        *own = group;
    }
    return WID_OK;
}

wid_status groups_find(const wid_scanpaths *paths, const wid_options *options, arena *pool,
                       reader_groups *groups, wid_error **error) {
    const char *named = option_text(options, OPTION_GROUP_COLUMN);
    if (named && strcmp(named, "none") == 0)
        return WID_OK;
    TRY_ALLOC(groups->of_reader = ARENA_NEW(pool, uint32_t, paths->reader_count), error);
    size_t index = 0;
    bool agree = false;
    if (paths->trial_labels &&
        sheet_match_column(paths->trial_labels, slice_of(named ? named : "group"), &index) == 1)
        TRY(take_names(paths, field_at(paths->trial_labels, index, NULL), groups, &agree, error));
    if (agree)
        return WID_OK;
    string_set_free(&groups->names);
    groups->names = (string_set){0};
    if (!named)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "the option `group_column` needs a column of the fixations that has one value for "
                "each subject, and \"%s\" is not one",
                named);
}
