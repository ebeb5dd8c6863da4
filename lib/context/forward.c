/* The sums of equations 8 and 9 in Bicknell & Levy (2012). See forward.h. */
#include "context/forward.h"

#include "base/search.h"

#include <string.h>

/* A difference that is smaller than this share of its terms is summed afresh. */
#define LEAST_DIFFERENCE 1e-4

/* A correction that took away nearly all of a word's back-off would leave only rounding error.
 * Below this share of it, every word is written out and the back-off is 0. */
#define LEAST_REMAINDER (1.0 / 64)

/* Fewer probabilities are quicker to convert than to fetch. */
enum { FEWEST_FOR_TABLE = 16 };

/* What the longer states did with one word of a state. `joined` is the weight that they gave it,
 * where it leads to the same state either way. */
typedef struct {
    double diverted, joined;
} tally;

/* A word that a state lists. */
typedef struct {
    tally longer;
    double probability;
    ngram_state next;
    bool heaviest_lists;
} listing;

/* The weight that arrives at a state. One child often brings nearly all of it, so that part is kept
 * apart, and is left out whole where the child lists a word. Subtracting it would leave noise. */
typedef struct {
    double from_heaviest, from_rest;
    uint32_t heaviest;
    uint32_t first_listing, listing_count;
} arrival;

/* For 64 consecutive words. */
typedef struct {
    uint64_t tallied, heaviest_lists;
} tally_block;

struct forward {
    interrupt *watch;
    ARRAY(arrival) arrivals; /* for each component */
    ARRAY(listing) listings;
    ARRAY(uint32_t) indices; /* of each listing's word in the set */
    ending_list as_unknown;  /* what <unk> gets */

    /* The empty context lists every word, so its tallies are by index. One is valid only if its bit
     * in `blocks` is set, and a block only if its bit in `used_blocks` is. So a step with few words
     * clears next to nothing. */
    ARRAY(tally) tallies;
    ARRAY(tally_block) blocks;
    ARRAY(uint64_t) used_blocks;
    ARRAY(correction) corrections;

    /* The current step. */
    const mixture *from;
    const wid_ngram *model;
    const uint32_t *words;
    word_slice asked;
    uint32_t known_end;
    ending_list *endings; /* NULL if only the weights are wanted */
    bool tracks_states;   /* a word can lead to more than one state, and that matters */
    bool is_range;        /* the known words are consecutive */
    bool is_dense;        /* every tally is valid */
    bool has_tallies;     /* any is */
};

wid_status forward_new(interrupt *watch, forward **scratch, wid_error **error) {
    TRY_ALLOC(*scratch = NEW(forward, 1), error);
    (*scratch)->watch = watch;
    return WID_OK;
}

void forward_free(forward *scratch) {
    if (!scratch)
        return;
    memory_free(scratch->arrivals.items);
    memory_free(scratch->listings.items);
    memory_free(scratch->indices.items);
    memory_free(scratch->as_unknown.items);
    memory_free(scratch->tallies.items);
    memory_free(scratch->blocks.items);
    memory_free(scratch->used_blocks.items);
    memory_free(scratch->corrections.items);
    memory_free(scratch);
}

wid_status forward_reserve(forward *scratch, size_t word_count, wid_error **error) {
    TRY(ARRAY_RESERVE(scratch->arrivals, word_count, error));
    TRY(ARRAY_RESERVE(scratch->listings, word_count, error));
    TRY(ARRAY_RESERVE(scratch->indices, word_count, error));
    TRY(ARRAY_RESERVE(scratch->as_unknown, 1, error));
    TRY(ARRAY_RESERVE(scratch->tallies, word_count, error));
    TRY(ARRAY_RESERVE(scratch->blocks, word_count / 64 + 1, error));
    TRY(ARRAY_RESERVE(scratch->used_blocks, word_count / 4096 + 1, error));
    return ARRAY_RESERVE(scratch->corrections, word_count, error);
}

static uint64_t bit_of(uint32_t index) {
    return (uint64_t)1 << index % 64;
}

static double arriving(const arrival *at) {
    return at->from_heaviest + at->from_rest;
}

