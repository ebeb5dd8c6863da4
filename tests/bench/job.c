/* Does the job of one of the command's verbs through the C interface. Its twins are job.py and
 * job.R.
 *
 *     job VERB [ROLE=FILE...] [table=NAME] -- [OPTION=VALUE...]
 *
 * Prints the processor seconds of loading and of the job, the job's elapsed seconds, and the rows
 * of its result. Nothing is freed. */
#include "bench.h"

static char **arguments;
static wid_options *options;

static wid_ngram *model;
static wid_lexicon *lexicon;
static wid_text *text;
static wid_passage **passages;
static wid_acuity *acuity;
static wid_trials *trials;
static wid_table *areas, *fixations, *list, *confusion;

static wid_scanpaths *paths;
static wid_table *result;
static int64_t steps;

static const char *given(const char *role) {
    size_t length = strlen(role);
    for (char **each = arguments; *each; each++)
        if (strncmp(*each, role, length) == 0 && (*each)[length] == '=')
            return *each + length + 1;
    return NULL;
}

static wid_table *sheet_if_given(const char *role) {
    return given(role) ? sheet(given(role)) : NULL;
}

static void load_passages(const char *path) {
    check(wid_text_load(&path, 1, options, &text, &error));
    passages = (wid_passage **)calloc((size_t)wid_text_passage_count(text), sizeof(wid_passage *));
    check(passages ? WID_OK : WID_ERROR_MEMORY);
    for (int64_t index = 0; index < wid_text_passage_count(text); index++)
        check(wid_text_passage(text, index, &passages[index], &error));
}

static void load_text(void) {
    const char *path = given("text"), *report = given("areas");
    if (path)
        check(wid_text_load(&path, 1, options, &text, &error));
    if (given("passages"))
        load_passages(given("passages"));
    if (given("stimuli"))
        check(wid_text_from_stimuli(sheet(given("stimuli")), options, &text, &error));
    if (report) {
        check(wid_boxes_load(&report, 1, options, &areas, &error));
        check(wid_text_from_boxes(areas, options, &text, &error));
    }
}

static void load_language(void) {
    if (given("lexicon"))
        check(wid_lexicon_load(given("lexicon"), options, &lexicon, &error));
    if (given("model"))
        check(wid_ngram_load(given("model"), options, &model, &error));
    else if (lexicon && text)
        check(wid_ngram_from_lexicon(lexicon, &model, &error));
    if (given("extend")) {
        check(wid_lexicon_load(given("extend"), options, &lexicon, &error));
        check(wid_ngram_extend(model, lexicon, options, &model, &error));
    }
    if (given("predictions"))
        check(wid_text_with_predictions(text, model, sheet(given("predictions")), options, &text,
                                        &error));
}

static void load(void) {
    load_text();
    load_language();
    if (given("trials"))
        check(wid_trials_new((const wid_table *[]){sheet(given("trials"))},
                             (const wid_lexicon *[]){lexicon}, 1, NULL, options, &trials, &error));
    check(wid_acuity_new(options, &acuity, &error));
    fixations = sheet_if_given("fixations");
    list = given("design") ? sheet(given("design")) : sheet_if_given("list");
    confusion = sheet_if_given("confusion");
}

static wid_status run_train(void) {
    check(wid_ngram_train_files((const char *[]){given("corpus")}, 1, options, &model, &error));
    return wid_ngram_save(model, given("output"), options, &error);
}

static wid_status run_score(void) {
    return wid_ngram_score(model, text, options, &result, &error);
}

static wid_status run_next(void) {
    return wid_ngram_predict(model, "", &result, &error);
}

static wid_status run_generate(void) {
    return wid_ngram_generate(model, options, &text, &error);
}

/* Without a table this is the reading alone. */
static wid_status run_read(void) {
    check(wid_simulate_reading(model, NULL, text, options, &paths, &error));
    return given("table") ? wid_scanpaths_table(paths, given("table"), options, &result, &error)
                          : WID_OK;
}

static wid_status run_study(void) {
    return wid_study(text, options, &result, &error);
}

static wid_status run_replay(void) {
    return wid_replay(model, text, fixations, options, &result, &error);
}

static wid_scanpaths *people(void) {
    check(wid_scanpaths_from_fixations(fixations, areas, text, model, options, &paths, &error));
    return paths;
}

static int32_t discard(void *user, const char *bytes, int64_t size) {
    (void)user, (void)bytes, (void)size;
    return 0;
}

static wid_status run_measure(void) {
    if (strcmp(given("table"), "picture") == 0)
        return wid_scanpaths_draw(people(), discard, NULL, options, &error);
    return wid_scanpaths_table(people(), given("table"), options, &result, &error);
}

static wid_status run_follow(void) {
    return wid_scanpaths_follow(people(), "words", options, &result, &error);
}

static wid_status run_likelihood(void) {
    return wid_likelihood(people(), NULL, given("table"), options, &result, &error);
}

static wid_status run_reading_power(void) {
    return wid_reading_power(model, NULL, text, "power", options, &result, &error);
}

