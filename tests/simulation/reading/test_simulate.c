#include "measures/kit.h"

#include <stdlib.h>
#include <string.h>

static wid_scanpaths *simulated(const wid_ngram *model, const wid_text *text,
                                const char *settings) {
    wid_scanpaths *paths = NULL;
    ASSERT_OK(wid_simulate_reading(model, NULL, text, test_options(settings), &paths, ERR));
    return paths;
}

static char *simulated_table(const wid_ngram *model, const wid_text *text, const char *name,
                             const char *settings) {
    wid_scanpaths *paths = simulated(model, text, settings);
    char *content = written(table_of(paths, name, ""));
    wid_scanpaths_free(paths);
    return content;
}

static void assert_same_and_free(char *a, char *b) {
    ck_assert(strcmp(a, b) == 0);
    free(a);
    free(b);
}

REPEATED_TEST(threads_change_no_byte, 8) {
    const char *name = (const char *[]){"summary", "fixations", "words", "landing"}[_i / 2];
    wid_ngram *model = grammar_model();
    wid_text *text = grammar_text(300, 1, _i % 2 ? "lines=1" : "");
    assert_same_and_free(simulated_table(model, text, name, "alpha=0.7 readers=9 threads=1"),
                         simulated_table(model, text, name, "alpha=0.7 readers=9 threads=5"));
    wid_text_free(text);
    wid_ngram_free(model);
}

TEST(parts_join_to_the_whole_and_seeds_differ) {
    wid_ngram *model = grammar_model();
    wid_text *text = grammar_text(120, 1, "lines=1");
    char *joined = simulated_table(model, text, "words", "readers=2");
    char *rest = simulated_table(model, text, "words", "readers=3 first_reader=2");
    char *other = simulated_table(model, text, "words", "readers=2 seed=2");
    ck_assert(strcmp(joined, other) != 0);
    const char *rows = strchr(rest, '\n') + 1;
    append_to_string((void *)&joined, rows, (int64_t)strlen(rows));
    assert_same_and_free(joined, simulated_table(model, text, "words", "readers=5"));
    free(rest);
    free(other);
    wid_text_free(text);
    wid_ngram_free(model);
}

TEST(the_summary_needs_no_scanpaths) {
    wid_ngram *model = grammar_model();
    wid_text *text = grammar_text(600, 1, "");
    assert_same_and_free(simulated_table(model, text, "summary", "alpha=0.7"),
                         simulated_table(model, text, "summary", "alpha=0.7 summary_only=1"));
    wid_scanpaths *paths = simulated(model, text, "summary_only=1");
    wid_table *table = NULL;
    ASSERT_FAILS(wid_scanpaths_table(paths, "words", NULL, &table, ERR), WID_ERROR_ARGUMENT,
                 "summary_only");
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_ngram_free(model);
}

TEST(every_table_takes_a_word_of_no_probability_as_unknown) {
    const char *arpa = "\\data\\\nngram 1=3\n\\1-grams:\n-0.3 cat\n-0.3 cot\n-99 cut\n\\end\\\n";
    wid_ngram *model = NULL;
    ASSERT_OK(wid_ngram_parse(arpa, (int64_t)strlen(arpa), NULL, &model, ERR));
    wid_text *text = passage_text("cat cut cot dog cat");
    wid_scanpaths *paths = simulated(model, text, "");
    wid_table *summary = table_of(paths, "summary", ""), *words = table_of(paths, "words", "");
    wid_table *scores = NULL;
    ASSERT_OK(wid_ngram_score(model, text, NULL, &scores, ERR));
    ASSERT_CELLS(scores, "unknown", "0 1 0 1 0");
    ASSERT_CELLS(words, "unknown", "0 1 0 1 0");
    ASSERT_CELLS(summary, "unknown_words", "2");
    wid_table_free(scores);
    wid_table_free(words);
    wid_table_free(summary);
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_ngram_free(model);
}
END_TEST

static double column_mean(const wid_table *table, const char *name) {
    double sum = 0, count = 0;
    for (int64_t row = 0; row < wid_table_row_count(table); row++) {
        double value = wid_table_number(table, name, row);
        sum += isnan(value) ? 0 : value;
        count += !isnan(value);
    }
    return sum / count;
}

