/* What the verbs about reading share. */
#ifndef CLI_READING_H
#define CLI_READING_H

#include "words.h"

/* A verb's own call comes before these, so that --where is about the fixations if there are any. */
#define TEXT_CALLS " wid_text_load wid_text_from_stimuli" SHEET_CALL
#define READING_CALLS TEXT_CALLS "wid_text_with_predictions" OUTPUT_CALL

#define STIMULI_OPTION                                                                             \
    { "stimuli", NULL, "TEXT is a table of stimuli, as it always is if named .csv or .tsv" }
#define PREDICTIONS_OPTION                                                                         \
    {"predictions", "FILE", "a table of cloze norms, or of another model's surprisals"},           \
        ENCODING_OPTION("predictions")
#define TEXT_OPTIONS STIMULI_OPTION, PREDICTIONS_OPTION

/* For a verb that calls load_people. */
#define PEOPLE_CALLS " wid_scanpaths_from_fixations wid_text_from_boxes-words wid_boxes_load "
#define BOXES_OPTION                                                                               \
    {"boxes", "FILE", "a table of boxes, an interest-area report or an .ias file"},                \
        {"text-from-boxes", NULL, "TEXT is such a file of boxes, whose labels spell the text"},    \
        ENCODING_OPTION("boxes"), ENCODING_OPTION("text")
#define TIMED_OPTIONS                                                                              \
    ACUITY_OPTION,                                                                                 \
        {"parameters", "FILE", "the timed reader's parameters, as the verb calibrate wrote them"}, \
        ENCODING_OPTION("parameters")
#define TIMED_CALLS " wid_acuity_new-terms "

/* From the operand TEXT. `input` is as for load_text. */
wid_text *load_stimuli(command *self, const char *input);
wid_text *load_stimuli_or_text(command *self, const char *input);

/* Takes in --predictions. Frees `plain` unless that is the result. */
wid_text *add_predictions(command *self, wid_text *plain, const wid_ngram *model);

/* From the operands TEXT FIXATIONS... */
wid_scanpaths *load_people(command *self, bool with_model);

/* Takes in --parameters, and gives the acuity model. */
wid_acuity *set_up_timed_reader(command *self);

/* The same if --reader is timed. For Mr. Chips, refuses those inputs and gives NULL. */
wid_acuity *set_up_chosen_reader(command *self);

#endif
