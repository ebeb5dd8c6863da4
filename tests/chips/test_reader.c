/* The reader as a step machine: its caches, its memory, its limits and its refusals. */
#include "prose.h"
#include "ranges.h"

#include "chips/reader.h"

#include <math.h>

static wid_chips *reader_on(const wid_ngram *model, const wid_passage *passage,
                            const char *settings) {
    wid_chips *reader = NULL;
    ASSERT_OK(wid_chips_new(model, test_options(settings), &reader, ERR));
    ASSERT_OK(wid_chips_begin(reader, passage, ERR));
    return reader;
}

static uint64_t digest_of(wid_chips *reader, const wid_passage *passage) {
    uint64_t digest = 0;
    ASSERT_OK(wid_chips_begin(reader, passage, ERR));
    ASSERT_OK(prose_read(reader, &digest, ERR));
    return digest;
}

/* The handles are freed at once, since the reader must keep them alive. */
static wid_chips *prose_reader(int order, int word_count, const char *settings) {
    wid_ngram *model = prose_model(order, 12);
    wid_passage *passage = prose_passage((prose_recipe){2, word_count, 12, 9});
    wid_chips *reader = reader_on(model, passage, settings);
    wid_ngram_free(model);
    wid_passage_free(passage);
    return reader;
}

static wid_chips *tiny_reader(const char *text, const char *settings) {
    static const char *const words[] = {"cat", "cab", "a"};
    static const double counts[] = {9, 1, 5};
    wid_lexicon *lexicon = NULL;
    wid_ngram *model = NULL;
    wid_passage *passage = NULL;
    ASSERT_OK(wid_lexicon_from_arrays(words, counts, 3, NULL, &lexicon, ERR));
    ASSERT_OK(wid_ngram_from_lexicon(lexicon, &model, ERR));
    ASSERT_OK(wid_passage_new(text, NULL, &passage, ERR));
    wid_chips *reader = reader_on(model, passage, settings);
    wid_lexicon_free(lexicon);
    wid_ngram_free(model);
    wid_passage_free(passage);
    return reader;
}

REPEATED_TEST(a_cache_that_keeps_filling_up_changes_no_bit, 3) {
    wid_chips *roomy = prose_reader(_i + 1, 1000, "alpha=0.9 memory=1000000");
    wid_chips *cramped = prose_reader(_i + 1, 1000, "alpha=0.9 memory=1");
    cramped->budget = 200000;
    uint64_t digests[2];
    ASSERT_OK(prose_read(roomy, &digests[0], ERR));
    ASSERT_OK(prose_read(cramped, &digests[1], ERR));
    ck_assert_uint_eq(digests[0], digests[1]);
    ck_assert_uint_gt(cache_size(&roomy->store), 2 * cramped->budget);
    ck_assert_uint_lt(cache_size(&cramped->store), cache_size(&roomy->store));
    wid_chips_free(roomy);
    wid_chips_free(cramped);
}
END_TEST

REPEATED_TEST(earlier_passages_and_their_unknown_words_change_no_bit, 3) {
    enum { PASSAGES = 4 };
    static const prose_recipe recipes[PASSAGES] = {
        {2, 60, 12, 5}, {3, 60, 12, 0}, {4, 1200, 12, 3}, {5, 60, 12, 4}};
    buffer all = {0};
    for (int i = 0; i < PASSAGES; i++) {
        buffer one = prose_write(recipes[i]);
        ASSERT_OK(buffer_format(&all, ERR, "%s\n\n", one.items));
        memory_free(one.items);
    }
    wid_text *text = NULL;
    ASSERT_OK(wid_text_parse(all.items, (int64_t)all.count, NULL, &text, ERR));
    memory_free(all.items);
    wid_chips *veteran = prose_reader(_i + 1, 100, "alpha=0.9");
    for (int i = 0; i < 2 * PASSAGES; i++) {
        wid_passage *passage = NULL;
        ASSERT_OK(wid_text_passage(text, i % PASSAGES, &passage, ERR));
        wid_chips *novice = reader_on(veteran->priors.model, passage, "alpha=0.9");
        ck_assert_uint_eq(digest_of(veteran, passage), digest_of(novice, passage));
        wid_chips_free(novice);
        wid_passage_free(passage);
    }
    wid_chips_free(veteran);
    wid_text_free(text);
}
END_TEST