static wid_status run_summarise_power(void) {
    return wid_summarise_power(sheet(given("experiments")), options, &result, &error);
}

static wid_status run_calibrate(void) {
    wid_table *fit = NULL;
    return wid_calibrate(people(), NULL, options, &result, &fit, &error);
}

static wid_status run_fit(void) {
    wid_fit *fit = NULL;
    check(wid_fit_run(trials, confusion, options, &fit, &error));
    return wid_fit_table(fit, "models", &result, &error);
}

static wid_status run_predict(void) {
    return wid_acuity_predict(acuity, lexicon, list, "words", options, &result, &error);
}

static wid_status run_compare(void) {
    return wid_acuity_compare(acuity, trials, "fixations", options, &result, &error);
}

static wid_status run_confusion(void) {
    wid_fit *fit = NULL;
    check(wid_options_set(options, "outcome", "response", &error));
    check(wid_fit_run(trials, NULL, options, &fit, &error));
    check(wid_fit_model(fit, NULL, NULL, &acuity, &error));
    return wid_confusion_learn(acuity, trials, options, &result, &error);
}

static wid_status run_acuity(void) {
    if (confusion)
        check(wid_acuity_with_confusion(acuity, confusion, options, &acuity, &error));
    return wid_acuity_table(acuity, given("table"), &result, &error);
}

static wid_status run_simulate(void) {
    return wid_simulate_trials(acuity, lexicon, list, options, &result, &error);
}

static wid_status run_power(void) {
    wid_power *power = NULL;
    check(wid_power_run(acuity, lexicon, list, options, &power, &error));
    return wid_power_table(power, "summary", &result, &error);
}

static wid_status run_sample(void) {
    wid_sampling *sampling = NULL;
    check(wid_sampling_run(acuity, lexicon, list, options, &sampling, &error));
    return wid_sampling_table(sampling, "words", &result, &error);
}

static wid_status run_lexical(void) {
    return wid_lexicon_statistics(lexicon, list, "words", options, &result, &error);
}

static wid_status run_step_chips(void) {
    wid_chips *reader = NULL;
    check(wid_chips_new(model, NULL, &reader, &error));
    for (int64_t index = 0; index < wid_text_passage_count(text); index++) {
        check(wid_chips_begin(reader, passages[index], &error));
        for (int64_t eye = 0; !wid_chips_finished(reader); steps++) {
            check(wid_chips_fixate(reader, eye, &error));
            check(wid_chips_plan(reader, &eye, &error));
        }
    }
    return WID_OK;
}

static wid_status run_step_timed(void) {
    wid_timed *reader = NULL;
    double duration = 0;
    check(wid_timed_new(model, NULL, NULL, NULL, NULL, &reader, &error));
    for (int64_t index = 0; index < wid_text_passage_count(text); index++) {
        check(wid_timed_begin(reader, passages[index], &error));
        for (int64_t eye = 0; !wid_timed_finished(reader); steps++)
            check(wid_timed_fixate(reader, eye, &duration, &eye, &error));
    }
    return WID_OK;
}

static const struct {
    const char *verb;
    wid_status (*run)(void);
} JOBS[] = {
    {"train", run_train},
    {"score", run_score},
    {"next", run_next},
    {"generate", run_generate},
    {"read", run_read},
    {"study", run_study},
    {"replay", run_replay},
    {"measure", run_measure},
    {"follow", run_follow},
    {"likelihood", run_likelihood},
    {"calibrate", run_calibrate},
    {"reading-power", run_reading_power},
    {"summarise-power", run_summarise_power},
    {"fit", run_fit},
    {"predict", run_predict},
    {"compare", run_compare},
    {"confusion", run_confusion},
    {"acuity", run_acuity},
    {"simulate", run_simulate},
    {"power", run_power},
    {"sample", run_sample},
    {"lexical", run_lexical},
    {"step_chips", run_step_chips},
    {"step_timed", run_step_timed},
};

static void time_job(wid_status (*run)(void)) {
    double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    load();
    double loaded = seconds_on(CLOCK_PROCESS_CPUTIME_ID), began = seconds_now();
    check(run());
    printf("%.6f %.6f %.6f %lld\n", loaded - start, seconds_on(CLOCK_PROCESS_CPUTIME_ID) - loaded,
           seconds_now() - began, (long long)(result ? wid_table_row_count(result) : steps));
}

int main(int argc, char **argv) {
    int dashes = 2;
    while (dashes < argc && strcmp(argv[dashes], "--") != 0)
        dashes++;
    for (size_t i = 0; dashes < argc && i < sizeof JOBS / sizeof *JOBS; i++)
        if (strcmp(JOBS[i].verb, argv[1]) == 0) {
            argv[dashes] = NULL;
            arguments = argv + 2;
            options = options_from(argv + dashes + 1);
            time_job(JOBS[i].run);
            return 0;
        }
    fputs("usage: job VERB [ROLE=FILE...] [table=NAME] -- [OPTION=VALUE...]\n", stderr);
    return 2;
}
