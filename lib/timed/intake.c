#include "timed/intake.h"

#include "motor/motor.h"

#include <math.h>

/* The exposure, in ms, at which an acuity model's rates are taken to hold. */
#define UNIT_EXPOSURE 50.0

/* The curve's tails end where they fall below this share of its peak. */
#define FAINTEST 0.01

/* The length of word that crowding leaves as it is. */
#define UNCROWDED_LENGTH 4.0

static void trace_curve(intake *eye, const wid_acuity *acuity, double gain) {
    double *curve = eye->curve + LONGEST_REACH, peak = 0;
    for (int x = -LONGEST_REACH; x <= LONGEST_REACH; x++) {
        curve[x] = evidence_precision(acuity_at(acuity, x), gain / UNIT_EXPOSURE);
        peak = MAX(peak, curve[x]);
    }
    for (eye->left = -LONGEST_REACH; eye->left < 0 && curve[eye->left] <= FAINTEST * peak;)
        eye->left++;
    for (eye->right = LONGEST_REACH; eye->right > 0 && curve[eye->right] <= FAINTEST * peak;)
        eye->right--;
}

/* A bonus keeps the proportion that it has at the eye. Where the eye is blind it has none. */
static double edge_factor(const wid_acuity *acuity, int side) {
    double central = acuity_at(acuity, 0);
    return central > 1e-6 ? MAX(1 + acuity_bonus(acuity, side) / central, 0) : 1;
}

static wid_status adopt(intake *eye, const wid_acuity *acuity, const wid_options *options,
                        wid_error **error) {
    if (acuity->distances.values)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the timed reader takes all letters as equally confusable; give it an acuity "
                    "model without a confusion matrix");
    trace_curve(eye, acuity, option_real(options, OPTION_GAIN));
    eye->edges[0] = edge_factor(acuity, BONUS_LEFT);
    eye->edges[1] = edge_factor(acuity, BONUS_RIGHT);
    for (int length = 1; length <= LONGEST_WORD; length++)
        eye->by_length[length] =
            pow(length / UNCROWDED_LENGTH, -option_real(options, OPTION_CROWDING));
    return WID_OK;
}

wid_status intake_init(intake *eye, const wid_acuity *acuity, const wid_options *options,
                       wid_error **error) {
    wid_acuity *usual = NULL;
    if (!acuity)
        TRY(wid_acuity_new(NULL, &usual, error));
    wid_status status = adopt(eye, acuity ? acuity : usual, options, error);
    wid_acuity_free(usual);
    return status;
}

void intake_free(intake *eye) {
    memory_free(eye->preview.items);
}

/* `words` numbers the letters as the passage's vocabulary does. */
static void copy_preview(intake *eye, const wid_passage *preview, const wid_lexicon *words,
                         const uint32_t *word_of_type) {
    for (size_t i = 0; i < preview->word_count; i++) {
        uint32_t word = word_of_type[preview->tokens[i]];
        memcpy(eye->preview.items + preview->starts[i], lexicon_letters(words, word),
               words->lengths[word] * sizeof(letter));
    }
}

static wid_status spell_preview(intake *eye, const context *priors, const wid_passage *preview,
                                arena *pool, wid_error **error) {
    const string_set *types = &preview->text->types;
    double *is_shown = ARENA_NEW(pool, double, types->count);
    uint32_t *word_of_type = ARENA_RAW(pool, uint32_t, types->count);
    TRY_ALLOC(is_shown && word_of_type, error);
    TRY(ARRAY_RESERVE(eye->preview, (size_t)preview->starts[preview->word_count], error));
    for (size_t i = 0; i < preview->word_count; i++)
        is_shown[preview->tokens[i]] = 1;
    lexicon_source source = {types, is_shown, preview->text->rules,
                             &priors->words.unknown->alphabet};
    wid_lexicon *words = NULL;
    TRY(lexicon_build(source, word_of_type, &words, error));
    copy_preview(eye, preview, words, word_of_type);
    wid_lexicon_free(words);
    return WID_OK;
}

wid_status intake_set_preview(intake *eye, const context *priors, size_t first,
                              const wid_passage *preview, wid_error **error) {
    arena pool = {0};
    wid_status status = spell_preview(eye, priors, preview, &pool, error);
    arena_free(&pool);
    TRY(status);
    eye->preview_first = first;
    eye->preview_count = preview->word_count;
    eye->previewed = 0;
    return WID_OK;
}

/* Words get their previews as they come into the window. */
static wid_status show_preview(intake *eye, timed_belief *mind, wid_error **error) {
    const int32_t *starts = mind->tools.priors.passage->starts + eye->preview_first;
    for (; eye->previewed < eye->preview_count; eye->previewed++) {
        size_t word = eye->preview_first + eye->previewed;
        if (word >= mind->opened)
            break;
        TRY(timed_belief_show(mind, word, eye->preview.items + (starts[eye->previewed] - starts[0]),
                              error));
    }
    return WID_OK;
}

static wid_status end_preview(intake *eye, timed_belief *mind, wid_error **error) {
    const context *priors = &mind->tools.priors;
    for (size_t word = eye->preview_first; word < eye->preview_first + eye->previewed; word++)
        TRY(timed_belief_show(mind, word,
                              vocabulary_letters(&priors->words, context_true_word(priors, word)),
                              error));
    eye->preview_count = 0;
    return WID_OK;
}

static size_t nearest_word(const wid_passage *passage, int64_t position) {
    int64_t word = passage_word_at(passage, position);
    return (size_t)MAX(0, MIN(word, (int64_t)passage->word_count - 1));
}

static gaze gaze_at(const intake *eye, const timed_belief *mind, int64_t position, size_t word) {
    const int32_t *starts = mind->tools.priors.passage->starts;
    gaze at = {position, word, word, word + 1};
    while (at.first > 0 && starts[at.first] - 2 >= position + eye->left)
        at.first--;
    at.first = MAX(at.first, mind->closed.count);
    while (at.end < timed_belief_end(mind) && starts[at.end] <= position + eye->right)
        at.end++;
    return at;
}

wid_status intake_land(intake *eye, timed_belief *mind, int64_t position, gaze *at,
                       wid_error **error) {
    const wid_passage *passage = mind->tools.priors.passage;
    position = MAX(-FARTHEST_POSITION, MIN(position, FARTHEST_POSITION));
    if (eye->preview_count > 0 && position >= passage->starts[eye->preview_first] - 1)
        TRY(end_preview(eye, mind, error));
    size_t word = nearest_word(passage, position);
    TRY(timed_belief_reach(mind, word, error));
    *at = gaze_at(eye, mind, position, word);
    TRY(timed_belief_open(mind, at->end, error));
    return eye->preview_count > 0 ? show_preview(eye, mind, error) : WID_OK;
}

void intake_look(const intake *eye, timed_belief *mind, gaze at, size_t word, double milliseconds) {
    const int32_t *start = &mind->tools.priors.passage->starts[word];
    int length = start[1] - start[0] - 1;
    double precisions[LONGEST_WORD], exposure = milliseconds * eye->by_length[length];
    for (int i = 0; i < length; i++) {
        int64_t x = start[0] + i - at.position;
        double edge = (i == 0 ? eye->edges[0] : 1) + (i == length - 1 ? eye->edges[1] - 1 : 0);
        bool seen = x >= eye->left && x <= eye->right && edge > 0;
        precisions[i] = seen ? eye->curve[LONGEST_REACH + x] * exposure * edge : 0;
    }
    timed_belief_add_look(mind, word, precisions);
}
