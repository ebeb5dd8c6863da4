/* The verbs that take trials. */
#include "words.h"

#include <stdlib.h>
#include <string.h>

#define TRIALS_OPTIONS                                                                             \
    {"lexicon", "FILE", "a frequency list (required); or one for each file or --lexicon-for"},     \
        {"items", "FILE", "a table that gives the `word` of each `item` code in the trials"},      \
        ENCODING_OPTION("items")

#define TRIALS_CALLS " wid_trials_new" LEXICON_CALLS

/* Several lexicons go with the files one by one, unless --lexicon-for divides the rows. */
static wid_trials *load_trials(command *self) {
    int count = 0;
    const char **paths = given_all(self, "lexicon", &count);
    bool paired = count > 1 && !given(self, "lexicon_for");
    if (count == 0)
        fail(EXIT_BAD_USAGE, "%s needs --lexicon FILE", self->verb->name);
    if (paired && count != self->operand_count)
        fail(EXIT_BAD_USAGE, "%d lexicons need as many files of trials, or a --lexicon-for each",
             count);
    wid_table **tables = allocate((size_t)count, sizeof(wid_table *));
    wid_lexicon **lexicons = allocate((size_t)count, sizeof(wid_lexicon *));
    for (int i = 0; i < count; i++) {
        if (paired || i == 0)
            tables[i] =
                load_sheet(self, NULL, self->operands + i, paired ? 1 : self->operand_count);
        else
            tables[i] = tables[0];
        lexicons[i] = load_lexicon(self, NULL, paths[i]);
    }
    wid_table *items = optional_sheet(self, "items");
    wid_trials *trials = NULL;
    check(self,
          wid_trials_new((const wid_table *const *)tables, (const wid_lexicon *const *)lexicons,
                         count, items, self->options, &trials, &self->error));
    for (int i = 0; i < count; i++) {
        wid_table_free(paired || i == 0 ? tables[i] : NULL);
        wid_lexicon_free(lexicons[i]);
    }
    wid_table_free(items);
    free((void *)tables);
    free((void *)lexicons);
    free((void *)paths);
    return trials;
}

static void check_saving(const command *self) {
    const char *path = given(self, "save");
    if (!path && (given(self, "save_model") || given(self, "save_group")))
        fail(EXIT_BAD_USAGE, "--save-model and --save-group go with --save FILE");
    if (path && self->output && strcmp(path, self->output) == 0)
        fail(EXIT_BAD_USAGE, "--save and -o need different files");
    command saving = *self;
    saving.output = path;
    for (int i = 0; path && i < self->operand_count; i++)
        if (strcmp(self->operands[i], "-") != 0)
            input_path(&saving, self->operands[i]);
    for (const argument *option = self->given; path && option < self->given + self->given_count;
         option++)
        if (strcmp(option->name, "save") != 0 && option->value && strcmp(option->value, "-") != 0)
            input_path(&saving, option->value);
}

static void save_model(command *self, const wid_fit *fit) {
    wid_acuity *model = NULL;
    check(self, wid_fit_model(fit, given(self, "save_model"), given(self, "save_group"), &model,
                              &self->error));
    begin_saving();
    check(self, wid_acuity_save(model, given(self, "save"), &self->error));
    wid_acuity_free(model);
}

static void run_fit(command *self) {
    check_saving(self);
    wid_trials *trials = load_trials(self);
    wid_table *confusion = optional_sheet(self, "confusion"), *table = NULL;
    bool shows_trials = strcmp(self->table, "trials") == 0;
    wid_fit *fit = NULL;
    if (!shows_trials || given(self, "save"))
        check(self, wid_fit_run(trials, confusion, self->options, &fit, &self->error));
    check(self, shows_trials ? wid_trials_table(trials, self->table, &table, &self->error)
                             : wid_fit_table(fit, self->table, &table, &self->error));
    write_result(self, table);
    if (given(self, "save"))
        save_model(self, fit);
    wid_fit_free(fit);
    wid_table_free(confusion);
    wid_trials_free(trials);
}

const verb fit_verb = {
    .name = "fit",
    .summary = "fit acuity curves to viewing-position trials, and test them",
    .operands = "TRIALS...",
    .details =
        "TRIALS has the columns word, fixation (a letter, counted from 1), and correct or "
        "response, and may have subject and exposure. Fits a Gaussian and a free curve, each "
        "symmetric and asymmetric.",
    .example = "trials.csv --lexicon frequencies.csv --table parameters --bootstrap 1000",
    .calls = "wid_fit_run wid_fit_table wid_trials_table" TRIALS_CALLS,
    .options =
        (const verb_option[]){
            TRIALS_OPTIONS,
            CONFUSION_OPTION,
            {"save", "FILE", "also save a fitted model, for --acuity in other verbs"},
            {"save_model", "NAME", "the model to save; by default gaussian-asymmetric"},
            {"save_group", "VALUE", "with --per, the group whose model is saved"},
            {0}},
    .run = run_fit,
};

static void run_compare(command *self) {
    wid_acuity *model = chosen_acuity(self);
    wid_trials *trials = load_trials(self);
    wid_table *table = NULL;
    check(self,
          wid_acuity_compare(model, trials, self->table, self->options, &table, &self->error));
    write_result(self, table);
    wid_trials_free(trials);
    wid_acuity_free(model);
}

const verb compare_verb = {
    .name = "compare",
    .summary = "set an acuity model's accuracy beside that of some trials",
    .operands = "TRIALS...",
    .details = "Fits nothing, so the trials can be new to the model.",
    .example = "second-session.csv --lexicon frequencies.csv --acuity first.acuity",
    .calls = "wid_acuity_new wid_acuity_compare" TRIALS_CALLS,
    .options = (const verb_option[]){TRIALS_OPTIONS, ACUITY_OPTION, CONFUSION_OPTION, {0}},
    .run = run_compare,
};

static wid_acuity *fit_to_responses(command *self, const wid_trials *trials) {
    wid_fit *fit = NULL;
    wid_acuity *model = NULL;
    check(self, wid_options_set(self->options, "outcome", "response", &self->error));
    check(self, wid_fit_run(trials, NULL, self->options, &fit, &self->error));
    check(self, wid_fit_model(fit, NULL, NULL, &model, &self->error));
    wid_fit_free(fit);
    return model;
}

static void run_confusion(command *self) {
    if (given(self, "per"))
        fail(EXIT_BAD_USAGE, "confusion learns one matrix; choose a group's trials with --where");
    if (given(self, "acuity"))
        skip_call(self, "wid_fit_run", ACUITY_IS_WHOLE);
    wid_trials *trials = load_trials(self);
    wid_acuity *model =
        given(self, "acuity") ? chosen_acuity(self) : fit_to_responses(self, trials);
    wid_table *table = NULL;
    check(self, wid_confusion_learn(model, trials, self->options, &table, &self->error));
    write_result(self, table);
    wid_acuity_free(model);
    wid_trials_free(trials);
}

const verb confusion_verb = {
    .name = "confusion",
    .summary = "learn which letters are confused, from the words answered",
    .operands = "TRIALS...",
    .details =
        "TRIALS needs a column response. The letters' rates are those of --acuity, or else of "
        "gaussian-asymmetric fitted to the same responses. The result can go to --confusion.",
    .example = "trials.csv --lexicon frequencies.csv -o letters.tsv",
    .calls = "wid_confusion_learn wid_fit_run-fit-level-bootstrap-seed" TRIALS_CALLS,
    .options =
        (const verb_option[]){TRIALS_OPTIONS, {"acuity", "FILE", "a saved acuity model"}, {0}},
    .run = run_confusion,
};
