/* The group of each reader, such as children or adults, from a column of the fixations. */
#ifndef FITTING_TIMED_GROUPS_H
#define FITTING_TIMED_GROUPS_H

#include "measures/scanpaths.h"

typedef struct {
    string_set names; /* empty if the readers have no groups; the caller frees it */
    uint32_t *of_reader;
} reader_groups;

/* A column that the option `group_column` names must have one value for each reader. One that is
 * only called `group` may mean something else, and is passed over if it has not. */
wid_status groups_find(const wid_scanpaths *paths, const wid_options *options, arena *pool,
                       reader_groups *groups, wid_error **error);

static inline slice groups_name_of(const reader_groups *groups, uint32_t reader) {
    return string_set_get(&groups->names, groups->of_reader[reader]);
}

#endif