static wid_status find_arrivals(forward *step, wid_error **error) {
    const component *all = step->from->components.items;
    size_t count = step->from->components.count;
    TRY(ARRAY_RESERVE(step->arrivals, count, error));
    arrival *arrivals = step->arrivals.items;
    for (size_t i = 0; i < count; i++)
        arrivals[i] = (arrival){.from_rest = all[i].weight};
    for (size_t i = count; i-- > 1;) {
        arrival *parent = &arrivals[all[i].parent];
        double passed = arriving(&arrivals[i]) * all[i].backoff;
        parent->from_rest += MIN(passed, parent->from_heaviest);
        parent->heaviest = passed > parent->from_heaviest ? (uint32_t)i : parent->heaviest;
        parent->from_heaviest = MAX(passed, parent->from_heaviest);
    }
    return WID_OK;
}

/* The model's own state, for one that may stand for outside predictions. */
static ngram_state model_state(const forward *step, ngram_state state) {
    const context *priors = step->from->priors;
    return context_is_outside(priors, state)
               ? priors->true_states.items[context_outside_word(priors, state)]
               : state;
}

/* Counts only as far as is needed to tell whether the step is dense. */
static size_t listed_by_last_words(const forward *step) {
    const component *all = step->from->components.items;
    size_t count = 0;
    for (uint32_t place = all->first_child; place && count < step->asked.end;
         place = all[place].next_sibling)
        count += ngram_successors_of(step->model, model_state(step, all[place].state)).count;
    return count;
}

static void clear_tallies(forward *step) {
    uint32_t first = step->asked.first, end = step->asked.end;
    uint64_t *used = step->used_blocks.items;
    memset(used + first / 4096, 0, (end / 4096 - first / 4096 + 1) * sizeof *used);
    step->has_tallies = step->is_dense = step->is_range &&
                                         step->from->components.items->first_child > 1 &&
                                         listed_by_last_words(step) > (end - first) / 8;
    if (!step->is_dense)
        return;
    memset(step->tallies.items + first, 0, (step->known_end - first) * sizeof(tally));
    tally_block *blocks = step->blocks.items;
    for (uint32_t block = first / 64; block <= step->known_end / 64; block++) {
        used[block / 64] |= bit_of(block);
        blocks[block] = (tally_block){UINT64_MAX, 0};
    }
    blocks[first / 64].tallied &= ~(bit_of(first) - 1);
    blocks[step->known_end / 64].tallied &= bit_of(step->known_end) - 1;
}

static inline bool is_used(const forward *step, uint32_t block) {
    return step->used_blocks.items[block / 64] & bit_of(block);
}

static inline bool is_tallied(const forward *step, uint32_t index) {
    return is_used(step, index / 64) && (step->blocks.items[index / 64].tallied & bit_of(index));
}

static inline tally *tally_of(forward *step, uint32_t index) {
    tally_block *block = &step->blocks.items[index / 64];
    tally *own = &step->tallies.items[index];
    if (!is_used(step, index / 64)) {
        step->used_blocks.items[index / 4096] |= bit_of(index / 64);
        *block = (tally_block){0, 0};
        step->has_tallies = true;
    }
    if (!(block->tallied & bit_of(index)))
        *own = (tally){0, 0};
    block->tallied |= bit_of(index);
    return own;
}

/* Nodes of the model, from `first` up to `end`. */
typedef struct {
    uint32_t first, end;
} node_range;

/* The state's successors from the first known word that is asked about to the last. */
static inline node_range nodes_in_reach(const forward *step, ngram_state state) {
    const uint32_t *words = step->model->words;
    uint32_t first = step->model->contexts[state].first;
    uint32_t end = step->model->contexts[state + 1].first;
    first += ngram_count_below(words + first, end - first, step->words[step->asked.first]);
    return (node_range){first, first + ngram_count_below(words + first, end - first,
                                                         step->words[step->known_end - 1] + 1)};
}

static inline void list_word(forward *step, uint32_t index, double probability, ngram_state next) {
    step->indices.items[step->listings.count] = index;
    step->listings.items[step->listings.count++] = (listing){{0, 0}, probability, next, false};
}

static inline ngram_state next_of(const forward *step, uint32_t node) {
    return step->tracks_states ? step->model->next_states[node] : EMPTY_CONTEXT;
}

static void list_range(forward *step, node_range nodes) {
    const linear_model linear = *step->from->linear;
    const uint32_t *successors = step->model->words;
    uint32_t shift = step->words[step->asked.first] - step->asked.first;
    uint32_t *index = step->indices.items + step->listings.count;
    listing *to = step->listings.items + step->listings.count;
    for (uint32_t node = nodes.first; node < nodes.end; node++) {
        *index++ = successors[node] - shift;
        *to++ =
            (listing){{0, 0}, linear_model_probability(&linear, node), next_of(step, node), false};
    }
    step->listings.count += nodes.end - nodes.first;
}