/* With 1 MB, not all that could be prepared fits, and the reading needs more. */
REPEATED_TEST(a_prepared_reader_reads_the_same_and_allocates_only_if_it_must, 2) {
    wid_chips *plain = prose_reader(2, 300, "alpha=0.8");
    wid_chips *prepared = prose_reader(2, 300, _i ? "alpha=0.8 memory=1" : "alpha=0.8");
    ASSERT_OK(wid_chips_prepare(prepared, ERR));
    uint64_t digests[2];
    size_t before = test_allocation_count();
    ASSERT_OK(prose_read(prepared, &digests[0], ERR));
    ck_assert_int_eq(test_allocation_count() > before, _i);
    ASSERT_OK(prose_read(plain, &digests[1], ERR));
    ck_assert_uint_eq(digests[0], digests[1]);

    wid_passage *later = prose_passage((prose_recipe){3, 100, 12, 0});
    ck_assert_uint_eq(digest_of(prepared, later), digest_of(plain, later));
    wid_passage_free(later);
    wid_chips_free(plain);
    wid_chips_free(prepared);
}
END_TEST

TEST(the_belief_alone_splits_no_pattern) {
    wid_chips *reader = prose_reader(2, 50, "");
    double bits = 0;
    ASSERT_OK(wid_chips_fixate(reader, -20, ERR));
    ASSERT_OK(wid_chips_entropy(reader, &bits, ERR));
    ck_assert_double_gt(bits, 1);
    const pattern_landings *landings = reader->word.seen->landings;
    for (uint32_t i = ALL_ALIKE + 1; i < landings->partition_count; i++)
        ck_assert_ptr_null(landings->partitions[i].groups);
    wid_chips_free(reader);
}
END_TEST

TEST(a_step_that_needs_more_than_the_memory_gets_it) {
    wid_chips *roomy = prose_reader(3, 40, "alpha=0.6 retina=LLLLL");
    wid_chips *cramped = prose_reader(3, 40, "alpha=0.6 retina=LLLLL memory=1");
    cramped->budget = 0;
    uint64_t digests[2];
    ASSERT_OK(prose_read(roomy, &digests[0], ERR));
    ASSERT_OK(prose_read(cramped, &digests[1], ERR));
    ck_assert_uint_eq(digests[0], digests[1]);
    wid_chips_free(roomy);
    wid_chips_free(cramped);
}
END_TEST

REPEATED_TEST(sifting_the_endings_changes_no_bit, 2) {
    uint64_t digests[2];
    for (int sifts = 0; sifts < 2; sifts++) {
        wid_chips *reader = prose_reader(2 + _i, 200, "alpha=0.4");
        reader->prefixes.many_endings = sifts ? 0 : SIZE_MAX;
        ASSERT_OK(prose_read(reader, &digests[sifts], ERR));
        wid_chips_free(reader);
    }
    ck_assert_uint_eq(digests[0], digests[1]);
}
END_TEST

/* Asking for an expected entropy makes every gain exact. Outside the tiny languages that can be
 * enumerated, this is what shows that the bounds hold. */
REPEATED_TEST(the_target_that_bounds_give_is_the_best_by_exact_gains, 3) {
    static const char *const settings[] = {"alpha=0.5", "alpha=0.6 retina=bbLLLxxLLbb",
                                           "alpha=0.4 lookback=1"};
    wid_chips *reader = prose_reader(3, 60, settings[_i]);
    int pooled = 0;
    random_stream random = random_open(1, RANDOM_MOTOR, 0, 0);
    for (int64_t eye = 0, target = 0; !wid_chips_finished(reader);
         eye = motor_land(chips_motor(reader), eye, target, &random)) {
        ASSERT_OK(wid_chips_fixate(reader, eye, ERR));
        ASSERT_OK(wid_chips_plan(reader, &target, ERR));
        if (wid_chips_finished(reader) || reader->word.single)
            continue;
        static planner bounded;
        bounded = reader->plan;
        double own = 0, other = 0;
        ASSERT_OK(wid_chips_expected_entropy(reader, target, &own, ERR));
        for (int64_t near = target - 3; near <= target + 3; near++) {
            ASSERT_OK(wid_chips_expected_entropy(reader, near, &other, ERR));
            ck_assert_double_le(own, other + 2e-9 * reader->plan.entropy);
        }
        for (size_t i = 0; i < bounded.landings.count; i++) {
            ck_assert_double_ge(reader->plan.gains[i], bounded.gains[i] - 1e-11);
            ck_assert_double_le(reader->plan.gains[i], bounded.gains[i] + bounded.slack[i] + 1e-11);
        }
        pooled += assert_ranges_hold(reader, (faintness){3e-3, 1e-4}, 2, 1e-11);
    }
    ck_assert_int_gt(pooled, 0);
    wid_chips_free(reader);
}
END_TEST