TEST(a_hasty_reader_misreads_and_the_tables_agree) {
    wid_ngram *model = grammar_model();
    wid_text *text = grammar_text(900, 1, "");
    wid_scanpaths *paths = simulated(model, text, "alpha=0.4 retina=bLLLb");
    wid_table *words = table_of(paths, "words", ""), *summary = table_of(paths, "summary", "");
    wid_table *all = table_of(paths, "breakdown", "");
    static const char *const PAIRS[][2] = {{"correct", "accuracy"},
                                           {"skipped", "skip_rate"},
                                           {"never_fixated", "never_fixated_rate"},
                                           {"refixated", "refixation_rate"}};
    for (size_t i = 0; i < 4; i++) {
        ck_assert_double_eq_tol(column_mean(words, PAIRS[i][0]),
                                wid_table_number(summary, PAIRS[i][1], 0), 1e-12);
        ck_assert_double_eq_tol(column_mean(words, PAIRS[i][0]),
                                wid_table_number(all, PAIRS[i][1], 0), 1e-12);
    }
    ck_assert_double_eq(wid_table_number(all, "skip_rate_low", 0),
                        wid_table_number(summary, "skip_rate_low", 0));
    int misread = 0;
    for (int64_t row = 0; row < wid_table_row_count(words); row++) {
        const char *identified = wid_table_text(words, "identified", row);
        bool right = identified && strcmp(identified, wid_table_text(words, "word", row)) == 0;
        ck_assert_double_eq(wid_table_number(words, "correct", row), right);
        ck_assert(!identified || wid_table_number(words, "confidence", row) > 0.4);
        misread += identified && !right;
    }
    ck_assert_int_gt(misread, 10);
    wid_table_free(all);
    wid_table_free(words);
    wid_table_free(summary);
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_ngram_free(model);
}

TEST(without_noise_a_replay_aims_at_each_next_fixation) {
    wid_ngram *model = grammar_model();
    wid_text *text = grammar_text(60, 1, "lines=1");
    const char *settings = "noise=0 alpha=0.9 retina=bLLLb readers=2";
    wid_scanpaths *paths = simulated(model, text, settings);
    wid_table *fixations = table_of(paths, "fixations", ""), *replay = NULL;
    ASSERT_OK(wid_replay(model, text, fixations, test_options(settings), &replay, ERR));
    ck_assert_int_eq(wid_table_row_count(replay), wid_table_row_count(fixations));
    for (int64_t row = 0; row < wid_table_row_count(replay); row++) {
        double target = wid_table_number(replay, "target", row);
        bool goes_on = wid_table_number(replay, "fixation", row + 1) > 0;
        ck_assert(goes_on ? target == wid_table_number(replay, "position", row + 1)
                          : isnan(target));
        ck_assert(!goes_on || wid_table_number(replay, "expected_entropy", row) <
                                  wid_table_number(replay, "entropy", row));
    }
    wid_table_free(replay);
    wid_table_free(fixations);
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_ngram_free(model);
}

TEST(words_have_the_models_surprisal_and_split_by_it) {
    wid_ngram *model = grammar_model();
    wid_text *text = passage_text("The old cat saw xqz");
    wid_scanpaths *paths = simulated(model, text, "readers=3");
    wid_table *scores = NULL, *words = table_of(paths, "words", "");
    ASSERT_OK(wid_ngram_score(model, text, NULL, &scores, ERR));
    for (int64_t row = 0; row < 4; row++)
        ck_assert_double_eq_tol(wid_table_number(words, "surprisal", row + 5),
                                wid_table_number(scores, "surprisal", row), 1e-4);
    ASSERT_CELLS(words, "unknown", "0 0 0 0 1 0 0 0 0 1 0 0 0 0 1");
    wid_table *bins = table_of(paths, "breakdown", "by=word,zipf,surprisal zipf_bin=0.5");
    ASSERT_CELLS(bins, "word", "the old cat saw");
    for (int64_t row = 0; row < 4; row++) {
        ck_assert_double_eq(wid_table_number(bins, "zipf", row),
                            floor(2 * wid_table_number(words, "zipf", row)) / 2);
        ck_assert_double_eq(wid_table_number(bins, "surprisal", row),
                            2 * floor(wid_table_number(words, "surprisal", row) / 2));
    }
    wid_table_free(bins);
    wid_table_free(scores);
    wid_table_free(words);
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_ngram_free(model);
}

TEST(monte_carlo_errors_are_binomial) {
    wid_ngram *model = grammar_model();
    wid_text *text = stimuli_text("item,condition,text\n1,a,the strange [cat] saw them\n"
                                  "1,b,the strange [king] saw them\n");
    wid_scanpaths *paths = simulated(model, text, "readers=400");
    wid_table *targets = table_of(paths, "targets", ""),
              *contrasts = table_of(paths, "contrasts", "");
    double rate = wid_table_number(targets, "skip_rate", 0),
           se = wid_table_number(targets, "skip_rate_se", 0);
    ck_assert(rate > 0 && rate < 1);
    ck_assert_double_eq_tol(se, sqrt(rate * (1 - rate) / 399), 1e-4);
    ck_assert_double_eq_tol(wid_table_number(contrasts, "monte_carlo_se", 0),
                            hypot(se, wid_table_number(targets, "skip_rate_se", 1)), 1e-12);
    wid_table_free(contrasts);
    wid_table_free(targets);
    wid_scanpaths_free(paths);
    wid_text_free(text);
    wid_ngram_free(model);
}

