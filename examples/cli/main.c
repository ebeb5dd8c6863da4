/* The `wordident` command: finds the verb and runs it. */
#include "framework.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const verb *const verbs[] = {
#define VERB(name) &name##_verb,
#include "verbs.def"
    NULL};

static const verb *find_verb(const char *name) {
    for (const verb *const *each = verbs; *each; each++)
        if (strcmp((*each)->name, name) == 0)
            return *each;
    fail(EXIT_BAD_USAGE, "there is no verb `%s`; see `wordident --help`", name);
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static void run_verb(command *self, int count, char **arguments) {
    check(self, wid_options_new(&self->options, &self->error));
    wid_options_set_progress(self->options, show_progress, NULL);
    if (!parse_arguments(self, count, arguments)) {
        print_verb_help(self);
        return;
    }
    check_output_folder(self);
    self->verb->run(self);
}

int run_program(int argc, char **argv) {
    command self = {0};
    prepare_signals();
    if (argc < 2)
        fail(EXIT_BAD_USAGE, "a verb is needed; see `wordident --help`");
    if (strcmp(argv[1], "--version") == 0) {
        printf("wordident %s (Unicode %s)\n", wid_version(), wid_unicode_version());
    } else if (!asks_for_help(argv[1])) {
        choose_verb(&self, find_verb(argv[1]));
        run_verb(&self, argc - 2, argv + 2);
    } else if (argc > 2) {
        choose_verb(&self, find_verb(argv[2]));
        print_verb_help(&self);
    } else {
        print_program_help(verbs);
    }
    finish_output(&self);
    forget_notes();
    wid_options_free(self.options);
    free((void *)self.operands);
    free(self.given);
    free(self.calls);
    return EXIT_SUCCESS;
}
