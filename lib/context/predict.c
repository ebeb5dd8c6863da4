/* What a state predicts. A state at or above ngram_state_limit stands for the outside predictions q
 * for one word of the passage. The words that q lacks share what it leaves over (ours):
 *
 *     p(w) = q(w)                                                    if q lists w
 *     p(w) = model(w) (1 - sum_v q(v)) / (1 - sum_v model(v))        otherwise
 *
 * The sums run over the listed words, and the model is in its state after the true words. */
#include "context/context.h"

#include "base/search.h"

#include <math.h>

/* Outside probabilities that sum to within this of 1 leave nothing over. */
#define ROUNDING_OF_SUMS 1e-9

/* Faster than ngram_from_log, and may differ from it in the last few bits. */
static double from_log(double log_probability) {
    return log_probability <= LOG_ZERO ? 0 : exp2(log_probability * BITS_PER_DIGIT);
}

static double least_probability(const context *priors) {
    return priors->words.known->least_frequency;
}

typedef struct {
    const outside_prediction *rows;
    size_t count;
} outside_list;

static outside_list outside_for(const context *priors, size_t index) {
    if (!priors->has_outside_predictions)
        return (outside_list){0};
    const wid_text *text = priors->passage->text;
    const size_t *start = &text->prediction_starts[priors->passage->first_token + index];
    return (outside_list){text->predictions + start[0], start[1] - start[0]};
}

ngram_state context_state_for(const context *priors, size_t index, ngram_state state) {
    bool outside = outside_for(priors, index).count > 0;
    return outside ? ngram_state_limit(priors->model) + (ngram_state)index : state;
}

/* The factor that makes the model's other words share what the outside list leaves over. */
static double outside_backoff(const context *priors, size_t index) {
    outside_list list = outside_for(priors, index);
    double left_over = 1;
    double unlisted = 1;
    for (size_t i = 0; i < list.count; i++) {
        uint32_t word = priors->words.word_of_type[list.rows[i].type];
        left_over -= list.rows[i].probability;
        if (list.rows[i].probability > 0 && !vocabulary_is_unknown(&priors->words, word))
            unlisted -= from_log(
                ngram_log_probability(priors->model, priors->true_states.items[index], word));
    }
    return left_over > ROUNDING_OF_SUMS && unlisted > ROUNDING_OF_SUMS ? left_over / unlisted : 0;
}

static double true_word_probability(const context *priors, size_t index) {
    outside_list list = outside_for(priors, index);
    for (size_t i = 0; i < list.count; i++)
        if (list.rows[i].type == priors->passage->tokens[index] && list.rows[i].probability > 0)
            return list.rows[i].probability;
    ngram_transition step =
        context_follow(priors, priors->true_states.items[index], context_true_word(priors, index));
    return outside_backoff(priors, index) * from_log(step.log_probability);
}

bool context_needs_floor(const context *priors, size_t index) {
    return true_word_probability(priors, index) == 0;
}

double context_surprisal(const context *priors, size_t index) {
    double probability = true_word_probability(priors, index);
    return 0 - log2(probability > 0 ? probability : least_probability(priors));
}

/* A prediction under way, from the most specific source to the least. The first source to list a
 * word sets its probability. Each source's words are appended, and then merged with those before.
 */
typedef struct {
    context *priors;
    const word_set *among;
    ngram_state state; /* the model's */
    double backoff;
    listed_word *words, *spare;
    uint32_t merged, count;
} listing;

static void merge_source(listing *list) {
    if (list->merged > 0 && list->count > list->merged) {
        const listed_word *earlier = list->words;
        const listed_word *earlier_end = earlier + list->merged;
        listed_word *to = list->spare;
        for (const listed_word *later = earlier_end; later < list->words + list->count; later++) {
            while (earlier < earlier_end && earlier->index < later->index)
                *to++ = *earlier++;
            if (earlier == earlier_end || earlier->index != later->index)
                *to++ = *later;
        }
        while (earlier < earlier_end)
            *to++ = *earlier++;
        listed_word *merged = list->spare;
        list->count = (uint32_t)(to - merged);
        list->spare = list->words;
        list->words = merged;
    }
    list->merged = list->count;
}

/* Shell's sort, which needs no memory. */
static void sort_source(listing *list) {
    listed_word *words = list->words + list->merged;
    uint32_t count = list->count - list->merged;
    for (uint32_t gap = count / 3 + 1;; gap = gap / 3 + 1) {
        for (uint32_t i = gap; i < count; i++) {
            listed_word moved = words[i];
            uint32_t at = i;
            for (; at >= gap && words[at - gap].index > moved.index; at -= gap)
                words[at] = words[at - gap];
            words[at] = moved;
        }
        if (gap == 1)
            return;
    }
}

static void list_word(listing *list, uint32_t index, ngram_state next, double probability) {
    list->words[list->count++] = (listed_word){index, next, probability};
}

static void list_if_member(listing *list, uint32_t word, double probability) {
    uint32_t index = word_set_find(list->among, word);
    if (index == NOT_FOUND)
        return;
    list_word(list, index, context_follow(list->priors, list->state, word).next, probability);
}

