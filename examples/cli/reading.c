/* The verbs about reading, simulated and people's. */
#include "reading.h"

#include <stdlib.h>
#include <string.h>

#define SCANPATH_CALLS " wid_scanpaths_table wid_scanpaths_draw "

static const verb_option picture = {
    "picture", NULL,
    "each passage as text, with ^3 under fixation 3, or <3 and >3 if it is off the line"};
static const verb_option replay_options[] = {
    TEXT_OPTIONS,
    ENCODING_OPTION("text"),
    {"seed", "N", "accepted as in the verb read, but changes nothing"},
    {0}};
static const verb_option people_options[] = {TEXT_OPTIONS, BOXES_OPTION, {0}};
static const verb_option read_options[] = {TEXT_OPTIONS, TIMED_OPTIONS, {0}};

wid_text *load_stimuli(command *self, const char *input) {
    wid_table *stimuli = load_sheet(self, input, self->operands, 1);
    wid_options *options = options_for(self, "wid_text_from_stimuli");
    wid_text *text = NULL;
    check(self, wid_text_from_stimuli(stimuli, options, &text, &self->error));
    wid_options_free(options);
    wid_table_free(stimuli);
    return text;
}

wid_text *load_stimuli_or_text(command *self, const char *input) {
    if (given(self, "stimuli") || given(self, "text-column") || names_a_table(self->operands[0]))
        return load_stimuli(self, input);
    skip_call(self, "wid_text_from_stimuli", "TEXT is plain text, and not a table of stimuli");
    return load_text(self, input, self->operands, 1);
}

wid_text *add_predictions(command *self, wid_text *plain, const wid_ngram *model) {
    wid_text *text = NULL;
    if (!given(self, "predictions"))
        return plain;
    if (!model)
        fail(EXIT_BAD_USAGE, "--predictions needs a model, for the probability that they leave");
    wid_table *predictions = optional_sheet(self, "predictions");
    check(self,
          wid_text_with_predictions(plain, model, predictions, self->options, &text, &self->error));
    wid_table_free(predictions);
    wid_text_free(plain);
    return text;
}

static wid_text *load_reading_text(command *self, const wid_ngram *model) {
    bool has_fixations = self->operand_count > 1;
    return add_predictions(self, load_stimuli_or_text(self, has_fixations ? "text" : NULL), model);
}

static int32_t write_piece(void *user, const char *bytes, int64_t size) {
    (void)user;
    char *piece = memcpy(allocate((size_t)size + 1, 1), bytes, (size_t)size);
    write_text(piece);
    free(piece);
    return 0;
}

static void write_scanpaths(command *self, wid_scanpaths *paths) {
    bool drawn = strcmp(self->table, picture.name) == 0;
    wid_table *table = NULL;
    check(self, wid_scanpaths_table(paths, drawn ? "summary" : self->table, self->options, &table,
                                    &self->error));
    if (drawn) {
        show_notes(table);
        wid_table_free(table);
        check(self, wid_scanpaths_draw(paths, write_piece, NULL, self->options, &self->error));
    } else {
        write_result(self, table);
    }
    wid_scanpaths_free(paths);
}

static void run_read(command *self) {
    wid_acuity *acuity = set_up_chosen_reader(self);
    wid_ngram *model = load_model(self);
    wid_text *text = load_reading_text(self, model);
    if (strcmp(self->table, "summary") == 0)
        check(self, wid_options_set(self->options, "summary_only", "1", &self->error));
    wid_scanpaths *paths = NULL;
    check(self, wid_simulate_reading(model, acuity, text, self->options, &paths, &self->error));
    write_scanpaths(self, paths);
    wid_acuity_free(acuity);
    wid_text_free(text);
    wid_ngram_free(model);
}

const verb read_verb = {
    .name = "read",
    .summary = "simulate eye movements on a text or on stimuli",
    .operands = "TEXT",
    .details = "TEXT is prose, or a table with a sentence in each row, whose [target] the tables "
               "targets, conditions and contrasts are about. With --reader timed, fixations have "
               "durations.",
    .example = "story.txt --model novels.arpa --alpha 0.9 --table picture",
    .calls = "wid_simulate_reading" TIMED_CALLS SCANPATH_CALLS READING_CALLS,
    .drawing = &picture,
    .options = read_options,
    .takes_model = true,
    .run = run_read,
};

static void run_study(command *self) {
    wid_text *corpus = load_text(self, NULL, self->operands, self->operand_count);
    wid_table *table = NULL;
    check(self, wid_study(corpus, self->options, &table, &self->error));
    write_result(self, table);
    wid_text_free(corpus);
}

const verb study_verb = {
    .name = "study",
    .summary = "run Bicknell & Levy's (2012) study of context on a corpus",
    .operands = "CORPUS...",
    .details = "Models of order 1 and 2 read natural and generated text at six criteria, or at "
               "--alpha alone. Writes a row for each condition, with 95% intervals.",
    .example = "grimm.txt -o study.tsv",
    .calls = "wid_study wid_text_load-passages" OUTPUT_CALL,
    .run = run_study,
};