/* Far into unseen text the chain of weights underflows a double, and outgrows the lattice. */
TEST(a_long_unseen_stretch_gives_the_same_belief_in_less_memory) {
    double bits[2][2];
    double probabilities[2][2];
    for (int i = 0; i < 2; i++) {
        wid_chips *reader = prose_reader(2, 200, "");
        if (i == 1)
            reader->prefixes.usual_endings = 10000;
        ASSERT_OK(wid_chips_fixate(reader, 0, ERR));
        for (int word = 0; word < 30; word++)
            ASSERT_OK(wid_chips_accept(reader, ERR));
        ASSERT_OK(wid_chips_look_ahead(reader, 45, &bits[i][0], &probabilities[i][0], ERR));
        ck_assert_int_eq(reader->prefixes.spans.items[0].has_endings, i == 0);
        ASSERT_OK(wid_chips_fixate(reader, 20, ERR));
        ASSERT_OK(wid_chips_look_ahead(reader, 45, &bits[i][1], &probabilities[i][1], ERR));
        wid_chips_free(reader);
    }
    ck_assert_mem_eq(bits[0], bits[1], sizeof bits[0]);
    ck_assert_mem_eq(probabilities[0], probabilities[1], sizeof probabilities[0]);
}
END_TEST

TEST(a_criterion_too_low_to_need_a_look_ends_in_an_error_and_a_usable_reader) {
    wid_chips *reader = prose_reader(1, 5000, "alpha=0.001");
    ASSERT_FAILS(wid_chips_fixate(reader, 0, ERR), WID_ERROR_LIMIT, "raise the option `alpha`");
    chips_set_alpha(reader, 1);
    ck_assert_uint_ne(digest_of(reader, reader->priors.passage), 0);
    ck_assert_uint_eq(reader->identified.count, 5000);
    wid_chips_free(reader);
}
END_TEST

static int32_t cancel_at_zero(void *countdown) {
    return --*(int *)countdown == 0;
}

/* The first plan follows words that were taken unseen, and is long enough to be asked many times.
 */
TEST(a_plan_can_be_cancelled_anywhere_and_made_again) {
    double wanted = 0, bits = 0;
    int cancelled = 0;
    for (int first = 0;; first = 2 * first + 1) {
        wid_chips *reader = prose_reader(3, 30, "retina=LLLLL");
        ASSERT_OK(wid_chips_fixate(reader, -10, ERR));
        ASSERT_OK(wid_chips_accept(reader, ERR));
        ASSERT_OK(wid_chips_accept(reader, ERR));
        int countdown = first;
        wid_chips_set_cancel(reader, cancel_at_zero, &countdown);
        wid_status status = wid_chips_expected_entropy(reader, 3, &bits, NULL);
        ASSERT_OK(wid_chips_expected_entropy(reader, 3, first ? &bits : &wanted, ERR));
        wid_chips_free(reader);
        ck_assert(bits == wanted);
        if (first > 0 && status == WID_OK)
            break;
        cancelled += status == WID_ERROR_CANCELLED;
    }
    ck_assert_int_gt(cancelled, 1);
}
END_TEST

REPEATED_TEST(a_word_needs_more_than_alpha_not_just_as_much, 2) {
    wid_chips *reader =
        tiny_reader("cab a", _i ? "alpha=0.899999 retina=LLL" : "alpha=0.9 retina=LLL");
    ASSERT_OK(wid_chips_fixate(reader, 0, ERR));
    ck_assert_int_eq(wid_chips_focus(reader) > 0, _i);
    wid_chips_free(reader);
}
END_TEST

