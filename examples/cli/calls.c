/* A verb's options and tables, from the library's record of the calls that it makes. */
#include "framework.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 64, LONGEST_LIST = 512 };

void choose_verb(command *self, const verb *chosen) {
    size_t size = strlen(chosen->calls) + sizeof MODEL_CALLS;
    self->verb = chosen;
    self->calls = allocate(size, 1);
    snprintf(self->calls, size, "%s%s", chosen->calls, chosen->takes_model ? MODEL_CALLS : "");
}

wid_table *describe_options(command *self, const char *calls) {
    wid_table *options = NULL;
    check(self, wid_calls_options(calls, &options, &self->error));
    return options;
}

wid_table *describe_tables(command *self) {
    wid_table *tables = NULL;
    check(self, wid_calls_tables(self->verb->calls, &tables, &self->error));
    return tables;
}

int64_t find_row(const wid_table *description, const char *column, const char *name) {
    for (int64_t row = 0; row < wid_table_row_count(description); row++)
        if (same_name(wid_table_text(description, column, row), name))
            return row;
    return -1;
}

bool offers_tables(command *self) {
    wid_table *tables = describe_tables(self);
    bool has_several = wid_table_row_count(tables) > 1;
    wid_table_free(tables);
    return has_several;
}

static _Noreturn void refuse_table(const command *self, const wid_table *tables) {
    char names[LONGEST_LIST] = "";
    for (int64_t row = 0; row < wid_table_row_count(tables); row++)
        snprintf(names + strlen(names), sizeof names - strlen(names), " %s",
                 wid_table_text(tables, "table", row));
    const verb_option *drawing = self->verb->drawing;
    fail(EXIT_BAD_USAGE, "%s has no table \"%s\"; its tables are:%s%s%s", self->verb->name,
         given(self, "table"), names, drawing ? " " : "", drawing ? drawing->name : "");
}

void choose_table(command *self) {
    static char name[LONGEST_NAME];
    const char *typed = given(self, "table");
    if (typed && self->verb->drawing && same_name(typed, self->verb->drawing->name)) {
        self->table = self->verb->drawing->name;
        return;
    }
    wid_table *tables = describe_tables(self);
    int64_t row = typed ? find_row(tables, "table", typed) : 0;
    if (row < 0)
        refuse_table(self, tables);
    snprintf(name, sizeof name, "%s", wid_table_text(tables, "table", row));
    self->table = name;
    wid_table_free(tables);
}

void skip_call(command *self, const char *call, const char *reason) {
    size_t length = strlen(call);
    for (char *at = self->calls; (at = strstr(at, call)); at++)
        if (strchr(" -", at[length]))
            memset(at, ' ', word_length(at));
    check_because(self, wid_options_check(self->options, self->calls, &self->error), reason);
}

wid_options *options_for(command *self, const char *call) {
    wid_table *described = describe_options(self, self->calls);
    const char *owner = wid_table_text(described, "call", find_row(described, "name", "where"));
    bool owns_where = owner && strcmp(owner, call) == 0;
    wid_table_free(described);
    check(self, wid_calls_describe(call, &described, &self->error));
    char item[LONGEST_NAME];
    snprintf(item, sizeof item, "%s%s", call,
             wid_table_text(described, "where", 0) && !owns_where ? "-where" : "");
    wid_table_free(described);
    wid_options *options = NULL;
    check(self, wid_options_select(self->options, item, &options, &self->error));
    return options;
}