static void run_replay(command *self) {
    wid_ngram *model = load_model(self);
    wid_text *text = load_reading_text(self, model);
    wid_table *fixations = load_sheet(self, NULL, self->operands + 1, self->operand_count - 1);
    wid_table *table = NULL;
    check(self, wid_replay(model, text, fixations, self->options, &table, &self->error));
    write_result(self, table);
    wid_table_free(fixations);
    wid_text_free(text);
    wid_ngram_free(model);
}

const verb replay_verb = {
    .name = "replay",
    .summary = "show Mr. Chips's belief and plan at each given fixation",
    .operands = "TEXT FIXATIONS...",
    .details = "FIXATIONS has a column `position`, which counts the text as read from 0. Nothing "
               "is drawn at random. For people's fixations, see the verb follow.",
    .example = "story.txt fixations.tsv --model novels.arpa",
    .calls = "wid_replay" READING_CALLS,
    .options = replay_options,
    .takes_model = true,
    .run = run_replay,
};

static wid_table *load_fixations(command *self) {
    const char **paths = allocate((size_t)self->operand_count, sizeof *paths);
    int count = 0;
    for (int i = 1; i < self->operand_count; i++) {
        const char *path = self->operands[i];
        if (has_extension(path, ".asc") || has_extension(path, ".edf"))
            fail(EXIT_BAD_INPUT,
                 "%s is an EyeLink recording, not a table of fixations; in Python, "
                 "wordident.read_asc(\"FILE.asc\").save(\"fixations.csv\") makes one, with "
                 "pymovements (SR Research's edf2asc makes an .asc file of an .edf)",
                 path);
        if (!has_extension(path, ".ias"))
            paths[count++] = path;
    }
    if (count == 0)
        fail(EXIT_BAD_USAGE, ".ias files are boxes; the fixations are missing");
    wid_table *fixations = load_sheet(self, NULL, paths, count);
    free((void *)paths);
    return fixations;
}

/* An experiment has an .ias file for each page, so those may come among the operands. */
static wid_table *load_all_boxes(command *self) {
    int count = 0;
    const char **options = given_all(self, "boxes", &count);
    const char **paths = allocate((size_t)count + (size_t)self->operand_count, sizeof *paths);
    memcpy((void *)paths, (const void *)options, (size_t)count * sizeof *paths);
    for (int i = 0; i < self->operand_count; i++)
        if (i == 0 ? given(self, "text-from-boxes") != NULL
                   : has_extension(self->operands[i], ".ias"))
            paths[count++] = self->operands[i];
    const char *input = given(self, "boxes") ? "boxes" : "text";
    wid_table *boxes = count > 0 ? load_boxes(self, input, paths, count) : NULL;
    free((void *)paths);
    free((void *)options);
    return boxes;
}

static wid_text *spell_text(command *self, const wid_table *boxes, const wid_ngram *model) {
    static const char REASON[] = "the text comes from the boxes";
    skip_call(self, "wid_text_from_stimuli", REASON);
    skip_call(self, "wid_text_load", REASON);
    wid_text *text = NULL;
    check(self, wid_text_from_boxes(boxes, self->options, &text, &self->error));
    return add_predictions(self, text, model);
}

wid_scanpaths *load_people(command *self, bool with_model) {
    wid_ngram *model = with_model ? load_model(self) : NULL;
    wid_table *boxes = load_all_boxes(self);
    wid_text *text = given(self, "text-from-boxes") ? spell_text(self, boxes, model)
                                                    : load_reading_text(self, model);
    wid_table *fixations = load_fixations(self);
    wid_scanpaths *paths = NULL;
    check(self, wid_scanpaths_from_fixations(fixations, boxes, text, model, self->options, &paths,
                                             &self->error));
    wid_table_free(boxes);
    wid_table_free(fixations);
    wid_text_free(text);
    wid_ngram_free(model);
    return paths;
}

static void run_measure(command *self) {
    bool with_model = given(self, "model") || given(self, "corpus") || given(self, "lexicon") ||
                      given(self, "extend");
    write_scanpaths(self, load_people(self, with_model));
}

const verb measure_verb = {
    .name = "measure",
    .summary = "compute reading measures from people's fixations",
    .operands = "TEXT FIXATIONS...",
    .details = "FIXATIONS has a row for each fixation, with its subject, passage, duration and "
               "place. Files named .ias among them are boxes. A model is optional, and adds "
               "frequency and surprisal.",
    .example = "sentences.csv fixations.csv --table words",
    .calls = PEOPLE_CALLS SCANPATH_CALLS READING_CALLS,
    .drawing = &picture,
    .options = people_options,
    .takes_model = true,
    .run = run_measure,
};

static void run_follow(command *self) {
    wid_scanpaths *paths = load_people(self, true);
    wid_table *table = NULL;
    check(self, wid_scanpaths_follow(paths, self->table, self->options, &table, &self->error));
    write_result(self, table);
    wid_scanpaths_free(paths);
}

const verb follow_verb = {
    .name = "follow",
    .summary = "give what an ideal observer knew at people's fixations",
    .operands = "TEXT FIXATIONS...",
    .details = "Takes what the verb measure takes, and adds regressors to its table of words or of "
               "fixations.",
    .example = "sentences.csv fixations.csv --model novels.arpa -o regressors.csv",
    .calls = "wid_scanpaths_follow" PEOPLE_CALLS READING_CALLS,
    .options = people_options,
    .takes_model = true,
    .run = run_follow,
};
