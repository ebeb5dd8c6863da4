/* What the verbs about reading share. */
#ifndef CLI_READING_H
#define CLI_READING_H

#include "words.h"

#define TEXT_GROUPS "passages words file sheet stimuli predictions unknown output"

#define STIMULI_OPTION                                                                             \
    { "stimuli", NULL, "TEXT is a table of stimuli, as it always is if named .csv or .tsv" }
#define TEXT_OPTIONS                                                                               \
    STIMULI_OPTION, {                                                                              \
        "predictions", "FILE", "a table of cloze norms, or of another model's predictions"         \
    }

#define BOXES_OPTION                                                                               \
    { "boxes", "FILE", "a table of word boxes, for fixations in pixels" }
#define TIMED_OPTIONS                                                                              \
    ACUITY_OPTION, {                                                                               \
        "parameters", "FILE", "the timed reader's options, as the verb calibrate wrote them"       \
    }
#define TIMED_GROUPS "timed gaussian bonuses"

/* A table that --where is not about. */
wid_table *load_other_sheet(command *self, const char *path);

/* From the operand TEXT. */
wid_text *load_stimuli_or_text(command *self);

/* From the operands TEXT FIXATIONS... */
wid_scanpaths *load_people(command *self, bool with_model);

/* Refuses the options of the reader that --reader did not choose. For the timed reader, takes in
 * --parameters and gives the acuity model; else NULL. */
wid_acuity *set_up_chosen_reader(command *self);

#endif