/* Walks whichever is shorter: the state's successors, or the words. */
static void list_successors(forward *step, node_range nodes) {
    const linear_model *linear = step->from->linear;
    const uint32_t *successors = step->model->words;
    const word_set *set = step->asked.set;
    uint32_t first = step->asked.first, count = nodes.end - nodes.first;
    if (step->is_range && count >= FEWEST_FOR_TABLE) {
        list_range(step, nodes);
    } else if (count > 8 * (step->known_end - first)) {
        for (uint32_t index = first; index < step->known_end; index++) {
            uint32_t place = words_find(successors + nodes.first, count, step->words[index]);
            if (place != NOT_FOUND)
                list_word(step, index, linear_model_convert(linear, nodes.first + place),
                          next_of(step, nodes.first + place));
        }
    } else {
        for (uint32_t node = nodes.first; node < nodes.end; node++) {
            uint32_t index = set->blocks ? word_set_find_in_blocks(set, successors[node])
                                         : word_set_find(set, successors[node]);
            if (index != NOT_FOUND)
                list_word(step, index, linear_model_convert(linear, node), next_of(step, node));
        }
    }
}

static uint32_t index_if_asked(const forward *step, uint32_t word) {
    uint32_t index = word_set_find(step->asked.set, word);
    return index >= step->asked.first && index < step->asked.end ? index : NOT_FOUND;
}

static outside_list outside_rows(const forward *step) {
    const context *priors = step->from->priors;
    return step->from->outside == EMPTY_CONTEXT
               ? (outside_list){0}
               : context_outside(priors, context_outside_word(priors, step->from->outside));
}

static uint32_t word_of_row(const forward *step, outside_prediction row) {
    return step->from->priors->words.word_of_type[row.type];
}

static ngram_state state_after(const forward *step, ngram_state state, uint32_t word) {
    return context_follow(step->from->priors, model_state(step, state), word).next;
}

static void list_outside(forward *step) {
    outside_list outside = outside_rows(step);
    for (size_t i = 0; i < outside.count; i++) {
        uint32_t word = word_of_row(step, outside.rows[i]);
        uint32_t index = index_if_asked(step, word);
        if (index < step->known_end)
            list_word(step, index, outside.rows[i].probability,
                      step->tracks_states ? state_after(step, step->from->outside, word)
                                          : EMPTY_CONTEXT);
    }
}

/* Appends the listings of a component. They ascend, unless they are outside predictions, which no
 * longer state has to look up. */
static wid_status list_words(forward *step, uint32_t place, wid_error **error) {
    ngram_state state = step->from->components.items[place].state;
    bool is_outside = state == step->from->outside;
    node_range nodes = is_outside ? (node_range){0, (uint32_t)outside_rows(step).count}
                                  : nodes_in_reach(step, state);
    size_t first = step->listings.count;
    size_t most = MIN(nodes.end - nodes.first, step->known_end - step->asked.first);
    TRY(ARRAY_RESERVE(step->listings, first + most, error));
    TRY(ARRAY_RESERVE(step->indices, first + most, error));
    if (is_outside)
        list_outside(step);
    else
        list_successors(step, nodes);
    step->arrivals.items[place].first_listing = (uint32_t)first;
    step->arrivals.items[place].listing_count = (uint32_t)(step->listings.count - first);
    return interrupt_count(step->watch, 1 + most, error);
}

static bool lists_token(const forward *step, ngram_state state, uint32_t token) {
    if (state != step->from->outside) {
        ngram_successors listed = ngram_successors_of(step->model, state);
        return words_find(listed.words, listed.count, token) != NOT_FOUND;
    }
    outside_list outside = outside_rows(step);
    for (size_t i = 0; i < outside.count; i++)
        if (word_of_row(step, outside.rows[i]) == token)
            return true;
    return false;
}

/* The weight that arrives at a component and is not diverted from `word`, with no subtraction. */
static double sum_undiverted(const forward *step, uint32_t place, uint32_t word) {
    const component *all = step->from->components.items;
    double sum = all[place].weight;
    for (uint32_t child = all[place].first_child; child; child = all[child].next_sibling) {
        step->watch->work++;
        if (!lists_token(step, all[child].state, word))
            sum += all[child].backoff * sum_undiverted(step, child, word);
    }
    return sum;
}

