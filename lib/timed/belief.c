#include "timed/belief.h"

#include "base/vector.h"

/* A backward pass stops once no probability changes by this share of `pruning`. */
#define NEGLIGIBLE_CHANGE 0.1

/* No standard normal number is ever this large. */
#define WILDEST_NOISE 100

void timed_belief_init(timed_belief *mind, const wid_ngram *model, double pruning,
                       wid_noise_fn noise, void *user) {
    scales_init(&mind->tools, model, pruning);
    mind->noise = noise;
    mind->user = user;
}

void timed_belief_free(timed_belief *mind) {
    scales_free(&mind->tools);
    memory_free(mind->normals.items);
    memory_free(mind->closed.items);
    for (size_t i = 0; i < COUNT_OF(mind->shelves); i++)
        shelf_free(&mind->shelves[i]);
    for (size_t i = 0; i < WINDOW; i++) {
        memory_free(mind->slots[i].held.contenders.items);
        memory_free(mind->slots[i].evidence.items);
    }
}

static word_belief *held_before(timed_belief *mind, size_t word) {
    return &timed_belief_slot(mind, word + WINDOW - 1)->held;
}

wid_status timed_belief_begin(timed_belief *mind, const wid_passage *passage, wid_error **error) {
    mind->closed.count = mind->furthest = mind->opened = mind->weighed = 0;
    mind->unread = mind->unsettled = SIZE_MAX;
    TRY(context_begin(&mind->tools.priors, passage, error));
    return weigh_start(&mind->tools, held_before(mind, 0), error);
}

static void show(slot *place, const letter *letters) {
    const evidence_space *space = &place->held.words->space;
    for (unsigned i = 0; i < space->length; i++)
        place->shown[i] = evidence_feature(space, i, letters[i]);
}

static wid_status open_slot(timed_belief *mind, size_t index, wid_error **error) {
    const context *priors = &mind->tools.priors;
    uint32_t word = context_true_word(priors, index);
    unsigned length = vocabulary_length(&priors->words, word);
    shelf *words = &mind->shelves[length];
    slot *place = timed_belief_slot(mind, index);
    TRY(shelf_prepare(words, priors, length, error));
    TRY(ARRAY_RESERVE(place->evidence, words->space.feature_count, error));
    memset(place->evidence.items, 0, words->space.feature_count * sizeof(double));
    memset(place->pending, 0, length * sizeof(double));
    memset(place->precisions, 0, length * sizeof(double));
    place->held.words = words;
    place->has_pending = false;
    place->attempts = 0;
    show(place, vocabulary_letters(&priors->words, word));
    return WID_OK;
}

wid_status timed_belief_open(timed_belief *mind, size_t end, wid_error **error) {
    for (; mind->opened < end; mind->opened++)
        TRY(open_slot(mind, mind->opened, error));
    return WID_OK;
}

void timed_belief_add_look(timed_belief *mind, size_t word, const double *precisions) {
    slot *place = timed_belief_slot(mind, word);
    for (unsigned i = 0; i < place->held.words->space.length; i++) {
        place->pending[i] += precisions[i];
        place->precisions[i] += precisions[i];
        place->has_pending |= precisions[i] > 0;
    }
    if (place->has_pending)
        mind->unread = MIN(mind->unread, word);
}

wid_status timed_belief_draw(timed_belief *mind, double *values, size_t count, wid_error **error) {
    if (mind->noise(mind->user, values, (int64_t)count) != 0)
        return FAIL(error, WID_ERROR_CANCELLED, "the source of noise asked to stop");
    double sum = vector_kernels_for_cpu()->dot(values, values, count);
    if (!(sum < WILDEST_NOISE * WILDEST_NOISE * (double)count))
        return FAIL(error, WID_ERROR_ARGUMENT, "the noise must be standard normal numbers");
    return WID_OK;
}

/* Letters out of sight, at either end, need no noise. */
static wid_status draw_for_letters(timed_belief *mind, const evidence_space *space,
                                   const double *precisions, wid_error **error) {
    unsigned first = 0, end = space->length;
    while (precisions[first] == 0)
        first++;
    while (precisions[end - 1] == 0)
        end--;
    size_t from = space->place_starts[first], to = space->place_starts[end];
    double *normals = mind->normals.items;
    memset(normals, 0, from * sizeof *normals);
    memset(normals + to, 0, (space->feature_count - to) * sizeof *normals);
    return timed_belief_draw(mind, normals + from, to - from, error);
}

