/* The arguments after the verb. The library judges the values of its own options. */
#include "framework.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    bool is_known, takes_value, is_library;
} option_facts;

size_t word_length(const char *list) {
    return strcspn(list, " ");
}

const char *next_word(const char *list) {
    list += word_length(list);
    return list + strspn(list, " ");
}

bool same_name(const char *a, const char *b) {
    for (; *a && *b; a++, b++)
        if (*a != *b && !(strchr("-_", *a) && strchr("-_", *b)))
            return false;
    return *a == *b;
}

const char *given(const command *self, const char *name) {
    for (int i = self->given_count - 1; i >= 0; i--)
        if (same_name(self->given[i].name, name))
            return self->given[i].value;
    return NULL;
}

const char **given_all(const command *self, const char *name, int *count) {
    const char **values = allocate((size_t)self->given_count, sizeof *values);
    *count = 0;
    for (int i = 0; i < self->given_count; i++)
        if (same_name(self->given[i].name, name))
            values[(*count)++] = self->given[i].value;
    return values;
}

static option_facts find_own(const verb_option *options, const char *name) {
    for (; options && options->name; options++)
        if (same_name(options->name, name))
            return (option_facts){.is_known = true, .takes_value = options->value != NULL};
    return (option_facts){0};
}

/* `calls` is NULL for all. */
static option_facts find_in_library(command *self, const char *calls, const char *name) {
    wid_table *options = describe_options(self, calls);
    const char *type = wid_table_text(options, "type", find_row(options, "name", name));
    option_facts facts = {type != NULL, type && strcmp(type, "flag") != 0, type != NULL};
    wid_table_free(options);
    return facts;
}

static option_facts find_option(command *self, const char *name) {
    const verb *chosen = self->verb;
    if (same_name(name, "output") || (same_name(name, "table") && offers_tables(self)))
        return (option_facts){.is_known = true, .takes_value = true};
    option_facts facts = find_own(chosen->options, name);
    if (!facts.is_known && chosen->takes_model)
        facts = find_own(model_options, name);
    return facts.is_known ? facts : find_in_library(self, self->calls, name);
}

/* True if the two differ only within two neighbouring letters. */
static bool is_slip(const char *typed, const char *name) {
    for (; *typed && *typed == *name; typed++)
        name++;
    size_t typed_left = strlen(typed), name_left = strlen(name);
    for (; typed_left && name_left && typed[typed_left - 1] == name[name_left - 1]; typed_left--)
        name_left--;
    return typed_left <= 2 && name_left <= 2;
}

static void suggest_own(const verb_option *options, const char *name) {
    for (; options && options->name; options++)
        if (is_slip(name, options->name))
            fail(EXIT_BAD_USAGE, "there is no option `--%s`; did you mean `--%s`?", name,
                 options->name);
}

static _Noreturn void refuse_option(command *self, const char *typed, const char *name) {
    if (name != typed && !find_in_library(self, NULL, name).is_known) {
        suggest_own(self->verb->options, name);
        suggest_own(self->verb->takes_model ? model_options : NULL, name);
        /* The library fails, and suggests the nearest of its own names. */
        check(self, wid_options_set(self->options, name, "", &self->error));
    }
    fail(EXIT_BAD_USAGE, "%s has no option `%s`; see `wordident %s --help`", self->verb->name,
         typed, self->verb->name);
}

/* `next` is the following argument, or NULL. True if it was taken as the value. */
static bool take_option(command *self, char *typed, const char *next) {
    char *equals = strchr(typed, '=');
    if (equals)
        *equals = '\0';
    const char *name = typed[1] == '-' ? typed + 2 : typed;
    if (strcmp(typed, "-o") == 0)
        name = "output";
    option_facts facts = find_option(self, name);
    if (!facts.is_known)
        refuse_option(self, typed, name);
    if (equals && !facts.takes_value && !facts.is_library)
        fail(EXIT_BAD_USAGE, "the option `%s` takes no value", typed);
    bool takes_next = facts.takes_value && !equals;
    if (takes_next && (!next || strncmp(next, "--", 2) == 0))
        fail(EXIT_BAD_USAGE, "the option `%s` needs a value", typed);
    const char *value = takes_next ? next : equals ? equals + 1 : "1";
    if (facts.is_library)
        check(self, wid_options_set(self->options, name, value, &self->error));
    self->given[self->given_count++] = (argument){name, value};
    return takes_next;
}

static void check_operands(const command *self) {
    const char *wanted = self->verb->operands ? self->verb->operands : "";
    int least = 0, most = 0;
    for (const char *word = wanted; *word; word = next_word(word)) {
        if (*word != '[' && ++least > self->operand_count)
            fail(EXIT_BAD_USAGE, "%s needs %.*s; see `wordident %s --help`", self->verb->name,
                 (int)strcspn(word, ". "), word, self->verb->name);
        most++;
    }
    if (self->operand_count > most && !strstr(wanted, "..."))
        fail(EXIT_BAD_USAGE, "`%s` is one operand too many: %s takes %s%s", self->operands[most],
             self->verb->name, *wanted ? wanted : "none",
             given(self, "corpus") ? "; each file of a corpus needs its own --corpus" : "");
}

/* Text under such a name would pass for a damaged file. */
static void check_output_name(const char *path) {
    static const char *const ENDINGS[] = {".png", ".jpg", ".pdf", ".svg", ".xlsx"};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        if (has_extension(path, ENDINGS[i]))
            fail(EXIT_BAD_USAGE,
                 "the command writes only text, such as .csv and .txt, and no %s file; figures are "
                 "in Python's wordident.plot",
                 ENDINGS[i]);
}

/* An option such as --boxes-encoding needs its --boxes. */
static void check_encodings(command *self) {
    for (int i = 0; i < self->given_count; i++) {
        const char *name = self->given[i].name, *ending = strstr(name, "encoding");
        if (!ending || find_option(self, name).is_library)
            continue;
        char input[64];
        snprintf(input, sizeof input, "%.*s", (int)(ending - name) - 1, name);
        if (find_option(self, input).is_known && !given(self, input))
            fail(EXIT_BAD_USAGE, "the option `--%s` goes with --%s", name, input);
    }
}

bool parse_arguments(command *self, int count, char **arguments) {
    self->operands = allocate((size_t)count, sizeof *self->operands);
    self->given = allocate((size_t)count, sizeof *self->given);
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        char *typed = arguments[i];
        if (options_ended || typed[0] != '-' || typed[1] == '\0')
            self->operands[self->operand_count++] = typed;
        else if (strcmp(typed, "--") == 0)
            options_ended = true;
        else if (strcmp(typed, "--help") == 0 || strcmp(typed, "-h") == 0)
            return false;
        else
            i += take_option(self, typed, i + 1 < count ? arguments[i + 1] : NULL);
    }
    check_operands(self);
    check_encodings(self);
    check(self, wid_options_check(self->options, self->calls, &self->error));
    if (offers_tables(self))
        choose_table(self);
    const char *output = given(self, "output");
    self->output = output && strcmp(output, "-") != 0 ? output : NULL;
    if (self->output)
        check_output_name(self->output);
    return true;
}
