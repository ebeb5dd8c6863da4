/* What the command's own files share, and verbs do not need. */
#ifndef CLI_FRAMEWORK_H
#define CLI_FRAMEWORK_H

#include "command.h"
#include "system.h"

/* The options that come with `takes_model`, and the calls that loading a model may make. */
extern const verb_option model_options[];
#define MODEL_CALLS                                                                                \
    " wid_ngram_train wid_text_load wid_ngram_extend wid_ngram_load wid_lexicon_load"

/* Sets `self->verb` and its calls. */
void choose_verb(command *self, const verb *chosen);

/* The library's options for the `calls`, and the verb's tables, for wid_table_free. */
wid_table *describe_options(command *self, const char *calls);
wid_table *describe_tables(command *self);

/* The row of a description that has `name` in its `column`, with `-` as `_`; or -1. */
int64_t find_row(const wid_table *description, const char *column, const char *name);

bool offers_tables(command *self);

/* Sets `self->table` from --table, or to the verb's first. */
void choose_table(command *self);

bool same_name(const char *a, const char *b);

/* Fills `self` from the arguments after the verb. False if they ask for help. */
bool parse_arguments(command *self, int count, char **arguments);

void print_program_help(const verb *const *verbs);
void print_verb_help(command *self);

/* The length of the first word of a space-separated list, and the list after that word. */
size_t word_length(const char *list);
const char *next_word(const char *list);

/* Like `check`, but a message about an encoding names the option of the `input`, if there is one.
 */
void check_input(command *self, const char *input, wid_status status);

void prepare_signals(void);
void exit_if_interrupted(void);
int32_t show_progress(void *user, const char *stage, int64_t done, int64_t total);
void clear_progress(void);

/* Fails before a long job, not after it, if -o names a folder that cannot be written to. */
void check_output_folder(const command *self);

/* Writes the text result, and makes sure that standard output has taken everything. */
void finish_output(command *self);

/* Frees the record of the notes that have been shown. */
void forget_notes(void);

#endif
