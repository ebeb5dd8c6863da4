/* What the verbs of the `wordident` command share. A verb is a file that defines a `verb`, and a
 * line in verbs.def and in meson.build. A function here that fails prints why and exits. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <wordident/wordident.h>

#include <stdbool.h>
#include <stddef.h>

typedef struct command command;

/* For a verb's `calls`, which are a list as in wordident/calls.h. A table is loaded whole, and the
 * call that takes it applies --where. */
#define SHEET_CALL " wid_sheet_load-where "
#define OUTPUT_CALL " wid_table_write "

/* An option of the command itself, as opposed to one of the library. */
typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls its value; NULL if it takes none */
    const char *help;
} verb_option;

/* The option that names the encoding of an `input` other than the main one. */
#define ENCODING_OPTION(input)                                                                     \
    { input "-encoding", "NAME", "encoding of the " input " file; by default UTF-8" }

typedef struct {
    const char *name;
    const char *summary;        /* at most 64 characters, with no capital or full stop */
    const char *operands;       /* such as "TEXT FIXATIONS", "CORPUS..." or "[WORD...]"; or NULL */
    const char *details;        /* a paragraph for the help, or NULL */
    const char *example;        /* the arguments after the verb, or NULL */
    const char *calls;          /* the library's calls, whose options and tables it offers */
    const verb_option *drawing; /* a further choice of --table that is plain text; or NULL */
    const verb_option *options; /* ended by {0}; or NULL */
    const char *main_input; /* the option whose file --encoding is for, if no operand is a file */
    bool takes_model;       /* adds the options that load_model reads */
    void (*run)(command *self);
} verb;

#define VERB(name) extern const verb name##_verb;
#include "verbs.def"

#ifdef __MINGW32__
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif
#undef VERB

typedef struct {
    const char *name, *value;
} argument;

struct command {
    const verb *verb;
    const char **operands; /* as many as the verb's `operands` allows */
    int operand_count;
    wid_options *options; /* reports progress */
    char *calls;          /* the verb's and the model's, less those that skip_call took out */
    const char *table;    /* the choice of --table */
    const char *output;   /* the file of -o, or NULL for standard output */
    wid_error *error;     /* for library calls inside `check` */
    argument *given;      /* every option, in the order typed */
    int given_count;
};

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

/* As in check(self, wid_text_table(text, "words", &table, &self->error)). */
void check(command *self, wid_status status);

/* The same, with a `reason` after the library's message. */
void check_because(command *self, wid_status status, const char *reason);

_Noreturn void fail(int exit_status, const char *format, ...)
    __attribute__((format(PRINTF_STYLE, 2, 3)));

/* Zeroed memory, for `free`. */
void *allocate(size_t count, size_t size);

/* The last value typed for any option, "1" for a flag, or NULL. */
const char *given(const command *self, const char *name);

/* Every value typed for an option, in an array for `free`. */
const char **given_all(const command *self, const char *name, int *count);

/* Says that this run does not make one of the verb's calls, and fails with the `reason` if that
 * leaves an option that cannot apply. */
void skip_call(command *self, const char *call, const char *reason);

/* A copy of the options for a call that takes a table, with --where only if it belongs there. */
wid_options *options_for(command *self, const char *call);

/* Input. The caller frees the handles. Their notes are shown, and "-" is standard input. */

/* Every path that the library will read goes through this, which also keeps -o from naming it. */
const char *input_path(const command *self, const char *typed);

/* By its extension, which .gz may follow. */
bool has_extension(const char *path, const char *extension);
bool names_a_table(const char *path);

/* `input` is NULL for a file that --encoding or --model-encoding is for. Any other input is named,
 * and has an ENCODING_OPTION. */
wid_text *load_text(command *self, const char *input, const char *const *paths, int count);
wid_ngram *train_model(command *self, const char *input, const char *const *paths, int count);
wid_table *load_sheet(command *self, const char *input, const char *const *paths, int count);
wid_table *load_boxes(command *self, const char *input, const char *const *paths, int count);
wid_lexicon *load_lexicon(command *self, const char *input, const char *path);

/* A verb may call one of these first. */
void tune_heap_for_size(void);
void tune_heap_for_speed(void);

/* From --model, --corpus or --lexicon, and --extend. */
wid_ngram *load_model(command *self);

/* Output. */

/* Prints on standard error those of the table's notes that have not been shown yet. */
void show_notes(const wid_table *table);
void show_model_notes(command *self, const wid_ngram *model);

/* Shows the notes, writes the table to standard output or the file of -o, and frees it. */
void write_result(command *self, wid_table *table);

/* Adds to a result that is plain text, which is written when the verb returns. */
void write_text(const char *text);

/* A wid_write_fn for standard output; `user` is ignored. */
int32_t write_standard_output(void *user, const char *bytes, int64_t size);

/* Call this before the library saves a file. From then on Ctrl-C cancels the call instead of
 * ending the process, so that no partial file stays behind. */
void begin_saving(void);

#endif
