/* The reader's life and its public steps. */
#include "chips/reader.h"

enum { MEGABYTE = 1 << 20, USUAL_MEGABYTES = 128 };

/* A large lexicon has large patterns. */
static int64_t default_megabytes(const wid_ngram *model) {
    return USUAL_MEGABYTES + MIN(model->lexicon->size / 900, 160);
}

static wid_status make_parts(wid_chips *reader, const wid_options *options, wid_error **error) {
    const context *priors = &reader->priors;
    TRY(linear_model_init(&reader->linear, priors->model, error));
    TRY(pattern_finder_init(&reader->patterns, priors, &reader->eye_shape, &reader->store, error));
    reader->split = (splitter){.eye = &reader->eye_shape,
                               .store = &reader->store,
                               .watch = &reader->watch,
                               .kernels = vector_kernels_for_cpu()};
    TRY(believer_init(&reader->beliefs, &reader->linear, priors, &reader->split, error));
    TRY(lattice_init(&reader->prefixes, &reader->input, &reader->patterns, &reader->linear,
                     &reader->watch, error));
    TRY(posterior_init(&reader->word, &reader->prefixes, &reader->beliefs, error));
    reader->chooser =
        (focus_chooser){.word = &reader->word, .linear = &reader->linear, .watch = &reader->watch};
    return planner_init(&reader->plan, &reader->word, options, error);
}

static wid_status set_up(wid_chips *reader, const wid_ngram *model, const wid_options *options,
                         wid_error **error) {
    uint64_t asked =
        (uint64_t)option_integer_or(options, OPTION_MEMORY, default_megabytes(model)) * MEGABYTE;
    reader->budget = (size_t)MIN(asked, PTRDIFF_MAX);
    reader->alpha = option_real_or(options, OPTION_ALPHA, 1);
    if (reader->alpha == 0)
        return FAIL(error, WID_ERROR_ARGUMENT, "the option `alpha` must be above 0");
    TRY(retina_parse(&reader->eye_shape, option_text(options, OPTION_RETINA), error));
    context_init(&reader->priors, model);
    return make_parts(reader, options, error);
}

wid_status wid_chips_new(const wid_ngram *model, const wid_options *options, wid_chips **reader,
                         wid_error **error) {
    REQUIRE(model && reader, error);
    *reader = NULL;
    wid_chips *made = NEW(wid_chips, 1);
    TRY_ALLOC(made, error);
    wid_status status = set_up(made, model, options, error);
    if (status == WID_OK)
        *reader = made;
    else
        wid_chips_free(made);
    return status;
}

void wid_chips_free(wid_chips *reader) {
    if (!reader)
        return;
    planner_free(&reader->plan);
    posterior_free(&reader->word);
    lattice_free(&reader->prefixes);
    believer_free(&reader->beliefs);
    splitter_free(&reader->split);
    pattern_finder_free(&reader->patterns);
    cache_free(&reader->store);
    visual_input_free(&reader->input);
    linear_model_free(&reader->linear);
    context_free(&reader->priors);
    memory_free(reader->identified.items);
    memory_free(reader);
}

void wid_chips_set_cancel(wid_chips *reader, wid_cancel_fn cancel, void *user) {
    if (reader)
        reader->watch = (interrupt){cancel, user, 0};
}

static wid_status enter_passage(wid_chips *reader, const wid_passage *passage, wid_error **error) {
    TRY(context_begin(&reader->priors, passage, error));
    TRY(visual_input_begin(&reader->input, &reader->priors, error));
    TRY(pattern_finder_begin(&reader->patterns, error));
    size_t word_count = reader->priors.words.size;
    TRY(splitter_reserve(&reader->split, word_count, error));
    TRY(believer_reserve(&reader->beliefs, word_count, error));
    TRY(lattice_reserve(&reader->prefixes, word_count, error));
    TRY(posterior_reserve(&reader->word, word_count, error));
    return lookback_reserve(&reader->plan.lookback, word_count, error);
}

wid_status wid_chips_begin(wid_chips *reader, const wid_passage *passage, wid_error **error) {
    REQUIRE(reader && passage, error);
    reader->has_passage = false;
    reader->identified.count = 0;
    TRY(enter_passage(reader, passage, error));
    TRY(ARRAY_RESERVE(reader->identified, passage->word_count + passage->word_count / 8, error));
    lattice_restart(&reader->prefixes, 0);
    reader->has_passage = true;
    reader->fixations = 0;
    reader->frontier = -1;
    reader->focus = 0;
    reader->reached = HAS_FOCUS;
    return WID_OK;
}

wid_status reader_require_passage(const wid_chips *reader, wid_error **error) {
    if (!reader->has_passage)
        return FAIL(error, WID_ERROR_ARGUMENT, "the reader has no passage; begin one first");
    return WID_OK;
}

void reader_clear_cache(wid_chips *reader) {
    cache_clear(&reader->store, reader->budget);
    pattern_finder_forget(&reader->patterns);
    reader->reached = MIN(reader->reached, HAS_FOCUS);
}

static int64_t within_bounds(int64_t position) {
    return MAX(-FARTHEST_POSITION, MIN(position, FARTHEST_POSITION));
}

