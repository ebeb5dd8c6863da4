/* The record in calls.def as data. wordident/calls.h gives the form of a list of calls. */
#ifndef BASE_CALLS_H
#define BASE_CALLS_H

#include "base/options.h"
#include "base/string_set.h"
#include "wordident/calls.h"

/* A line of calls.def. A table has only a name and help, and a call has no help. */
typedef struct {
    const char *name, *groups, *where, *help;
} record_line;

/* NULL if the record has no such call. */
const record_line *call_named(slice name);

/* A call's table number `index`, or NULL just past its last. */
const record_line *call_table(const record_line *call, size_t index);

/* The space-separated columns that the table may have, or NULL if they are not generated yet. */
const char *call_table_columns(const record_line *call, const record_line *table);

/* One item of a list of calls. */
typedef struct {
    const record_line *call;
    slice left_out; /* such as "words-where" */
} listed_call;

typedef wid_status (*call_visitor)(listed_call item, void *data, wid_error **error);

/* Visits each of the `calls`, or every call for NULL. Fails at one that the record lacks. */
wid_status calls_visit(const char *calls, call_visitor visit, void *data, wid_error **error);

/* A call's reading of an option, which may depend on a choice such as `reader=timed`. */
typedef struct {
    const record_line *call;
    option_id option;
    slice chooser, choice; /* empty if it is always read */
} option_use;

typedef void (*use_visitor)(option_use use, void *data);

/* Visits each use, by call and then by group, so an option may come several times. */
wid_status calls_visit_options(const char *calls, use_visitor visit, void *data, wid_error **error);

#endif
