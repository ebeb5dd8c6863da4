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

/* The library's "option `two_words`" becomes "option `--two-words`". The caller frees it. */
static char *with_dashes(const char *message) {
    static const char *const cues[] = {"option `", "did you mean `"};
    char *result = allocate(strlen(message), 2), *end = result;
    while (*message) {
        *end++ = *message++;
        for (size_t i = 0; i < sizeof cues / sizeof *cues; i++) {
            size_t length = strlen(cues[i]);
            if ((size_t)(end - result) < length || strcmp(end - length, cues[i]) != 0)
                continue;
            *end++ = '-';
            *end++ = '-';
            for (; *message && *message != '`'; message++)
                *end++ = (char)(*message == '_' ? '-' : *message);
        }
    }
    return result;
}

void check(command *self, wid_status status) {
    exit_if_interrupted();
    if (status != WID_OK)
        fail(status == WID_ERROR_ARGUMENT ? EXIT_BAD_USAGE : EXIT_BAD_INPUT, "%s",
             with_dashes(wid_error_message(self->error)));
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
