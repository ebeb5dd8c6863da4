/* The role that each column plays in a job: the subject, the duration and so on. A table from
 * sheet_select or field_find_list records every role that field_find is asked for. Once it has
 * found all its fields, the job calls roles_check, or just roles_note. */
#ifndef TABLE_ROLES_H
#define TABLE_ROLES_H

#include "table/field.h"

typedef struct {
    slice name;
    option_id option;
    const column *cells; /* NULL if the role is unfilled */
    bool is_named;       /* the option named the column, or said that there is none */
    bool is_file;        /* for want of a column, each file counts as one value */
} role;

struct table_roles {
    wid_table *base; /* owns the columns, the notes and the origin */
    ARRAY(role) list;
};

/* Makes a table with the same content, which records its roles. */
wid_status roles_open(const wid_table *table, wid_table **view, wid_error **error);

/* Records that `found`, which may be absent, has the role of `spec`. */
wid_status roles_add(field found, field_spec spec, const wid_options *options, wid_error **error);

/* The role that an option names the column of. It has no cells if it was never asked for. */
role roles_get(const wid_table *table, option_id option);

/* True if the column has some role. */
bool roles_use(const wid_table *table, const column *cells);

/* If field_find has left `subject` absent, makes it the column `file` of a table of several files.
 */
void roles_take_files_as_subjects(field *subject);

/* With the option `show_columns`, notes the column of each role. */
wid_status roles_note(const wid_table *table, const wid_options *options, note_list *notes,
                      wid_error **error);

/* Fails if this role is unfilled although an unused column could fill it. The rules for that are
 * in candidates.c, and a role without one is never refused. */
wid_status roles_refuse_unfilled(const wid_table *table, option_id option, wid_error **error);

/* Refuses merged cells and every such unfilled role, and then calls roles_note. */
wid_status roles_check(const wid_table *table, const wid_options *options, note_list *notes,
                       wid_error **error);

#endif
