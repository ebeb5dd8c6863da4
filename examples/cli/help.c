/* The help, made from the verbs' declarations and the library's description of its options. */
#include "framework.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 80, MARGIN = 26, LONGEST_HELP = 1024 };

/* Prints words from `column` on, and indents further lines by `margin`. */
static void print_wrapped(const char *text, int column, int margin) {
    for (const char *word = text; *word; word = next_word(word)) {
        int length = (int)word_length(word);
        if (word != text && column + 1 + length > WIDTH)
            column = printf("\n%*s", margin, "") - 1;
        else if (word != text)
            column += printf(" ");
        column += printf("%.*s", length, word);
    }
    putchar('\n');
}

static void print_option(const verb_option *option) {
    int column = printf(strcmp(option->name, "output") == 0 ? "  -o, --" : "  --");
    for (const char *letter = option->name; *letter; letter++, column++)
        putchar(*letter == '_' ? '-' : *letter);
    if (option->value)
        column += printf(" %s", option->value);
    if (column + 2 > MARGIN)
        column = printf("\n") - 1;
    printf("%*s", MARGIN - column, "");
    print_wrapped(option->help, MARGIN, MARGIN);
}

static void print_options(const verb_option *options) {
    for (; options && options->name; options++)
        print_option(options);
}

static const char *value_name(const char *type) {
    static const char *const names[][2] = {
        {"flag", NULL}, {"integer", "N"}, {"real", "X"}, {"choice", "NAME"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(type, names[i][0]) == 0)
            return names[i][1];
    return "TEXT";
}

static void print_described(const wid_table *table, int64_t row) {
    const char *type = wid_table_text(table, "type", row);
    const char *range = wid_table_text(table, "range", row);
    const char *fallback = wid_table_text(table, "default", row);
    char help[LONGEST_HELP];
    snprintf(help, sizeof help, "%s%s%s%s%s%s%s%s", wid_table_text(table, "help", row),
             strcmp(type, "list") == 0 ? " (repeatable)" : "", range || fallback ? " (" : "",
             range ? range : "", range && fallback ? "; " : "", fallback ? "default " : "",
             fallback ? fallback : "", range || fallback ? ")" : "");
    print_option(&(verb_option){wid_table_text(table, "name", row), value_name(type), help});
}

static bool lists(const wid_table *table, const char *name) {
    for (int64_t row = 0; row < wid_table_row_count(table); row++)
        if (strcmp(wid_table_text(table, "name", row), name) == 0)
            return true;
    return false;
}

/* Group by group, so that a verb's main options come first. `shown` gains each group's name. */
static void print_groups(command *self, const char *groups, char shown[LONGEST_HELP]) {
    for (; groups && *groups; groups = next_word(groups)) {
        wid_table *before = NULL, *after = NULL;
        check(self, wid_options_describe(shown, &before, &self->error));
        size_t used = strlen(shown);
        snprintf(shown + used, LONGEST_HELP - used, " %.*s", (int)word_length(groups), groups);
        check(self, wid_options_describe(shown, &after, &self->error));
        for (int64_t row = 0; row < wid_table_row_count(after); row++)
            if (!lists(before, wid_table_text(after, "name", row)))
                print_described(after, row);
        wid_table_free(before);
        wid_table_free(after);
    }
}

static void print_table_option(const char *tables) {
    char help[LONGEST_HELP];
    snprintf(help, sizeof help, "the table to write (%s; default %.*s)", tables,
             (int)word_length(tables), tables);
    print_option(&(verb_option){"table", "NAME", help});
}

static void print_introduction(const verb *chosen) {
    printf("wordident %s: %s\n\nUsage: wordident %s%s%s%s [OPTION...]\n", chosen->name,
           chosen->summary, chosen->name, chosen->operands ? " " : "",
           chosen->operands ? chosen->operands : "", chosen->takes_model ? " MODEL" : "");
    if (chosen->details) {
        putchar('\n');
        print_wrapped(chosen->details, 0, 0);
    }
    if (chosen->example)
        printf("\nExample:\n  wordident %s %s\n", chosen->name, chosen->example);
}

void print_verb_help(command *self) {
    const verb *chosen = self->verb;
    char shown[LONGEST_HELP] = "";
    print_introduction(chosen);
    puts("\nOptions:");
    if (chosen->tables)
        print_table_option(chosen->tables);
    print_option(&(verb_option){"output", "FILE", "write to FILE, gzipped if it ends in .gz"});
    print_options(chosen->options);
    print_groups(self, chosen->groups, shown);
    if (chosen->takes_model) {
        puts("\nMODEL is one of --model, --corpus and --lexicon:");
        print_options(model_options);
        print_groups(self, MODEL_GROUPS, shown);
    }
}

void print_program_help(const verb *const *verbs) {
    puts("Ideal-observer models of word identification and eye movements in reading.\n\n"
         "Usage: wordident VERB [OPERAND...] [OPTION...]\n\nVerbs:");
    for (; *verbs; verbs++)
        printf("  %-12s %s\n", (*verbs)->name, (*verbs)->summary);
    puts("\n`wordident VERB --help` explains a verb, and `wordident --version` names the\n"
         "version. A file may be gzipped, and - is standard input. Tables are aligned on\n"
         "a terminal, and otherwise tab-separated with every digit.");
}
