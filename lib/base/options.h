/* Reading options. Each is declared once, in a file under options/, as one of
 *
 *     FLAG(ID, "name", "groups", "help")
 *     INTEGER(ID, "name", "groups", default, least, most, "help")
 *     REAL(ID, "name", "groups", default, least, most, "help")
 *     CHOICE(ID, "name", "groups", "first second ...", "help")     the first is the default
 *     STRING(ID, "name", "groups", "default" or NULL, "help")
 *     LIST(ID, "name", "groups", "help")
 *
 * A number whose default depends on other things has the default VARIES, and its help says how.
 * `options` may be NULL everywhere. */
#ifndef BASE_OPTIONS_H
#define BASE_OPTIONS_H

#include "base/error.h"
#include "base/string_set.h"
#include "wordident/options.h"

typedef enum {
#define OPTION(id, ...) OPTION_##id,
#define FLAG OPTION
#define INTEGER OPTION
#define REAL OPTION
#define CHOICE OPTION
#define STRING OPTION
#define LIST OPTION
#include "base/options/all.def"
#undef OPTION
    OPTION_COUNT
} option_id;

bool option_is_set(const wid_options *options, option_id id);
bool option_flag(const wid_options *options, option_id id);
int64_t option_integer(const wid_options *options, option_id id);
double option_real(const wid_options *options, option_id id);

/* For options whose default VARIES. */
int64_t option_integer_or(const wid_options *options, option_id id, int64_t fallback);
double option_real_or(const wid_options *options, option_id id, double fallback);

/* The place of the chosen word among the option's choices. */
int option_choice(const wid_options *options, option_id id);
const char *option_text(const wid_options *options, option_id id);

/* NULL past the list's end. */
const char *option_item(const wid_options *options, option_id id, size_t index);

/* The same for a list of names, of which one item may hold several with commas between them. Past
 * the end, the name has no bytes. */
slice option_listed_name(const wid_options *options, option_id id, size_t index);

/* An item of the form NAME=NUMBER, or NAME alone. */
typedef struct {
    slice name;
    bool has_value;
    double value; /* NaN unless there is a number */
} named_number;

named_number option_named_number(const char *item);

const char *option_name(option_id id);

/* Copies the progress callback and the options that are `wanted`, by id, or all for NULL. */
wid_status options_copy(const wid_options *options, const bool *wanted, wid_options **copy,
                        wid_error **error);

/* Options can carry one counted handle, for the timed reader's saved parameters. Copies share it,
 * and each owner gives it up through `release_it`. */
void options_attach(wid_options *options, void *handle, void (*release_it)(void *handle));
const void *options_attachment(const wid_options *options);

bool options_has_progress(const wid_options *options);

/* Tells the progress callback, if there is one. Fails if it cancels. */
wid_status options_progress(const wid_options *options, const char *stage, size_t done,
                            size_t total, wid_error **error);

#endif
