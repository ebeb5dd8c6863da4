/* The help, made from the verbs' declarations and the library's record of its calls. */
#include "framework.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 80, MARGIN = 26, TABLE_MARGIN = 18, LONGEST_HELP = 1024 };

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

/* The options of the `calls`, less those that the calls `already_shown` have too. */
static void print_library_options(command *self, const char *calls, const char *already_shown) {
    wid_table *options = describe_options(self, calls);
    wid_table *shown = describe_options(self, already_shown);
    for (int64_t row = 0; row < wid_table_row_count(options); row++)
        if (find_row(shown, "name", wid_table_text(options, "name", row)) < 0)
            print_described(options, row);
    wid_table_free(options);
    wid_table_free(shown);
}

static void print_table(const char *name, const char *help) {
    print_wrapped(help, printf("  %-*s", TABLE_MARGIN - 2, name), TABLE_MARGIN);
}

static void print_tables(command *self) {
    wid_table *tables = describe_tables(self);
    puts("\nTables:");
    for (int64_t row = 0; row < wid_table_row_count(tables); row++)
        print_table(wid_table_text(tables, "table", row), wid_table_text(tables, "help", row));
    if (self->verb->drawing)
        print_table(self->verb->drawing->name, self->verb->drawing->help);
    wid_table_free(tables);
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
    print_introduction(chosen);
    if (offers_tables(self))
        print_tables(self);
    puts("\nOptions:");
    if (offers_tables(self))
        print_option(&(verb_option){"table", "NAME", "the table to write; by default the first"});
    print_option(&(verb_option){"output", "FILE", "write to FILE, gzipped if it ends in .gz"});
    print_options(chosen->options);
    print_library_options(self, chosen->calls, "");
    if (chosen->takes_model) {
        puts("\nMODEL is one of --model, --corpus and --lexicon:");
        print_options(model_options);
        print_library_options(self, MODEL_CALLS, chosen->calls);
    }
}

void print_program_help(const verb *const *verbs) {
    puts("Ideal-observer models of word identification and eye movements in reading.\n\n"
         "Usage: wordident VERB [OPERAND...] [OPTION...]\n\nVerbs:");
    for (; *verbs; verbs++)
        printf("  %-15s %s\n", (*verbs)->name, (*verbs)->summary);
    puts("\n`wordident VERB --help` explains a verb, and `wordident --version` names the\n"
         "version. A file may be gzipped, and - is standard input. Tables are aligned on\n"
         "a terminal, and otherwise tab-separated with every digit.");
}
