#include "job.h"

#include <stdlib.h>
#include <string.h>
#include <wordident/wordident.h>

/* Calls a fallible function with a last argument of its own. */
#define MUST(function, ...)                                                                        \
    do {                                                                                           \
        wid_error *error = NULL;                                                                   \
        if (function(__VA_ARGS__, &error) != WID_OK) {                                             \
            fprintf(stderr, #function ": %s\n", wid_error_message(error));                         \
            exit(EXIT_FAILURE);                                                                    \
        }                                                                                          \
    } while (0)

struct job_models {
    wid_text *text;
    wid_ngram *language;
    wid_lexicon *lexicon;
    wid_table *words;
    wid_acuity *acuity;
};

static const char story[] = "The cat sat on the mat, and the rat ran to the café.\n"
                            "IT IS a bat that hid in the hat of the man.\n"
                            "The man ran to the mill, and the cat sat in the hall.\n";

static const char word_list[] = "WORD,FREQUENCY\nlight,9.5\nnight,7.25\nright,12.5\nsight,3.5\n"
                                "might,8.75\nstare,2.5\nstart,6.5\nstars,4.25\nstark,0.75\n"
                                "share,5.5\nshore,3.25\nstore,4.5\nscore,3.75\nscare,1.5\n";

static int32_t write_to(void *file, const char *bytes, int64_t size) {
    return fwrite(bytes, 1, (size_t)size, file) != (size_t)size;
}

static void print_and_free(wid_table *table, FILE *out) {
    MUST(wid_table_write, table, write_to, out, NULL);
    wid_table_free(table);
}

job_models *job_models_new(void) {
    job_models *models = calloc(1, sizeof *models);
    if (!models)
        exit(EXIT_FAILURE);
    wid_options *options = NULL;
    MUST(wid_options_new, &options);
    MUST(wid_options_set, options, "lines", "1");
    MUST(wid_options_set, options, "encoding", "UTF-8");
    MUST(wid_text_parse, story, (int64_t)strlen(story), options, &models->text);
    MUST(wid_ngram_train, models->text, NULL, &models->language);
    MUST(wid_sheet_parse, word_list, (int64_t)strlen(word_list), NULL, &models->words);
    MUST(wid_lexicon_from_table, models->words, NULL, &models->lexicon);
    MUST(wid_acuity_new, NULL, &models->acuity);
    wid_options_free(options);
    return models;
}

void job_models_free(job_models *models) {
    wid_text_free(models->text);
    wid_ngram_free(models->language);
    wid_lexicon_free(models->lexicon);
    wid_table_free(models->words);
    wid_acuity_free(models->acuity);
    free(models);
}

static void read_story(const job_models *models, const wid_options *options, FILE *out) {
    wid_scanpaths *paths = NULL;
    wid_table *table = NULL;
    MUST(wid_ngram_write, models->language, write_to, out, options);
    MUST(wid_ngram_score, models->language, models->text, options, &table);
    print_and_free(table, out);
    MUST(wid_simulate_reading, models->language, NULL, models->text, options, &paths);
    MUST(wid_scanpaths_table, paths, "fixations", options, &table);
    print_and_free(table, out);
    wid_scanpaths_free(paths);
}

static void step_through_story(const job_models *models, const wid_options *options, FILE *out) {
    wid_passage *passage = NULL;
    wid_chips *reader = NULL;
    wid_table *table = NULL;
    MUST(wid_text_passage, models->text, 0, &passage);
    MUST(wid_chips_new, models->language, options, &reader);
    MUST(wid_chips_begin, reader, passage);
    for (int64_t eye = 0; !wid_chips_finished(reader);) {
        MUST(wid_chips_fixate, reader, eye);
        MUST(wid_chips_plan, reader, &eye);
    }
    MUST(wid_chips_table, reader, "identified", &table);
    print_and_free(table, out);
    wid_chips_free(reader);
    wid_passage_free(passage);
}

/* This is the part that calls OpenBLAS. */
static void fit_simulated_trials(const job_models *models, const wid_options *options, FILE *out) {
    wid_table *simulated = NULL, *table = NULL;
    wid_trials *trials = NULL;
    wid_fit *fit = NULL;
    MUST(wid_simulate_trials, models->acuity, models->lexicon, models->words, options, &simulated);
    const wid_table *tables[] = {simulated};
    const wid_lexicon *lexicons[] = {models->lexicon};
    MUST(wid_trials_new, tables, lexicons, 1, NULL, options, &trials);
    MUST(wid_fit_run, trials, NULL, options, &fit);
    MUST(wid_fit_table, fit, "models", &table);
    print_and_free(table, out);
    MUST(wid_fit_table, fit, "parameters", &table);
    print_and_free(table, out);
    wid_fit_free(fit);
    wid_trials_free(trials);
    wid_table_free(simulated);
}

static void describe_words(const job_models *models, const wid_options *options, FILE *out) {
    wid_sampling *sampling = NULL;
    wid_table *table = NULL;
    MUST(wid_acuity_write, models->acuity, write_to, out);
    MUST(wid_lexicon_statistics, models->lexicon, NULL, "words", options, &table);
    print_and_free(table, out);
    MUST(wid_sampling_run, models->acuity, models->lexicon, NULL, options, &sampling);
    MUST(wid_sampling_table, sampling, "fixations", &table);
    print_and_free(table, out);
    wid_sampling_free(sampling);
}

/* Numbers too long or too small for the library's quick conversions, and a system's message. */
static void print_refusals(wid_options *options, FILE *out) {
    wid_error *errors[3] = {NULL};
    wid_ngram *model = NULL;
    wid_options_set(options, "tolerance", "0.2500000000000000000000000001", &errors[0]);
    wid_options_set_real(options, "alpha", -1.5e-200, &errors[1]);
    wid_ngram_load("no such file", NULL, &model, &errors[2]);
    for (int i = 0; i < 3; i++) {
        fprintf(out, "%s\n", errors[i] ? wid_error_message(errors[i]) : "accepted");
        wid_error_free(errors[i]);
    }
}

void job_run(const job_models *models, int threads, FILE *out) {
    wid_options *options = NULL;
    MUST(wid_options_new, &options);
    MUST(wid_options_set_integer, options, "threads", threads);
    MUST(wid_options_set, options, "alpha", "0.9");
    MUST(wid_options_set, options, "readers", "4");
    MUST(wid_options_set, options, "trials", "10");
    MUST(wid_options_set, options, "subjects", "100");
    MUST(wid_options_set, options, "bootstrap", "4");
    MUST(wid_options_set, options, "bootstrap_model", "gaussian-symmetric");
    read_story(models, options, out);
    step_through_story(models, options, out);
    fit_simulated_trials(models, options, out);
    describe_words(models, options, out);
    MUST(wid_options_set, options, "reader", "timed");
    read_story(models, options, out);
    print_refusals(options, out);
    wid_options_free(options);
}

void job_print(void) {
    job_models *models = job_models_new();
    job_run(models, 2, stdout);
    job_models_free(models);
    fflush(stdout);
}
