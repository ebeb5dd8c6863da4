/* The reader's life and its public steps. */
#include "chips/reader.h"

enum { MEGABYTE = 1 << 20, USUAL_MEGABYTES = 160 };

/* A large lexicon has large patterns, and long contexts have many beliefs. Most of what they add
 * goes to the cache. */
static int64_t default_megabytes(const wid_ngram *model) {
    int64_t more = model->lexicon->size / 900 + (model->order > 2 ? 96 : 0);
    return USUAL_MEGABYTES + MIN(more, 128);
}

static wid_status set_up(wid_chips *reader, const wid_ngram *model, const wid_options *options,
                         wid_error **error) {
    uint64_t asked =
        (uint64_t)option_integer_or(options, OPTION_MEMORY, default_megabytes(model)) * MEGABYTE;
    size_t bytes = (size_t)MIN(asked, PTRDIFF_MAX);
    size_t for_prefixes = MIN(bytes / 2, (size_t)USUAL_MEGABYTES / 2 * MEGABYTE + bytes / 16);
    reader->ws.may_grow = !option_is_set(options, OPTION_MEMORY);
    reader->alpha = option_real_or(options, OPTION_ALPHA, 1);
    if (reader->alpha == 0)
        return FAIL(error, WID_ERROR_ARGUMENT, "the option `alpha` must be above 0");
    TRY(workspace_init(&reader->ws, model, option_text(options, OPTION_RETINA),
                       bytes - for_prefixes, error));
    TRY(lattice_init(&reader->prefixes, for_prefixes / 2, error));
    return planner_init(&reader->plan, &reader->ws, &reader->prefixes, options, &reader->pool,
                        for_prefixes / 2, error);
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
    lattice_free(&reader->prefixes);
    planner_free(&reader->plan);
    workspace_free(&reader->ws);
    arena_free(&reader->pool);
    memory_free(reader->identified.items);
    memory_free(reader);
}

wid_status wid_chips_begin(wid_chips *reader, const wid_passage *passage, wid_error **error) {
    REQUIRE(reader && passage, error);
    reader->has_passage = false;
    reader->identified.count = 0;
    TRY(workspace_begin(&reader->ws, passage, error));
    TRY(ARRAY_RESERVE(reader->identified, passage->word_count + passage->word_count / 8, error));
    lattice_restart(&reader->prefixes, &reader->ws, 0);
    reader->has_passage = true;
    reader->fixations = 0;
    reader->frontier = -1;
    reader->focus = 0;
    reader->reached = HAS_FOCUS;
    return WID_OK;
}

wid_status reader_enter(wid_chips *reader, wid_error **error) {
    if (!reader->has_passage)
        return FAIL(error, WID_ERROR_ARGUMENT, "the reader has no passage; begin one first");
    reader->ws.work = 0;
    reader->ws.work_limit = WORK_FOR_BELIEF;
    return WID_OK;
}

static int64_t within_bounds(int64_t position) {
    return MAX(-FARTHEST_POSITION, MIN(position, FARTHEST_POSITION));
}

wid_status wid_chips_fixate(wid_chips *reader, int64_t position, wid_error **error) {
    REQUIRE(reader, error);
    TRY(reader_enter(reader, error));
    reader->eye = within_bounds(position);
    reader->fixations += reader->fixations < UINT32_MAX;
    int32_t changed = visual_input_add_fixation(&reader->ws.input, &reader->ws.eye, reader->eye);
    if (changed != INT32_MAX) {
        if (reader->prefixes.span_count > 0)
            lattice_reconsider(&reader->prefixes, &reader->ws, changed);
        reader->reached = MIN(reader->reached, HAS_FOCUS);
    }
    return reader_identify(reader, false, error);
}

wid_status wid_chips_accept(wid_chips *reader, wid_error **error) {
    REQUIRE(reader, error);
    TRY(reader_enter(reader, error));
    return reader_identify(reader, true, error);
}

