/* Texts, sheets and word lists. */
#include "framework.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *input_path(const command *self, const char *typed) {
    static bool standard_input_taken;
    bool is_standard = strcmp(typed, "-") == 0;
    if (is_standard && standard_input_taken)
        fail(EXIT_BAD_USAGE, "only one input can be `-`, the standard input");
    standard_input_taken |= is_standard;
    const char *path = is_standard ? "/dev/stdin" : typed;
    if (self->output && same_file(path, self->output))
        fail(EXIT_BAD_USAGE, "%s is an input, so it cannot be the output too", self->output);
    return path;
}

static const char **input_paths(const command *self, const char *const *typed, int count) {
    const char **paths = allocate((size_t)count, sizeof *paths);
    for (int i = 0; i < count; i++)
        paths[i] = input_path(self, typed[i]);
    return paths;
}

static bool ends_with(const char *path, size_t length, const char *ending) {
    size_t size = strlen(ending);
    return length >= size && strncasecmp(path + length - size, ending, size) == 0;
}

bool has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    return ends_with(path, length - (ends_with(path, length, ".gz") ? 3 : 0), extension);
}

bool names_a_table(const char *path) {
    return has_extension(path, ".csv") || has_extension(path, ".tsv");
}

/* As prose, a table's header and codes would pass for words. */
static const char **prose_paths(const command *self, const char *const *typed, int count) {
    for (int i = 0; i < count; i++)
        if (names_a_table(typed[i]))
            fail(EXIT_BAD_INPUT,
                 "%s is named as a table, but a corpus is plain text; save its sentences in a .txt "
                 "file",
                 typed[i]);
    return input_paths(self, typed, count);
}

static bool is_main_input(const command *self, const char *input) {
    return !input || (self->verb->main_input && strcmp(self->verb->main_input, input) == 0);
}

/* The options for the `call` that loads an input, with that input's own encoding. */
static wid_options *input_options(command *self, const char *input, const char *call) {
    wid_options *options = options_for(self, call);
    char option[64];
    snprintf(option, sizeof option, "%s-encoding", input ? input : "");
    if (is_main_input(self, input) && !given(self, option))
        return options;
    const char *encoding = given(self, option) ? given(self, option) : "utf-8";
    check(self, wid_options_set(options, "encoding", encoding, &self->error));
    check(self, wid_options_set(options, "model_encoding", encoding, &self->error));
    return options;
}

wid_text *load_text(command *self, const char *input, const char *const *paths, int count) {
    const char **files = prose_paths(self, paths, count);
    wid_options *options = input_options(self, input, "wid_text_load");
    wid_text *text = NULL;
    wid_table *summary = NULL;
    check_input(self, input, wid_text_load(files, count, options, &text, &self->error));
    check(self, wid_text_table(text, "summary", &summary, &self->error));
    show_notes(summary);
    wid_table_free(summary);
    wid_options_free(options);
    free((void *)files);
    return text;
}

wid_ngram *train_model(command *self, const char *input, const char *const *paths, int count) {
    const char **files = prose_paths(self, paths, count);
    wid_options *options = input_options(self, input, "wid_ngram_train_files");
    wid_ngram *model = NULL;
    check_input(self, input, wid_ngram_train_files(files, count, options, &model, &self->error));
    wid_options_free(options);
    free((void *)files);
    return model;
}

typedef wid_status (*table_loader)(const char *const *paths, int64_t count,
                                   const wid_options *options, wid_table **table,
                                   wid_error **error);

static wid_table *load_table(command *self, const char *input, const char *const *paths, int count,
                             table_loader load) {
    const char **files = input_paths(self, paths, count);
    const char *call = is_main_input(self, input) ? "wid_sheet_load" : "wid_sheet_load-header";
    wid_options *options = input_options(self, input, call);
    wid_table *sheet = NULL;
    check_input(self, input, load(files, count, options, &sheet, &self->error));
    wid_options_free(options);
    show_notes(sheet);
    free((void *)files);
    return sheet;
}

wid_table *load_sheet(command *self, const char *input, const char *const *paths, int count) {
    return load_table(self, input, paths, count, wid_sheet_load);
}

wid_table *load_boxes(command *self, const char *input, const char *const *paths, int count) {
    return load_table(self, input, paths, count, wid_boxes_load);
}

wid_lexicon *load_lexicon(command *self, const char *input, const char *path) {
    wid_options *options = input_options(self, input, "wid_lexicon_load");
    wid_lexicon *lexicon = NULL;
    wid_table *summary = NULL;
    check_input(self, input,
                wid_lexicon_load(input_path(self, path), options, &lexicon, &self->error));
    check(self, wid_lexicon_table(lexicon, "summary", &summary, &self->error));
    show_notes(summary);
    wid_table_free(summary);
    wid_options_free(options);
    return lexicon;
}
