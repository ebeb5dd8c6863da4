/* The C side of python_overhead.py: prints the processor seconds of each job, on one thread. */
#include <wordident/wordident.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { STEPPED_PASSAGES = 1000 };

static wid_error *error;
static clock_t start;

static void check(wid_status status) {
    if (status != WID_OK) {
        fprintf(stderr, "%s\n", wid_error_message(error));
        exit(EXIT_FAILURE);
    }
}

static void lap(const char *job, int64_t count) {
    printf("%s\t%.9f\n", job, (double)(clock() - start) / CLOCKS_PER_SEC / (double)count);
    start = clock();
}

static int64_t step_chips(wid_chips *reader, const wid_passage *passage) {
    int64_t steps = 0;
    check(wid_chips_begin(reader, passage, &error));
    for (int64_t eye = 0; !wid_chips_finished(reader); steps++) {
        check(wid_chips_fixate(reader, eye, &error));
        check(wid_chips_plan(reader, &eye, &error));
    }
    return steps;
}

static int64_t step_timed(wid_timed *reader, const wid_passage *passage) {
    int64_t steps = 0;
    double duration = 0;
    check(wid_timed_begin(reader, passage, &error));
    for (int64_t eye = 0; !wid_timed_finished(reader); steps++)
        check(wid_timed_fixate(reader, eye, &duration, &eye, &error));
    return steps;
}

static void time_steps(const wid_ngram *model, const wid_text *text) {
    wid_passage *passages[STEPPED_PASSAGES];
    wid_chips *chips = NULL;
    wid_timed *timed = NULL;
    for (int64_t i = 0; i < STEPPED_PASSAGES; i++)
        check(wid_text_passage(text, i, &passages[i], &error));
    check(wid_chips_new(model, NULL, &chips, &error));
    check(wid_timed_new(model, NULL, NULL, NULL, NULL, &timed, &error));
    int64_t chips_steps = 0, timed_steps = 0;
    start = clock();
    for (int64_t i = 0; i < STEPPED_PASSAGES; i++)
        chips_steps += step_chips(chips, passages[i]);
    lap("chips step", chips_steps);
    for (int64_t i = 0; i < STEPPED_PASSAGES; i++)
        timed_steps += step_timed(timed, passages[i]);
    lap("timed step", timed_steps);
}

static void time_fit(const char *path, const char *list, const wid_options *options) {
    wid_table *sheet = NULL, *table = NULL;
    wid_lexicon *lexicon = NULL;
    wid_trials *trials = NULL;
    wid_fit *fit = NULL;
    check(wid_lexicon_load(list, options, &lexicon, &error));
    check(wid_sheet_load(&path, 1, options, &sheet, &error));
    const wid_table *sheets[] = {sheet};
    const wid_lexicon *lexicons[] = {lexicon};
    check(wid_trials_new(sheets, lexicons, 1, NULL, options, &trials, &error));
    check(wid_fit_new(trials, NULL, options, &fit, &error));
    check(wid_fit_table(fit, "parameters", &table, &error));
    lap("fit", 1);
}

/* Nothing is freed, on either side, so that the times are those of the jobs alone. */
int main(int argc, char **argv) {
    if (argc != 4) {
        fprintf(stderr, "usage: call_times CORPUS TRIALS LEXICON\n");
        return EXIT_FAILURE;
    }
    const char *path = argv[1];
    wid_options *options = NULL;
    check(wid_options_new(&options, &error));
    check(wid_options_set(options, "threads", "1", &error));
    check(wid_options_set(options, "sentences", "yes", &error));
    check(wid_options_set(options, "bootstrap", "100", &error));

    wid_text *text = NULL;
    wid_ngram *model = NULL;
    wid_scanpaths *paths = NULL;
    wid_table *table = NULL;
    start = clock();
    check(wid_text_load(&path, 1, options, &text, &error));
    check(wid_ngram_train(text, options, &model, &error));
    lap("train", 1);
    check(wid_ngram_score(model, text, options, &table, &error));
    lap("score", 1);
    check(wid_simulate_reading(model, NULL, text, options, &paths, &error));
    check(wid_scanpaths_table(paths, "words", options, &table, &error));
    lap("simulate", 1);
    time_fit(argv[2], argv[3], options);
    time_steps(model, text);
    return EXIT_SUCCESS;
}