/* The weight that a component gives to a word, with what longer states have joined to it. */
static inline double weight_of(const forward *step, uint32_t place, uint32_t index, listing word) {
    const arrival *at = &step->arrivals.items[place];
    double offered = at->from_rest + (word.heaviest_lists ? 0 : at->from_heaviest);
    double weight = (offered - word.longer.diverted) * word.probability + word.longer.joined;
    if (weight >= LEAST_DIFFERENCE * offered * word.probability)
        return weight;
    return sum_undiverted(step, place, step->words[index]) * word.probability + word.longer.joined;
}

static wid_status add_ending(forward *step, uint32_t index, ngram_state state, double weight,
                             wid_error **error) {
    if (weight > 0)
        TRY_PUSH(*step->endings, ((ending){step->words[index], state, weight}), error);
    return WID_OK;
}

/* Diverts `passed` from the word in the nearest shorter state that lists it. Returns its tally
 * there, and sets `next` to the state that it leads to from there. */
static inline tally *divert(forward *step, uint32_t place, uint32_t index, double passed,
                            ngram_state *next) {
    const component *all = step->from->components.items;
    bool is_heaviest = step->arrivals.items[all[place].parent].heaviest == place;
    for (uint32_t at = all[place].parent; at != 0; at = all[at].parent) {
        const arrival *shorter = &step->arrivals.items[at];
        uint32_t found =
            words_find(step->indices.items + shorter->first_listing, shorter->listing_count, index);
        if (found != NOT_FOUND) {
            listing *word = &step->listings.items[shorter->first_listing + found];
            word->heaviest_lists |= is_heaviest;
            word->longer.diverted += is_heaviest ? 0 : passed;
            *next = word->next;
            return &word->longer;
        }
        passed *= all[at].backoff;
        is_heaviest = false;
    }
    tally *unigram = tally_of(step, index);
    if (is_heaviest)
        step->blocks.items[index / 64].heaviest_lists |= bit_of(index);
    else
        unigram->diverted += passed;
    *next = next_of(step, 1 + step->words[index]);
    return unigram;
}

static inline void add_to_tally(tally *to, double diverted, double joined) {
    *to = (tally){to->diverted + diverted, to->joined + joined};
}

/* What `distribute` comes to for a child of the root, in a dense step that tracks no states. */
static void distribute_to_root(forward *step, uint32_t place, double passed) {
    arrival at = step->arrivals.items[place];
    const uint32_t *indices = step->indices.items + at.first_listing;
    const listing *words = step->listings.items + at.first_listing;
    tally *tallies = step->tallies.items;
    bool is_heaviest = step->arrivals.items[0].heaviest == place;
    for (uint32_t i = 0; i < at.listing_count; i++)
        add_to_tally(&tallies[indices[i]], is_heaviest ? 0 : passed,
                     weight_of(step, place, indices[i], words[i]));
    for (uint32_t i = 0; is_heaviest && i < at.listing_count; i++)
        step->blocks.items[indices[i] / 64].heaviest_lists |= bit_of(indices[i]);
}

static wid_status distribute(forward *step, uint32_t place, wid_error **error) {
    arrival at = step->arrivals.items[place];
    const component *from = &step->from->components.items[place];
    double passed = arriving(&at) * from->backoff;
    if (step->is_dense && !step->tracks_states && from->parent == 0) {
        distribute_to_root(step, place, passed);
        return WID_OK;
    }
    for (uint32_t i = at.first_listing; i < at.first_listing + at.listing_count; i++) {
        uint32_t index = step->indices.items[i];
        listing word = step->listings.items[i];
        double weight = weight_of(step, place, index, word);
        ngram_state shorter_next = EMPTY_CONTEXT;
        tally *shorter = divert(step, place, index, passed, &shorter_next);
        if (word.next == shorter_next)
            shorter->joined += weight;
        else
            TRY(add_ending(step, index, word.next, weight, error));
    }
    return WID_OK;
}

