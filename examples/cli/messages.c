/* Errors and notes, on standard error. */
#include "framework.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct shown_note {
    struct shown_note *previous;
    char text[];
} shown_note;

static shown_note *shown_notes;

void fail(int exit_status, const char *format, ...) {
    clear_progress();
    fputs("wordident: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    restore_terminal();
    _Exit(exit_status);
}

void *allocate(size_t count, size_t size) {
    void *block = calloc(count + 1, size);
    if (!block)
        fail(EXIT_BAD_INPUT, "out of memory");
    return block;
}

static bool is_option(const char *name, size_t length) {
    wid_table *options = NULL;
    bool found = false;
    if (wid_options_describe(NULL, &options, NULL) != WID_OK)
        return false;
    for (int64_t row = 0; row < wid_table_row_count(options) && !found; row++) {
        const char *known = wid_table_text(options, "name", row);
        found = strlen(known) == length && strncmp(known, name, length) == 0;
    }
    wid_table_free(options);
    return found;
}

static bool follows(const char *start, const char *at, const char *cue) {
    size_t length = strlen(cue);
    return (size_t)(at - start) >= length && strncmp(at - length, cue, length) == 0;
}

/* The library's "option `two_words`" becomes "option `--two-words`". So does an option that is only
 * named, unless the message was last speaking of columns or tables. The caller frees the result. */
static char *with_dashes(const char *message) {
    char *result = allocate(strlen(message), 3), *end = result;
    bool is_quoted = false, names_data = false;
    while (*message) {
        is_quoted ^= *message == '`';
        *end++ = *message++;
        if (!is_quoted || end[-1] != '`')
            continue;
        bool is_cued = follows(result, end, "option `") || follows(result, end, "options `") ||
                       follows(result, end, "did you mean `");
        names_data =
            !is_cued && (names_data || follows(result, end, "column `") ||
                         follows(result, end, "table `") || follows(result, end, "tables `"));
        if (!is_cued && (names_data || !is_option(message, strcspn(message, "`"))))
            continue;
        *end++ = '-';
        *end++ = '-';
        for (; *message && *message != '`'; message++)
            *end++ = (char)(*message == '_' ? '-' : *message);
    }
    return result;
}

static int exit_status_of(wid_status status) {
    return status == WID_ERROR_ARGUMENT ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}

void check_because(command *self, wid_status status, const char *reason) {
    exit_if_interrupted();
    if (status != WID_OK)
        fail(exit_status_of(status), "%s%s%s", with_dashes(wid_error_message(self->error)),
             reason ? ": " : "", reason ? reason : "");
}

void check(command *self, wid_status status) {
    check_because(self, status, NULL);
}

void check_input(command *self, const char *input, wid_status status) {
    exit_if_interrupted();
    if (status == WID_OK)
        return;
    const char *message = with_dashes(wid_error_message(self->error));
    const char *option = strstr(message, "`--");
    const char *rest = option ? strstr(option, "encoding`") : NULL;
    if (input && rest)
        fail(exit_status_of(status), "%.*s`--%s-%s", (int)(option - message), message, input, rest);
    fail(exit_status_of(status), "%s", message);
}

/* An input's notes pass on to the results, so most arrive twice. */
static bool is_new_note(const char *text) {
    for (const shown_note *each = shown_notes; each; each = each->previous)
        if (strcmp(each->text, text) == 0)
            return false;
    size_t size = strlen(text) + 1;
    shown_note *note = allocate(sizeof *note + size, 1);
    memcpy(note->text, text, size);
    note->previous = shown_notes;
    shown_notes = note;
    return true;
}

void show_notes(const wid_table *table) {
    for (int64_t i = 0; i < wid_table_note_count(table); i++) {
        char *text = with_dashes(wid_table_note(table, i));
        if (is_new_note(text)) {
            clear_progress();
            fprintf(stderr, "wordident: note: %s\n", text);
            fflush(stderr);
        }
        free(text);
    }
}

void forget_notes(void) {
    while (shown_notes) {
        shown_note *previous = shown_notes->previous;
        free(shown_notes);
        shown_notes = previous;
    }
}
