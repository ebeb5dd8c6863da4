/* Results, on standard output or in the file of -o. */
#include "framework.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *text_result;
static size_t text_size, text_capacity;

int32_t write_standard_output(void *user, const char *bytes, int64_t size) {
    (void)user;
    clear_progress();
    return fwrite(bytes, 1, (size_t)size, stdout) == (size_t)size ? 0 : errno;
}

static void suit_terminal(command *self) {
    wid_options_set_progress(self->options, NULL, NULL); /* a bar would cut into rows */
    const char *format = given(self, "format");
    if (!format || strcmp(format, "auto") == 0)
        check(self, wid_options_set(self->options, "format", "aligned", &self->error));
    int width = terminal_width(stdout);
    if (width > 0 && !given(self, "screen-width"))
        check(self, wid_options_set_integer(self->options, "screen_width", width, &self->error));
}

void write_result(command *self, wid_table *table) {
    show_notes(table);
    if (self->output) {
        begin_saving();
        check(self, wid_table_save(table, self->output, self->options, &self->error));
    } else {
        if (is_terminal(stdout))
            suit_terminal(self);
        check(self,
              wid_table_write(table, write_standard_output, NULL, self->options, &self->error));
    }
    wid_table_free(table);
}

void write_text(const char *text) {
    size_t size = strlen(text);
    if (text_size + size >= text_capacity) {
        text_capacity = 2 * (text_size + size) + 1;
        char *larger = realloc(text_result, text_capacity);
        if (!larger)
            fail(EXIT_BAD_INPUT, "out of memory");
        text_result = larger;
    }
    memcpy(text_result + text_size, text, size + 1);
    text_size += size;
}

void check_output_folder(const command *self) {
    if (self->output && !path_exists(self->output) && !can_write_beside(self->output))
        fail(EXIT_BAD_INPUT, "cannot write %s: %s", self->output, strerror(errno));
}

void finish_output(command *self) {
    clear_progress();
    if (text_result && self->output) {
        begin_saving();
        check(self, wid_file_save(text_result, (int64_t)text_size, self->output, &self->error));
    } else if (text_result) {
        fwrite(text_result, 1, text_size, stdout);
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        fail(EXIT_BAD_INPUT, "cannot write the output: %s", strerror(errno));
    free(text_result);
}
