/* The verbs that run an acuity model forward. */
#include "words.h"

static void run_acuity(command *self) {
    wid_acuity *model = chosen_acuity(self);
    wid_table *table = NULL;
    check(self, wid_acuity_table(model, self->table, &table, &self->error));
    write_result(self, table);
    wid_acuity_free(model);
}

const verb acuity_verb = {
    .name = "acuity",
    .summary = "show an acuity model's parameters, curve or letter distances",
    .example = "--acuity fitted.acuity --table curve",
    .calls = "wid_acuity_new wid_acuity_table wid_sheet_load" OUTPUT_CALL,
    .options = (const verb_option[]){ACUITY_OPTION, CONFUSION_OPTION, {0}},
    .main_input = "confusion",
    .run = run_acuity,
};

static void run_predict(command *self) {
    wid_acuity *model = chosen_acuity(self);
    wid_table *words = chosen_words(self), *table = NULL;
    wid_lexicon *lexicon = required_lexicon(self);
    check(self, wid_acuity_predict(model, lexicon, words, self->table, self->options, &table,
                                   &self->error));
    write_result(self, table);
    wid_table_free(words);
    wid_lexicon_free(lexicon);
    wid_acuity_free(model);
}

const verb predict_verb = {
    .name = "predict",
    .summary = "predict how well single words are read at each fixation",
    .operands = "[WORD...]",
    .details = "Takes the given words, or else every word of the lexicon.",
    .example = "table chair --lexicon frequencies.csv --acuity fitted.acuity --table best",
    .calls = "wid_acuity_new wid_acuity_predict" LEXICON_CALLS,
    .options =
        (const verb_option[]){LEXICON_OPTION, LIST_OPTION, ACUITY_OPTION, CONFUSION_OPTION, {0}},
    .run = run_predict,
};

static void run_simulate(command *self) {
    wid_acuity *model = chosen_acuity(self);
    wid_lexicon *lexicon = required_lexicon(self);
    wid_table *design = load_sheet(self, NULL, self->operands, 1), *table = NULL;
    check(self, wid_simulate_trials(model, lexicon, design, self->options, &table, &self->error));
    write_result(self, table);
    wid_table_free(design);
    wid_lexicon_free(lexicon);
    wid_acuity_free(model);
}

const verb simulate_verb = {
    .name = "simulate",
    .summary = "simulate the trials of a viewing-position experiment",
    .operands = "DESIGN",
    .details =
        "DESIGN is a list of words, which each participant sees once, at rotating fixations; "
        "or a table of trials with the columns word and fixation. The result can go to "
        "`wordident fit`.",
    .example = "stimuli.txt --lexicon frequencies.csv --subjects 70 -o simulated.tsv",
    .calls = "wid_acuity_new wid_simulate_trials" LEXICON_CALLS,
    .options = (const verb_option[]){LEXICON_OPTION, ACUITY_OPTION, CONFUSION_OPTION, {0}},
    .run = run_simulate,
};

static void run_power(command *self) {
    wid_acuity *model = chosen_acuity(self);
    wid_lexicon *lexicon = required_lexicon(self);
    wid_table *design = load_sheet(self, NULL, self->operands, 1), *table = NULL;
    wid_power *power = NULL;
    check(self, wid_power_run(model, lexicon, design, self->options, &power, &self->error));
    check(self, wid_power_table(power, self->table, &table, &self->error));
    write_result(self, table);
    wid_power_free(power);
    wid_table_free(design);
    wid_lexicon_free(lexicon);
    wid_acuity_free(model);
}

const verb power_verb = {
    .name = "power",
    .summary = "find how often an experiment would detect asymmetric acuity",
    .operands = "DESIGN",
    .details = "DESIGN is as for `wordident simulate`. The curve's options, --lapse, "
               "--frequency-exponent and --gaze-offset describe the simulated readers; the fits "
               "know of the last three only through --fit-lapse and the like. With --sigma the "
               "readers are symmetric, and the power is the rate of false alarms.",
    .example =
        "stimuli.txt --lexicon frequencies.csv --sigma-left 2.8 --sigma-right 3.2 --subjects 20",
    .calls = "wid_acuity_new wid_power_run wid_power_table" LEXICON_CALLS,
    .options = (const verb_option[]){LEXICON_OPTION, ACUITY_OPTION, CONFUSION_OPTION, {0}},
    .run = run_power,
};
