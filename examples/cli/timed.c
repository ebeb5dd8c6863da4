/* Setting up the timed reader, and the verb that calibrates it. */
#include "reading.h"

#include <string.h>
#include <strings.h>

wid_acuity *set_up_timed_reader(command *self) {
    if (given(self, "parameters")) {
        wid_table *parameters = load_other_sheet(self, given(self, "parameters"));
        check(self, wid_calibration_apply(parameters, self->options, &self->error));
        wid_table_free(parameters);
    }
    return chosen_acuity(self);
}

static void refuse(const command *self, const char *name, const char *reader) {
    if (given(self, name) && strcmp(name, "alpha") != 0)
        fail(EXIT_BAD_USAGE, "the option `%s` goes with --reader %s", name, reader);
}

static void refuse_groups(command *self, const char *groups, const char *reader) {
    wid_table *options = NULL;
    check(self, wid_options_describe(groups, &options, &self->error));
    for (int64_t row = 0; row < wid_table_row_count(options); row++)
        refuse(self, wid_table_text(options, "name", row), reader);
    wid_table_free(options);
}

wid_acuity *set_up_chosen_reader(command *self) {
    if (given(self, "reader") && strcasecmp(given(self, "reader"), "timed") == 0) {
        refuse_groups(self, "chips", "chips");
        return set_up_timed_reader(self);
    }
    refuse_groups(self, TIMED_GROUPS, "timed");
    refuse(self, "acuity", "timed");
    refuse(self, "parameters", "timed");
    return NULL;
}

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
    .summary = "fit the timed reader's options to people's fixations",
    .operands = "TEXT FIXATIONS...",
    .details = "Takes what the verb measure takes. Options that are given stay as they are. Pass "
               "the result to --parameters: in the verb read to simulate with it, or here with "
               "--table fit to set its measures beside those of any people.",
    .example = "sentences.csv fixations.csv --model novels.arpa -o parameters.tsv",
    .groups =
        "calibration " TIMED_GROUPS " motor seed threads fixations pixels measures " TEXT_GROUPS,
    .tables = "parameters fit",
    .options = (const verb_option[]){TEXT_OPTIONS, BOXES_OPTION, TIMED_OPTIONS, {0}},
    .takes_model = true,
    .run = run_calibrate,
};