static wid_status take_in(timed_belief *mind, slot *place, wid_error **error) {
    if (!place->has_pending)
        return WID_OK;
    const evidence_space *space = &place->held.words->space;
    TRY(ARRAY_RESERVE(mind->normals, space->feature_count, error));
    TRY(draw_for_letters(mind, space, place->pending, error));
    evidence_add_look(space, place->shown, place->pending, mind->normals.items,
                      place->evidence.items);
    memset(place->pending, 0, space->length * sizeof(double));
    place->has_pending = false;
    return WID_OK;
}

wid_status timed_belief_show(timed_belief *mind, size_t word, const letter *letters,
                             wid_error **error) {
    if (word < mind->closed.count)
        return WID_OK;
    slot *place = timed_belief_slot(mind, word);
    TRY(take_in(mind, place, error));
    show(place, letters);
    return WID_OK;
}

static wid_status pass_forward(timed_belief *mind, size_t last, wid_error **error) {
    TRY(timed_belief_open(mind, last + 1, error));
    for (size_t word = mind->weighed; word <= last; mind->weighed = ++word) {
        slot *place = timed_belief_slot(mind, word);
        if (word <= mind->furthest)
            mind->unsettled = MIN(mind->unsettled, word);
        TRY(take_in(mind, place, error));
        TRY(weigh_forward(&mind->tools, word, held_before(mind, word), place->evidence.items,
                          &place->held, error));
    }
    return WID_OK;
}

static wid_status pass_backward(timed_belief *mind, wid_error **error) {
    if (mind->unsettled == SIZE_MAX)
        return WID_OK;
    double negligible = mind->tools.pruning * NEGLIGIBLE_CHANGE, change = 1;
    for (size_t word = mind->furthest;
         word > mind->closed.count && (word >= mind->unsettled || change > negligible); word--)
        TRY(weigh_backward(&mind->tools, word, &timed_belief_slot(mind, word)->held,
                           held_before(mind, word), &change, error));
    mind->unsettled = SIZE_MAX;
    return WID_OK;
}

/* The first on the shelf wins a tie. */
static verdict verdict_of(const word_belief *held) {
    const contender *best = held->contenders.items;
    for (const contender *each = best; each < held->contenders.items + held->contenders.count;
         each++)
        if (each->probability > best->probability)
            best = each;
    return (verdict){held->words->words[best->index], best->probability};
}

static wid_status conclude(timed_belief *mind, size_t word, verdict *result, wid_error **error) {
    if (word < mind->closed.count) {
        *result = mind->closed.items[word];
        return WID_OK;
    }
    TRY(pass_forward(mind, MAX(word, mind->furthest), error));
    if (word < mind->furthest)
        TRY(pass_backward(mind, error));
    *result = verdict_of(&timed_belief_slot(mind, word)->held);
    return WID_OK;
}

wid_status timed_belief_judge(timed_belief *mind, size_t word, verdict *result, wid_error **error) {
    mind->weighed = MIN(mind->weighed, mind->unread);
    mind->unread = SIZE_MAX;
    return conclude(mind, word, result, error);
}

wid_status timed_belief_check(timed_belief *mind, size_t word, verdict *result, wid_error **error) {
    if (word >= mind->closed.count)
        mind->weighed = MIN(mind->weighed, word);
    return conclude(mind, word, result, error);
}

/* News of words far ahead of the oldest is not worth a pass. */
static wid_status close_oldest(timed_belief *mind, wid_error **error) {
    size_t oldest = mind->closed.count;
    verdict final;
    if (MIN(MIN(mind->weighed, mind->unread), mind->unsettled) > oldest + WORDS_BEHIND / 2)
        final = verdict_of(&timed_belief_slot(mind, oldest)->held);
    else
        TRY(timed_belief_judge(mind, oldest, &final, error));
    TRY_PUSH(mind->closed, final, error);
    return WID_OK;
}

wid_status timed_belief_reach(timed_belief *mind, size_t word, wid_error **error) {
    while (mind->furthest < word) {
        if (mind->furthest - mind->closed.count == WORDS_BEHIND)
            TRY(close_oldest(mind, error));
        mind->unsettled = MIN(mind->unsettled, mind->furthest + 1);
        mind->furthest++;
    }
    return WID_OK;
}