/* Does the work of list_words and distribute for nearly all states of a dense step over bigrams. */
static wid_status distribute_directly(forward *step, const component *from, wid_error **error) {
    const linear_model linear = *step->from->linear;
    const uint32_t *successors = step->model->words;
    uint32_t first_word = step->words[step->asked.first];
    uint32_t last_word = step->words[step->known_end - 1];
    uint32_t first = step->model->contexts[from->state].first;
    uint32_t end = step->model->contexts[from->state + 1].first;
    if (first_word > 0)
        first += ngram_count_below(successors + first, end - first, first_word);
    tally *tallies = step->tallies.items + step->asked.first;
    double weight = from->weight, passed = weight * from->backoff;
    uint32_t node = first;
    for (; node + 4 <= end && successors[node + 3] <= last_word; node += 4) {
        tally *four[4]; /* found first, since loads may wait for the addresses of stores */
        for (int i = 0; i < 4; i++)
            four[i] = &tallies[successors[node + i] - first_word];
        for (int i = 0; i < 4; i++)
            add_to_tally(four[i], passed, weight * linear_model_probability(&linear, node + i));
    }
    for (; node < end && successors[node] <= last_word; node++)
        add_to_tally(&tallies[successors[node] - first_word], passed,
                     weight * linear_model_probability(&linear, node));
    return interrupt_count(step->watch, 1 + node - first, error);
}

static wid_status distribute_leaf(forward *step, uint32_t place, wid_error **error) {
    const component *from = &step->from->components.items[place];
    if (step->is_dense && !step->tracks_states && from->parent == 0 &&
        step->arrivals.items[0].heaviest != place && from->state != step->from->outside)
        return distribute_directly(step, from, error);
    size_t kept = step->listings.count;
    TRY(list_words(step, place, error));
    step->listings.count = kept;
    return distribute(step, place, error);
}

/* Goes from the longest states to the shortest, but leaves out the component at place 1, whose
 * words are only listed. A caller can often do without distributing those. */
static wid_status distribute_known(forward *step, wid_error **error) {
    const component *all = step->from->components.items;
    uint32_t count = (uint32_t)step->from->components.count;
    step->listings.count = 0;
    for (uint32_t place = 1; place < count; place++)
        if (place == 1 || all[place].first_child)
            TRY(list_words(step, place, error));
    for (uint32_t place = 2; place < count; place++)
        if (!all[place].first_child)
            TRY(distribute_leaf(step, place, error));
    for (uint32_t place = count; place-- > 2;)
        if (all[place].first_child)
            TRY(distribute(step, place, error));
    return WID_OK;
}

/* Gives a word weight that is not found through the lists of the model. */
static wid_status deliver(forward *step, uint32_t index, ngram_state next, double weight,
                          wid_error **error) {
    if (step->endings)
        return add_ending(step, index, next, weight, error);
    tally_of(step, index)->joined += weight;
    return WID_OK;
}

static bool any_state_lists(const forward *step, uint32_t token) {
    for (size_t place = 1; place < step->from->components.count; place++) {
        ngram_state state = step->from->components.items[place].state;
        if (state != step->from->outside && lists_token(step, state, token))
            return true;
    }
    return false;
}

/* Fills `as_unknown` with what the model gives to an unknown word. */
static wid_status follow_unknown(forward *step, const ngram_word *word, wid_error **error) {
    const mixture *from = step->from;
    ending_list *to = &step->as_unknown;
    bool is_listed = any_state_lists(step, word->tokens[0]);
    to->count = 0;
    for (size_t place = 0; place < (is_listed ? from->components.count : 1); place++) {
        component some = from->components.items[place];
        double weight = !is_listed                                 ? arriving(step->arrivals.items)
                        : place > 0 && some.state == from->outside ? some.weight * some.backoff
                                                                   : some.weight;
        if (weight == 0)
            continue;
        ngram_transition made = ngram_follow_word(step->model, model_state(step, some.state), word);
        if (to->count == 0 || to->items[to->count - 1].state != made.next)
            TRY_PUSH(*to, ((ending){NOT_FOUND, made.next, 0}), error);
        to->items[to->count - 1].weight += weight * context_from_log(made.log_probability);
    }
    return interrupt_count(step->watch, from->components.count, error);
}

/* Unknown words that are in the base need no correction, unless something singles them out. */
static bool base_covers_unknowns(const forward *step) {
    const context *priors = step->from->priors;
    return priors->unknowns_in_base && !step->endings && priors->floored.count == 0 &&
           !any_state_lists(step, ngram_unknown_word(step->model));
}