wid_status chips_resume_at(wid_chips *reader, size_t word, wid_error **error) {
    TRY(reader_enter(reader, error));
    lattice_restart(&reader->prefixes, &reader->ws, word);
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

static wid_status find_entropy(wid_chips *reader, void *bits, wid_error **error) {
    TRY(reader_update_belief(reader, error));
    bool finished = reader_finished(reader);
    if (!finished)
        TRY(belief_find_entropy(reader->posterior, &reader->plan.outcomes, &reader->ws, error));
    *(double *)bits = finished ? 0 : reader->posterior->entropy;
    return WID_OK;
}

wid_status wid_chips_entropy(wid_chips *reader, double *bits, wid_error **error) {
    REQUIRE(reader && bits, error);
    TRY(reader_enter(reader, error));
    return reader_run(reader, find_entropy, bits, error);
}

typedef struct {
    size_t word;
    double bits, probability;
} preview;

static wid_status preview_word(wid_chips *reader, void *detail, wid_error **error) {
    preview *wanted = detail;
    workspace *ws = &reader->ws;
    int32_t start = ws->priors.passage->starts[wanted->word];
    TRY(lattice_extend(&reader->prefixes, ws, start - 1, error));
    TRY(reader_find_posterior(reader, start, error));
    TRY(belief_find_entropy(reader->posterior, &reader->plan.outcomes, ws, error));
    wanted->bits = reader->posterior->entropy;
    wanted->probability =
        belief_probability(ws, reader->posterior, context_true_word(&ws->priors, wanted->word));
    return WID_OK;
}

wid_status wid_chips_look_ahead(wid_chips *reader, int64_t word, double *bits, double *probability,
                                wid_error **error) {
    REQUIRE(reader && bits && probability, error);
    TRY(reader_enter(reader, error));
    const wid_passage *passage = reader->ws.priors.passage;
    REQUIRE(word >= 0 && word < (int64_t)passage->word_count, error);
    if (passage->starts[word] <= reader->frontier)
        return FAIL(
            error, WID_ERROR_ARGUMENT,
            "word %lld does not begin after position %d, where the last word was identified",
            (long long)word, (int)reader->frontier);
    preview wanted = {.word = (size_t)word};
    reader->reached = MIN(reader->reached, HAS_FOCUS);
    wid_status status = reader_run(reader, preview_word, &wanted, error);
    lattice_retract(&reader->prefixes, &reader->ws, reader->frontier + 1);
    TRY(status);
    *bits = wanted.bits;
    *probability = wanted.probability;
    return WID_OK;
}

static wid_status open_plan(wid_chips *reader, wid_error **error) {
    if (reader->fixations == 0)
        return FAIL(error, WID_ERROR_ARGUMENT, "the reader cannot plan before its first fixation");
    TRY(reader_update_belief(reader, error));
    reader->ws.work_limit = WORK_FOR_PLAN;
    if (reader->reached == HAS_PLAN || reader_finished(reader))
        return WID_OK;
    TRY(planner_open(&reader->plan, reader->posterior, reader->focus, error));
    reader->reached = HAS_PLAN;
    return WID_OK;
}

static wid_status choose_target(wid_chips *reader, void *target, wid_error **error) {
    TRY(open_plan(reader, error));
    if (!reader_finished(reader))
        return planner_choose(&reader->plan, reader->eye, target, error);
    *(int64_t *)target = reader->eye;
    return WID_OK;
}

wid_status wid_chips_plan(wid_chips *reader, int64_t *target, wid_error **error) {
    REQUIRE(reader && target, error);
    TRY(reader_enter(reader, error));
    return reader_run(reader, choose_target, target, error);
}

wid_status reader_complete_plan(wid_chips *reader, void *unused, wid_error **error) {
    (void)unused;
    TRY(open_plan(reader, error));
    return reader_finished(reader) ? WID_OK : planner_complete(&reader->plan, error);
}

wid_status wid_chips_expected_entropy(wid_chips *reader, int64_t target, double *bits,
                                      wid_error **error) {
    REQUIRE(reader && bits, error);
    TRY(reader_enter(reader, error));
    TRY(reader_run(reader, reader_complete_plan, NULL, error));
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
    return vocabulary_spelling(&reader->ws.priors.words, word);
}

const motor *chips_motor(const wid_chips *reader) {
    return &reader->plan.aim.error;
}

void chips_set_alpha(wid_chips *reader, double alpha) {
    reader->alpha = alpha;
}