static void list_floored(listing *list, ngram_state state) {
    const uint64_t *keys = list->priors->floored.items;
    size_t count = list->priors->floored.count;
    size_t place = 0;
    BISECT(place, count, keys[place] < floored_key(state, 0));
    for (; place < count && keys[place] >> 32 == state; place++)
        list_if_member(list, (uint32_t)keys[place], least_probability(list->priors));
    merge_source(list);
}

static void list_outside(listing *list, size_t index) {
    outside_list outside = outside_for(list->priors, index);
    for (size_t i = 0; i < outside.count; i++)
        if (outside.rows[i].probability > 0)
            list_if_member(list, list->priors->words.word_of_type[outside.rows[i].type],
                           outside.rows[i].probability);
    sort_source(list);
    merge_source(list);
    list->backoff = outside_backoff(list->priors, index);
}

static void list_unknown(listing *list, uint32_t index) {
    if (index == NOT_FOUND)
        return;
    ngram_transition step = context_follow(list->priors, list->state, list->among->words[index]);
    list_word(list, index, step.next, list->backoff * from_log(step.log_probability));
}

static bool lists_unk_token(const wid_ngram *model, ngram_state state) {
    while (state != EMPTY_CONTEXT) {
        ngram_successors listed = ngram_successors_of(model, state);
        if (words_find(listed.words, listed.count, ngram_unknown_word(model)) != NOT_FOUND)
            return true;
        state = listed.shorter;
    }
    return false;
}

static void list_unknowns(listing *list) {
    const context *priors = list->priors;
    const word_set *among = list->among;
    if (among->known_count == among->count)
        return;
    for (size_t i = 0; i < priors->listed_unknowns.count; i++)
        list_unknown(list, word_set_find(among, priors->listed_unknowns.items[i]));
    merge_source(list);
    if (priors->unknowns_in_base && lists_unk_token(priors->model, list->state))
        for (uint32_t i = among->known_count; i < among->count; i++)
            if (context_base(priors, among->words[i]) > 0)
                list_unknown(list, i);
    merge_source(list);
}

static void list_successor(listing *list, uint32_t index, ngram_state state,
                           const ngram_successors *listed, uint32_t place) {
    if (index != NOT_FOUND)
        list_word(list, index, ngram_successor_state(list->priors->model, state, place),
                  list->backoff *
                      from_log(ngram_log(list->priors->model, listed->log_probabilities[place])));
}

/* Walks whichever is shorter: the state's successors, or the set. */
static void list_successors(listing *list, ngram_state state, const ngram_successors *listed) {
    const word_set *among = list->among;
    uint32_t first = ngram_count_below(listed->words, listed->count, among->words[0]);
    uint32_t count = ngram_count_below(listed->words + first, listed->count - first,
                                       among->words[among->known_count - 1] + 1);
    if (count > 8 * among->known_count) {
        for (uint32_t i = 0; i < among->known_count; i++) {
            uint32_t place = words_find(listed->words + first, count, among->words[i]);
            if (place != NOT_FOUND)
                list_successor(list, i, state, listed, first + place);
        }
        return;
    }
    for (uint32_t place = first; place < first + count; place++) {
        uint32_t word = listed->words[place];
        uint32_t index =
            among->blocks ? word_set_find_in_blocks(among, word) : word_set_find(among, word);
        list_successor(list, index, state, listed, place);
    }
}

static prediction predict_down_to(context *priors, ngram_state state, ngram_state base,
                                  const word_set *among) {
    ngram_state limit = ngram_state_limit(priors->model);
    bool outside = state >= limit;
    listing list = {.priors = priors,
                    .among = among,
                    .state = outside ? priors->true_states.items[state - limit] : state,
                    .backoff = 1,
                    .words = priors->listings,
                    .spare = priors->listings + 2 * (size_t)among->count};
    list_floored(&list, state);
    if (outside)
        list_outside(&list, state - limit);
    list_unknowns(&list);
    for (ngram_state at = list.state; at != base;) {
        ngram_successors listed = ngram_successors_of(priors->model, at);
        if (among->known_count > 0)
            list_successors(&list, at, &listed);
        merge_source(&list);
        list.backoff *= from_log(listed.log_backoff);
        at = listed.shorter;
    }
    return (prediction){list.backoff, list.count, list.words};
}

prediction context_predict(context *priors, ngram_state state, const word_set *among) {
    return predict_down_to(priors, state, EMPTY_CONTEXT, among);
}

/* Predictions that are specific to a passage are not built from a shorter state's. */
ngram_state context_last_word(const context *priors, ngram_state state) {
    if (priors->model->order <= 2 || state == EMPTY_CONTEXT ||
        context_is_passage_specific(priors, state))
        return EMPTY_CONTEXT;
    ngram_state last = state;
    while (ngram_successors_of(priors->model, last).shorter != EMPTY_CONTEXT)
        last = ngram_successors_of(priors->model, last).shorter;
    return last == state ? EMPTY_CONTEXT : last;
}

prediction context_predict_beyond(context *priors, ngram_state state, const word_set *among) {
    return predict_down_to(priors, state, context_last_word(priors, state), among);
}