static wid_status deliver_passage_unknowns(forward *step, wid_error **error) {
    const context *priors = step->from->priors;
    bool only_listed = base_covers_unknowns(step);
    const uint32_t *words =
        only_listed ? priors->listed_unknowns.items : priors->passage_unknowns.items;
    size_t count = only_listed ? priors->listed_unknowns.count : priors->passage_unknowns.count;
    ngram_word followed = {{0}, 0};
    for (size_t i = 0; i < count; i++) {
        uint32_t index = index_if_asked(step, words[i]);
        if (index == NOT_FOUND || (step->from->outside != EMPTY_CONTEXT &&
                                   lists_token(step, step->from->outside, words[i])))
            continue;
        ngram_word word = vocabulary_tokens(&priors->words, words[i]);
        if (word.count > 1 || followed.count != 1 || word.tokens[0] != followed.tokens[0])
            TRY(follow_unknown(step, &word, error));
        followed = word;
        for (size_t j = 0; j < step->as_unknown.count; j++)
            TRY(deliver(step, index, step->as_unknown.items[j].state,
                        step->as_unknown.items[j].weight, error));
    }
    return WID_OK;
}

static wid_status deliver_unknowns(forward *step, wid_error **error) {
    outside_list outside = outside_rows(step);
    for (size_t i = 0; i < outside.count; i++) {
        uint32_t word = word_of_row(step, outside.rows[i]);
        uint32_t index = index_if_asked(step, word);
        if (index != NOT_FOUND && index >= step->known_end)
            TRY(deliver(step, index, state_after(step, step->from->outside, word),
                        step->from->weight * outside.rows[i].probability, error));
    }
    return deliver_passage_unknowns(step, error);
}

/* A floored word has no other probability in its state, so the floor is simply added. */
static wid_status deliver_floors(forward *step, const component *from, wid_error **error) {
    const context *priors = step->from->priors;
    const uint64_t *keys = priors->floored.items;
    size_t place = 0;
    BISECT(place, priors->floored.count, keys[place] < floored_key(from->state, 0));
    for (; place < priors->floored.count && keys[place] >> 32 == from->state; place++) {
        uint32_t word = (uint32_t)keys[place], index = index_if_asked(step, word);
        if (index != NOT_FOUND && from->weight > 0)
            TRY(deliver(step, index, state_after(step, from->state, word),
                        from->weight * priors->words.known->least_frequency, error));
    }
    return WID_OK;
}

static wid_status run_step(forward *step, const mixture *from, word_slice asked,
                           ending_list *endings, wid_error **error) {
    step->from = from;
    step->model = from->linear->model;
    step->asked = asked;
    step->words = asked.set->words;
    step->known_end = MAX(asked.first, MIN(asked.end, asked.set->known_count));
    step->endings = endings;
    step->tracks_states = endings && step->model->order > 2;
    uint32_t known = step->known_end - asked.first;
    step->is_range =
        known > 1 && step->words[step->known_end - 1] - step->words[asked.first] == known - 1;
    clear_tallies(step);
    TRY(find_arrivals(step, error));
    if (known > 0)
        TRY(distribute_known(step, error));
    if (step->known_end < asked.end)
        TRY(deliver_unknowns(step, error));
    for (size_t i = 0; from->priors->floored.count > 0 && i < from->components.count; i++)
        TRY(deliver_floors(step, &from->components.items[i], error));
    return WID_OK;
}

/* The weight that the empty context gives to a word, with what has been joined to it. */
static inline double final_weight(const forward *step, uint32_t index) {
    double base = context_base(step->from->priors, step->words[index]);
    if (!is_tallied(step, index))
        return arriving(step->arrivals.items) * base;
    tally longer = step->tallies.items[index];
    if (index >= step->known_end)
        return longer.joined;
    bool heaviest_lists = step->blocks.items[index / 64].heaviest_lists & bit_of(index);
    return weight_of(step, 0, index, (listing){longer, base, EMPTY_CONTEXT, heaviest_lists});
}

static weights write_out(forward *step) {
    correction *to = step->corrections.items;
    uint32_t count = 0;
    for (uint32_t index = step->asked.first; index < step->asked.end; index++) {
        double weight = final_weight(step, index);
        if (weight > 0)
            to[count++] = (correction){index, weight};
    }
    return (weights){0, count, to};
}

/* Appends the corrections of the known words that are tallied in one block. Returns NULL if one
 * would take away nearly all of a word's back-off. This is final_weight, without its questions. */
