/* Setting up the timed reader, and the verbs that score and calibrate it. */
#include "reading.h"

#include <string.h>
#include <strings.h>

static const verb_option options[] = {TEXT_OPTIONS, BOXES_OPTION, TIMED_OPTIONS, {0}};

wid_acuity *set_up_timed_reader(command *self) {
    if (given(self, "parameters")) {
        wid_table *parameters = optional_sheet(self, "parameters");
        check(self, wid_calibration_apply(parameters, self->options, &self->error));
        wid_table_free(parameters);
    }
    return chosen_acuity(self);
}

wid_acuity *set_up_chosen_reader(command *self) {
    if (given(self, "reader") && strcasecmp(given(self, "reader"), "timed") == 0)
        return set_up_timed_reader(self);
    if (given(self, "acuity") || given(self, "parameters"))
        fail(EXIT_BAD_USAGE, "--acuity and --parameters go with --reader timed");
    skip_call(self, "wid_acuity_new", "it goes with --reader timed");
    return NULL;
}

static void run_likelihood(command *self) {
    wid_acuity *acuity = set_up_timed_reader(self);
    wid_scanpaths *people = load_people(self, true);
    wid_table *table = NULL;
    check(self, wid_likelihood(people, acuity, self->table, self->options, &table, &self->error));
    write_result(self, table);
    wid_scanpaths_free(people);
    wid_acuity_free(acuity);
}

const verb likelihood_verb = {
    .name = "likelihood",
    .summary = "score people's fixations by the timed reader, in bits",
    .operands = "TEXT FIXATIONS...",
    .details = "Takes what the verb measure takes. Fewer bits are better. The baseline is a reader "
               "that knows only where the words are. With --parameters, each subject is scored by "
               "their own values.",
    .example = "sentences.csv fixations.csv --lexicon frequencies.csv --parameters parameters.tsv",
    .calls = "wid_likelihood" TIMED_CALLS PEOPLE_CALLS READING_CALLS,
    .options = options,
    .takes_model = true,
    .run = run_likelihood,
};

static void run_calibrate(command *self) {
    wid_acuity *acuity = set_up_timed_reader(self);
    wid_scanpaths *people = load_people(self, true);
    wid_table *parameters = NULL, *fit = NULL;
    check(self, wid_calibrate(people, acuity, self->options, &parameters, &fit, &self->error));
    bool wants_fit = strcmp(self->table, "fit") == 0;
    write_result(self, wants_fit ? fit : parameters);
    wid_table_free(wants_fit ? parameters : fit);
    wid_scanpaths_free(people);
    wid_acuity_free(acuity);
}

const verb calibrate_verb = {
    .name = "calibrate",
    .summary = "fit the timed reader to people's fixations",
    .operands = "TEXT FIXATIONS...",
    .details = "Takes what the verb measure takes, and fits by maximum likelihood. Parameters that "
               "are given stay as they are. Pass the result to --parameters: in the verb read to "
               "simulate with it, or in the verb likelihood to score other fixations.",
    .example = "sentences.csv fixations.csv --lexicon frequencies.csv -o parameters.tsv",
    .calls = "wid_calibrate" TIMED_CALLS PEOPLE_CALLS READING_CALLS,
    .options = options,
    .takes_model = true,
    .run = run_calibrate,
};
