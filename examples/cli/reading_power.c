/* The verbs that plan a reading experiment. */
#include "reading.h"

static void run_reading_power(command *self) {
    wid_acuity *acuity = set_up_timed_reader(self);
    wid_ngram *model = load_model(self);
    wid_text *stimuli = add_predictions(self, load_stimuli(self, NULL), model);
    wid_table *table = NULL;
    check(self, wid_reading_power(model, acuity, stimuli, self->table, self->options, &table,
                                  &self->error));
    write_result(self, table);
    wid_text_free(stimuli);
    wid_ngram_free(model);
    wid_acuity_free(acuity);
}

const verb reading_power_verb = {
    .name = "reading-power",
    .summary = "predict a reading experiment's effects and power",
    .operands = "STIMULI",
    .details =
        "STIMULI is a table with each item's sentences, their conditions and their [target]. "
        "Timed readers read them in Latin-square lists. Each contrast is tested over both "
        "subjects and items, at several numbers of subjects.",
    .example = "items.csv --lexicon frequencies.csv --subjects 60 --measures gaze_duration",
    .calls = "wid_reading_power" TIMED_CALLS "wid_text_from_stimuli" SHEET_CALL
             "wid_text_with_predictions" OUTPUT_CALL,
    .options = (const verb_option[]){PREDICTIONS_OPTION, TIMED_OPTIONS, {0}},
    .takes_model = true,
    .run = run_reading_power,
};

static void run_summarise_power(command *self) {
    wid_table *experiments = load_sheet(self, NULL, self->operands, self->operand_count);
    wid_table *power = NULL;
    check(self, wid_summarise_power(experiments, self->options, &power, &self->error));
    write_result(self, power);
    wid_table_free(experiments);
}

const verb summarise_power_verb = {
    .name = "summarise-power",
    .summary = "give the power of experiments that reading-power simulated",
    .operands = "EXPERIMENTS...",
    .details = "EXPERIMENTS are what the verb reading-power wrote with --table experiments, in one "
               "job or in several.",
    .example = "part-*.tsv --effect gaze_duration=15",
    .calls = "wid_summarise_power" SHEET_CALL OUTPUT_CALL,
    .run = run_summarise_power,
};
