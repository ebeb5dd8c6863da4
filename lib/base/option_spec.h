/* The declarations under options/ as data, and a set's storage. Private to the options' files. */
#ifndef BASE_OPTION_SPEC_H
#define BASE_OPTION_SPEC_H

#include "base/options.h"
#include "base/string_set.h"

typedef enum { KIND_FLAG, KIND_INTEGER, KIND_REAL, KIND_CHOICE, KIND_TEXT, KIND_LIST } option_kind;

typedef struct {
    const char *name, *groups, *help;
    option_kind kind;
    double fallback, least, most; /* the fallback is NaN if it varies */
    const char *text;             /* the choices, or the default */
} option_spec;

const option_spec *option_spec_of(option_id id);

bool option_is_number(const option_spec *spec);

/* `groups` are separated by spaces. NULL stands for all. */
bool option_is_in_groups(const option_spec *spec, const char *groups);

enum { OPTION_RANGE_SIZE = 72 };

/* "1 to 5" for a number, the choices for a choice, and otherwise NULL. May write to `room`. */
const char *option_range(const option_spec *spec, char room[OPTION_RANGE_SIZE]);

/* Every integer option's range lies where a double is exact. */
typedef struct {
    bool is_set;
    double number;
    ARRAY(char *) texts;
} option_value;

struct wid_options {
    option_value values[OPTION_COUNT];
    wid_progress_fn progress;
    void *user;
    void *attachment;
    void (*release_attachment)(void *handle);
};

wid_status option_value_append(option_value *value, const char *text, wid_error **error);

#endif