static inline correction *correct_block(const forward *step, uint32_t block, correction *to) {
    const arrival root = step->arrivals.items[0];
    const double offers[] = {arriving(&root), root.from_rest};
    const double *bases = step->model->lexicon->frequencies;
    const uint32_t *words = step->words;
    const tally *tallies = step->tallies.items;
    uint64_t heaviest_lists = step->blocks.items[block].heaviest_lists;
    uint64_t bits = step->blocks.items[block].tallied;
    if (block >= step->known_end / 64)
        bits &= block == step->known_end / 64 ? bit_of(step->known_end) - 1 : 0;
    for (; bits; bits &= bits - 1) {
        unsigned bit = (unsigned)__builtin_ctzll(bits);
        uint32_t index = block * 64 + bit;
        double base = bases[words[index]], backed_off = offers[0] * base;
        double weight = (offers[heaviest_lists >> bit & 1] - tallies[index].diverted) * base +
                        tallies[index].joined;
        if (weight < LEAST_REMAINDER * backed_off)
            return NULL;
        *to = (correction){index, weight - backed_off};
        to += (tallies[index].joined > 0) | (tallies[index].diverted > 0) |
              (heaviest_lists >> bit & 1);
    }
    return to;
}

static weights collect_corrections(forward *step) {
    correction *first = step->corrections.items, *to = first;
    double backoff = arriving(step->arrivals.items);
    for (uint32_t group = step->asked.first / 4096; group <= step->known_end / 4096; group++)
        for (uint64_t used = step->used_blocks.items[group]; to && used; used &= used - 1)
            to = correct_block(step, group * 64 + (uint32_t)__builtin_ctzll(used), to);
    for (uint32_t index = step->known_end; to && index < step->asked.end; index++) {
        if (!is_tallied(step, index))
            continue;
        double backed_off = backoff * context_base(step->from->priors, step->words[index]);
        double weight = step->tallies.items[index].joined;
        if (weight < LEAST_REMAINDER * backed_off)
            return write_out(step);
        if (weight > 0)
            *to++ = (correction){index, weight - backed_off};
    }
    return to ? (weights){backoff, (uint32_t)(to - first), first} : write_out(step);
}

/* Where all the states end in one word, that word's listings are the corrections. Returns false if
 * there is more to it. */
static bool correct_from_listings(forward *step, weights *weighed) {
    const component *root = step->from->components.items;
    if (root->first_child != 1 || root->weight > 0 || step->has_tallies ||
        root[1].state == step->from->outside || step->known_end == step->asked.first)
        return false;
    const double *bases = step->model->lexicon->frequencies;
    correction *to = step->corrections.items;
    double backoff = arriving(step->arrivals.items);
    uint32_t count = step->arrivals.items[1].listing_count;
    bool is_accurate = true;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = step->indices.items[i];
        double backed_off = backoff * bases[step->words[index]];
        double weight = weight_of(step, 1, index, step->listings.items[i]);
        is_accurate &= weight >= LEAST_REMAINDER * backed_off;
        to[i] = (correction){index, weight - backed_off};
    }
    *weighed = (weights){backoff, count, to};
    return is_accurate;
}

static wid_status distribute_last(forward *step, wid_error **error) {
    return step->from->components.count > 1 ? distribute(step, 1, error) : WID_OK;
}

wid_status forward_weigh(forward *scratch, const mixture *from, word_slice words, weights *weighed,
                         wid_error **error) {
    TRY(run_step(scratch, from, words, NULL, error));
    if (!correct_from_listings(scratch, weighed)) {
        TRY(distribute_last(scratch, error));
        *weighed = collect_corrections(scratch);
    }
    return interrupt_count(scratch->watch, weighed->count, error);
}

wid_status forward_extend(forward *scratch, const mixture *from, word_slice words, ending_list *to,
                          wid_error **error) {
    TRY(run_step(scratch, from, words, to, error));
    TRY(distribute_last(scratch, error));
    TRY(ARRAY_RESERVE(*to, to->count + scratch->known_end - words.first, error));
    ending *end = to->items + to->count;
    for (uint32_t index = words.first; index < scratch->known_end; index++) {
        uint32_t word = scratch->words[index];
        double weight = final_weight(scratch, index);
        if (weight > 0)
            *end++ = (ending){word, scratch->model->next_states[1 + word], weight};
    }
    to->count = (size_t)(end - to->items);
    return interrupt_count(scratch->watch, words.end - words.first, error);
}