REPEATED_TEST(doubtful_stimuli_are_refused, 4) {
    static const char *const CASES[][2] = {
        {"text\nthe old [xqz] saw a dog\n", "(xqz)"},
        {"text\nil était une fois\n", "allow_unknown"},
        {"text,preview\nthe old [cat] saw,king\n", "as many words and letters"},
        {"text,preview\nthe old [cat] saw,Cat\nthe old [cat] saw,car\n",
         "passage 1: Mr. Chips takes no previews"}};
    wid_ngram *model = grammar_model();
    wid_text *text = stimuli_text(CASES[_i][0]);
    wid_scanpaths *paths = NULL;
    ASSERT_FAILS(wid_simulate_reading(model, NULL, text, NULL, &paths, ERR), WID_ERROR_INPUT,
                 CASES[_i][1]);
    ASSERT_FAILS(wid_simulate_reading(NULL, NULL, text, NULL, &paths, ERR), WID_ERROR_ARGUMENT,
                 "needs");
    if (_i < 2)
        wid_scanpaths_free(simulated(model, text, "allow_unknown=1 allow_unknown_targets=1"));
    wid_text_free(text);
    wid_ngram_free(model);
}

TEST(a_row_of_the_study_is_that_reading) {
    wid_text *corpus = grammar_text(1200, 99, "lines=1"), *start = grammar_text(600, 99, "");
    wid_table *study = NULL, *again = NULL;
    ASSERT_OK(wid_study(corpus, test_options("words=600 threads=3"), &study, ERR));
    ck_assert_int_eq(wid_table_row_count(study), 24);
    ck_assert_str_eq(wid_table_text(study, "text", 12), "generated");
    ck_assert_double_eq(wid_table_number(study, "order", 11), 2);
    ck_assert_double_eq(wid_table_number(study, "alpha", 11), 0.9);
    wid_ngram *model = grammar_model();
    wid_scanpaths *paths = simulated(model, start, "alpha=0.9");
    wid_table *summary = table_of(paths, "summary", "");
    ck_assert_double_eq(wid_table_number(study, "mean_forward_saccade_low", 11),
                        wid_table_number(summary, "mean_forward_saccade_low", 0));
    ASSERT_OK(wid_study(corpus, test_options("words=600 threads=1"), &again, ERR));
    assert_same_and_free(written(study), written(again));

    ASSERT_OK(wid_study(start, test_options("words=700 alpha=0.5"), &study, ERR));
    ASSERT_CELLS(study, "words", "600 600 700 700");
    ck_assert_ptr_nonnull(strstr(wid_table_note(study, 0), "only 600 words"));
    ASSERT_FAILS(wid_study(NULL, NULL, &again, ERR), WID_ERROR_ARGUMENT, "needs");
    wid_table_free(study);
    wid_table_free(summary);
    wid_scanpaths_free(paths);
    wid_ngram_free(model);
    wid_text_free(start);
    wid_text_free(corpus);
}

typedef struct {
    wid_ngram *model;
    wid_text *text;
} materials;

static int32_t discard(void *user, const char *bytes, int64_t size) {
    (void)user, (void)bytes, (void)size;
    return 0;
}

static wid_status simulate_and_tabulate(void *subject, wid_options *options, wid_error **error) {
    static const char *const NAMES[] = {"summary", "fixations", "words", "targets", "contrasts"};
    const materials *with = subject;
    wid_scanpaths *paths = NULL;
    wid_status status = wid_simulate_reading(with->model, NULL, with->text, options, &paths, error);
    for (size_t i = 0; status == WID_OK && i < sizeof NAMES / sizeof *NAMES; i++) {
        wid_table *table = NULL;
        status = wid_scanpaths_table(paths, NAMES[i], options, &table, error);
        wid_table_free(table);
    }
    if (status == WID_OK)
        status = wid_scanpaths_draw(paths, discard, NULL, options, error);
    wid_scanpaths_free(paths);
    return status;
}

static wid_status break_down(void *subject, wid_options *options, wid_error **error) {
    wid_table *table = NULL;
    wid_status status = wid_scanpaths_table(subject, "landing", options, &table, error);
    wid_table_free(table);
    return status;
}

static wid_status run_study(void *subject, wid_options *options, wid_error **error) {
    wid_table *table = NULL;
    wid_status status = wid_study(subject, options, &table, error);
    wid_table_free(table);
    return status;
}

TEST(every_job_survives_faults) {
    materials with = {grammar_model(),
                      stimuli_text("item,condition,preview,text\n1,a,car,the odd [car] sat\n"
                                   "1,b,,the old [kind] sat\n")};
    assert_survives_faults(simulate_and_tabulate, &with,
                           "alpha=0.4 retina=L readers=2 threads=1 memory=4 exclude_punctuated=1");
    wid_scanpaths *paths = simulated(with.model, with.text, "retina=L");
    assert_survives_faults(break_down, paths, "by=condition,zipf,surprisal,word");
    wid_text *corpus = grammar_text(12, 1, "lines=1");
    assert_survives_faults(run_study, corpus, "words=6 alpha=0.9 threads=1 memory=4");
    wid_text_free(corpus);
    wid_scanpaths_free(paths);
    wid_text_free(with.text);
    wid_ngram_free(with.model);
}