wid_status wid_chips_fixate(wid_chips *reader, int64_t position, wid_error **error) {
    REQUIRE(reader, error);
    TRY(reader_require_passage(reader, error));
    reader->eye = within_bounds(position);
    reader->fixations += reader->fixations < UINT32_MAX;
    int32_t changed = visual_input_add_fixation(&reader->input, &reader->eye_shape, reader->eye);
    if (changed != INT32_MAX) {
        pattern_finder_forget(&reader->patterns);
        reader->chooser.share = 0;
        reader->reached = MIN(reader->reached, HAS_FOCUS);
        if (reader->prefixes.spans.count > 0)
            TRY(lattice_reconsider(&reader->prefixes, changed, error));
    }
    return reader_identify(reader, false, error);
}

wid_status wid_chips_accept(wid_chips *reader, wid_error **error) {
    REQUIRE(reader, error);
    TRY(reader_require_passage(reader, error));
    return reader_identify(reader, true, error);
}

wid_status chips_resume_at(wid_chips *reader, size_t word, wid_error **error) {
    TRY(reader_require_passage(reader, error));
    lattice_restart(&reader->prefixes, word);
    reader->focus = reader->prefixes.root;
    reader->frontier = reader->focus - 1;
    reader->reached = HAS_FOCUS;
    return reader_identify(reader, false, error);
}

int32_t wid_chips_finished(const wid_chips *reader) {
    return reader ? reader->has_passage && reader_finished(reader) : -1;
}

int64_t wid_chips_focus(const wid_chips *reader) {
    return reader && reader->has_passage ? reader->focus : -1;
}

wid_status wid_chips_entropy(wid_chips *reader, double *bits, wid_error **error) {
    REQUIRE(reader && bits, error);
    TRY(reader_require_passage(reader, error));
    TRY(reader_update_posterior(reader, error));
    *bits = 0;
    return reader_finished(reader) ? WID_OK : posterior_entropy(&reader->word, bits, error);
}

static wid_status preview_word(wid_chips *reader, size_t word, double *bits, double *probability,
                               wid_error **error) {
    int32_t start = reader->priors.passage->starts[word];
    posterior *ahead = &reader->word;
    TRY(lattice_extend(&reader->prefixes, start - 1, error));
    TRY(posterior_find(ahead, start, true, error));
    *bits = *probability = 0;
    if (ahead->rough.possible_count == 0)
        return WID_OK; /* its prefixes are too improbable to compute with */
    TRY(posterior_entropy(ahead, bits, error));
    return posterior_probability(ahead, context_true_word(&reader->priors, word), probability,
                                 error);
}

wid_status wid_chips_look_ahead(wid_chips *reader, int64_t word, double *bits, double *probability,
                                wid_error **error) {
    REQUIRE(reader && bits && probability, error);
    TRY(reader_require_passage(reader, error));
    const wid_passage *passage = reader->priors.passage;
    REQUIRE(word >= 0 && word < (int64_t)passage->word_count, error);
    if (passage->starts[word] <= reader->frontier)
        return FAIL(
            error, WID_ERROR_ARGUMENT,
            "word %lld does not begin after position %d, where the last word was identified",
            (long long)word, (int)reader->frontier);
    reader_keep_to_budget(reader);
    reader->reached = MIN(reader->reached, HAS_FOCUS);
    wid_status status = preview_word(reader, (size_t)word, bits, probability, error);
    lattice_retract(&reader->prefixes, reader->frontier + 1);
    return status;
}

static wid_status begin_planning(wid_chips *reader, wid_error **error) {
    TRY(reader_require_passage(reader, error));
    if (reader->fixations == 0)
        return FAIL(error, WID_ERROR_ARGUMENT, "the reader cannot plan before its first fixation");
    return reader_update_posterior(reader, error);
}

wid_status wid_chips_plan(wid_chips *reader, int64_t *target, wid_error **error) {
    REQUIRE(reader && target, error);
    TRY(begin_planning(reader, error));
    *target = reader->eye;
    if (reader_finished(reader))
        return WID_OK;
    reader->reached = HAS_POSTERIOR;
    return planner_choose(&reader->plan, reader->eye, target, error);
}

wid_status reader_complete_plan(wid_chips *reader, wid_error **error) {
    TRY(begin_planning(reader, error));
    if (reader->reached == HAS_EXACT_GAINS || reader_finished(reader))
        return WID_OK;
    TRY(planner_complete(&reader->plan, error));
    reader->reached = HAS_EXACT_GAINS;
    return WID_OK;
}

wid_status wid_chips_expected_entropy(wid_chips *reader, int64_t target, double *bits,
                                      wid_error **error) {
    REQUIRE(reader && bits, error);
    TRY(reader_complete_plan(reader, error));
    *bits = 0;
    if (reader_finished(reader))
        return WID_OK;
    double gain =
        aim_expected_gain(&reader->plan.aim, reader->plan.landings, reader->eye - reader->focus,
                          within_bounds(target) - reader->focus);
    *bits = MAX(reader->plan.entropy - gain, 0);
    return WID_OK;
}

const chips_identification *chips_identifications(const wid_chips *reader, size_t *count) {
    *count = reader->identified.count;
    return reader->identified.items;
}

slice chips_spelling(const wid_chips *reader, uint32_t word) {
    return vocabulary_spelling(&reader->priors.words, word);
}

const motor *chips_motor(const wid_chips *reader) {
    return &reader->plan.aim.error;
}

void chips_set_alpha(wid_chips *reader, double alpha) {
    reader->alpha = alpha;
}