TEST(any_position_is_acceptable_before_and_after_the_end) {
    wid_chips *reader = tiny_reader("cat a cab", "");
    int64_t target = 0;
    double bits = 0;
    ASSERT_OK(wid_chips_fixate(reader, INT64_MIN, ERR));
    ASSERT_OK(wid_chips_plan(reader, &target, ERR));
    ck_assert(target < 0 && target > -FARTHEST_POSITION / 5);
    ASSERT_OK(wid_chips_fixate(reader, INT64_MAX, ERR));
    ASSERT_OK(wid_chips_plan(reader, &target, ERR));
    ck_assert(target > 0 && target < FARTHEST_POSITION / 5);
    ASSERT_OK(wid_chips_expected_entropy(reader, INT64_MIN, &bits, ERR));
    ck_assert_double_eq_tol(bits, 0.6 * log2(1 / 0.6) + log2(15) / 15 + log2(3) / 3, 1e-6);

    ASSERT_OK(wid_chips_fixate(reader, 4, ERR));
    ck_assert_int_eq(wid_chips_finished(reader), 1);
    ASSERT_OK(wid_chips_fixate(reader, 500, ERR));
    ASSERT_OK(wid_chips_accept(reader, ERR));
    ASSERT_OK(wid_chips_plan(reader, &target, ERR));
    ASSERT_OK(wid_chips_entropy(reader, &bits, ERR));
    ck_assert(target == 500 && bits == 0 && wid_chips_focus(reader) == 10);
    wid_table *table = NULL;
    for (int i = 0; i < 2; i++) {
        ASSERT_OK(wid_chips_table(reader, i ? "candidates" : "landings", &table, ERR));
        ck_assert_int_eq(wid_table_row_count(table), 0);
        wid_table_free(table);
    }
    wid_chips_free(reader);
}
END_TEST

TEST(calls_out_of_turn_and_bad_options_name_the_cause) {
    wid_chips *reader = tiny_reader("cat a cab", "retina=LLLLL");
    const wid_ngram *model = reader->priors.model;
    wid_chips *other = NULL;
    int64_t target = 0;
    double bits = 0;
    ASSERT_FAILS(wid_chips_plan(reader, &target, ERR), WID_ERROR_ARGUMENT, "first fixation");
    ASSERT_OK(wid_chips_fixate(reader, 1, ERR));
    ASSERT_FAILS(wid_chips_look_ahead(reader, 0, &bits, &bits, ERR), WID_ERROR_ARGUMENT,
                 "does not begin after");
    static const char *const faults[][2] = {{"retina=LL", "odd length"},
                                            {"retina=bbb", "needs an L"},
                                            {"retina=LlL", "only L, b and x"},
                                            {"alpha=0", "above 0"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        ASSERT_FAILS(wid_chips_new(model, test_options(faults[i][0]), &other, ERR),
                     WID_ERROR_ARGUMENT, faults[i][1]);
    ASSERT_OK(wid_chips_new(model, NULL, &other, ERR));
    ASSERT_FAILS(wid_chips_fixate(other, 0, ERR), WID_ERROR_ARGUMENT, "no passage");
    ck_assert(wid_chips_finished(other) == 0 && wid_chips_focus(other) == -1);
    wid_chips_free(other);
    wid_chips_free(reader);
}
END_TEST

static wid_status use_reader(wid_chips *reader, const wid_passage *passage, wid_error **error) {
    static const char *const names[] = {"candidates", "identified", "landings"};
    TRY(wid_chips_begin(reader, passage, error));
    TRY(wid_chips_prepare(reader, error));
    TRY(wid_chips_fixate(reader, 0, error));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        wid_table *table = NULL;
        TRY(wid_chips_table(reader, names[i], &table, error));
        wid_table_free(table);
    }
    return WID_OK;
}

static wid_status make_and_use_reader(void *subject, wid_options *options, wid_error **error) {
    const context *priors = subject;
    wid_chips *reader = NULL;
    TRY(wid_chips_new(priors->model, options, &reader, error));
    wid_status status = use_reader(reader, priors->passage, error);
    if (status != WID_OK)
        ASSERT_OK(use_reader(reader, priors->passage, ERR));
    wid_chips_free(reader);
    return status;
}

TEST(survives_failed_allocations) {
    wid_chips *reader = tiny_reader("cat dog a cab", "");
    assert_survives_faults(make_and_use_reader, &reader->priors, "memory=1 retina=LLLLLLL");
    wid_chips_free(reader);
}
END_TEST
