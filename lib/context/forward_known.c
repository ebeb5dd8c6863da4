/* The part of a forward step that reads each state's list of words. */
#include "context/forward_step.h"

/* Fewer probabilities are quicker to convert than to fetch. */
enum { FEWEST_FOR_TABLE = 16 };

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

bool forward_lists_token(const forward *step, ngram_state state, uint32_t token) {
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

double forward_sum_undiverted(const forward *step, uint32_t place, uint32_t word) {
    const component *all = step->from->components.items;
    double sum = all[place].weight;
    for (uint32_t child = all[place].first_child; child; child = all[child].next_sibling) {
        step->watch->work++;
        if (!forward_lists_token(step, all[child].state, word))
            sum += all[child].backoff * forward_sum_undiverted(step, child, word);
    }
    return sum;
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

wid_status forward_distribute_known(forward *step, wid_error **error) {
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

wid_status forward_distribute_last(forward *step, wid_error **error) {
    return step->from->components.count > 1 ? distribute(step, 1, error) : WID_OK;
}
