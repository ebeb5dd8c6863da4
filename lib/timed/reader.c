#include "timed/reader.h"

/* In ms; far longer than any look, and short enough for sums to stay finite. */
#define LONGEST_LOOK 1e9

static wid_status set_up(wid_timed *reader, const wid_acuity *acuity, const wid_options *options,
                         wid_error **error) {
    unsigned order = reader->mind.tools.priors.model->order;
    if (order > 2)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the timed reader takes a language model of order 1 or 2, and this one has "
                    "order %u; train one with the option `order` set to 2",
                    order);
    TRY(policy_from(options, &reader->rules, error));
    return intake_init(&reader->eye, acuity, options, error);
}

int32_t timed_draw_noise(void *stream, double *values, int64_t count) {
    random_coarse_normals(stream, values, (size_t)count);
    return 0;
}

wid_status wid_timed_new(const wid_ngram *model, const wid_acuity *acuity, wid_noise_fn noise,
                         void *user, const wid_options *options, wid_timed **reader,
                         wid_error **error) {
    REQUIRE(model && reader, error);
    wid_timed *made = NEW(wid_timed, 1);
    TRY_ALLOC(made, error);
    made->own_noise = random_open(option_integer(options, OPTION_SEED), RANDOM_EVIDENCE, 0, 0);
    timed_belief_init(&made->mind, model, option_real(options, OPTION_PRUNING),
                      noise ? noise : timed_draw_noise, noise ? user : &made->own_noise);
    wid_status status = set_up(made, acuity, options, error);
    if (status != WID_OK)
        wid_timed_free(made);
    *reader = status == WID_OK ? made : NULL;
    return status;
}

void wid_timed_free(wid_timed *reader) {
    if (!reader)
        return;
    intake_free(&reader->eye);
    timed_belief_free(&reader->mind);
    memory_free(reader);
}

wid_status wid_timed_begin(wid_timed *reader, const wid_passage *passage, wid_error **error) {
    REQUIRE(reader && passage, error);
    reader->stage = NO_PASSAGE;
    reader->eye.preview_count = 0;
    TRY(timed_belief_begin(&reader->mind, passage, error));
    reader->stage = NOTHING_SEEN;
    return WID_OK;
}

wid_status timed_require_passage(const wid_timed *reader, wid_error **error) {
    if (reader->stage == NO_PASSAGE)
        return FAIL(error, WID_ERROR_ARGUMENT, "the reader has no passage; begin one first");
    return WID_OK;
}

static wid_status set_preview(wid_timed *reader, size_t word, const wid_passage *preview,
                              wid_error **error) {
    const context *priors = &reader->mind.tools.priors;
    const int32_t *starts = priors->passage->starts + word;
    bool fits = word + preview->word_count <= priors->passage->word_count;
    for (size_t i = 1; fits && i <= preview->word_count; i++)
        fits = preview->starts[i] == starts[i] - starts[0];
    if (!fits)
        return FAIL(error, WID_ERROR_INPUT,
                    "the preview's words must be as long as the passage's from word %zu on", word);
    return intake_set_preview(&reader->eye, priors, word, preview, error);
}

wid_status wid_timed_preview(wid_timed *reader, int64_t word, const wid_passage *preview,
                             wid_error **error) {
    REQUIRE(reader && preview, error);
    TRY(timed_require_passage(reader, error));
    const wid_passage *passage = reader->mind.tools.priors.passage;
    REQUIRE(word >= 0 && word < wid_passage_word_count(passage), error);
    if (reader->stage != NOTHING_SEEN)
        return FAIL(error, WID_ERROR_ARGUMENT, "a preview must be set before the first look");
    wid_passage *ruled = NULL;
    TRY(passage_with_rules(preview, passage->text->rules, &ruled, error));
    wid_status status = set_preview(reader, (size_t)word, ruled, error);
    wid_passage_free(ruled);
    return status;
}

static wid_status land(wid_timed *reader, int64_t position, gaze *at, wid_error **error) {
    TRY(timed_require_passage(reader, error));
    reader->stage = MAX(reader->stage, READING);
    return intake_land(&reader->eye, &reader->mind, position, at, error);
}

wid_status wid_timed_fixate(wid_timed *reader, int64_t position, double *duration, int64_t *target,
                            wid_error **error) {
    REQUIRE(reader && duration && target, error);
    gaze at;
    decision made;
    TRY(land(reader, position, &at, error));
    TRY(policy_fixate(&reader->rules, &reader->eye, &reader->mind, at, &made, error));
    if (made.finished)
        reader->stage = FINISHED;
    *duration = made.duration;
    *target = reader->stage == FINISHED ? position : made.target;
    return WID_OK;
}

wid_status wid_timed_look(wid_timed *reader, int64_t position, double duration, wid_error **error) {
    REQUIRE(reader && duration >= 0 && duration <= LONGEST_LOOK, error);
    gaze at;
    TRY(land(reader, position, &at, error));
    for (size_t word = at.first; word < at.end; word++)
        intake_look(&reader->eye, &reader->mind, at, word, duration);
    return WID_OK;
}

int32_t wid_timed_finished(const wid_timed *reader) {
    return reader ? reader->stage == FINISHED : -1;
}

wid_status timed_identify(wid_timed *reader, size_t word, timed_identification *found,
                          wid_error **error) {
    const context *priors = &reader->mind.tools.priors;
    verdict best;
    TRY(timed_belief_judge(&reader->mind, word, &best, error));
    *found = (timed_identification){vocabulary_spelling(&priors->words, best.word).bytes,
                                    best.confidence, best.word == context_true_word(priors, word)};
    return WID_OK;
}
