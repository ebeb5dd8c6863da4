/* The sums of equations 8 and 9 in Bicknell & Levy (2012). See forward.h. */
#include "context/forward_step.h"

#include <string.h>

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

static inline void pass_on(arrival *parent, uint32_t place, double passed) {
    parent->from_rest += MIN(passed, parent->from_heaviest);
    parent->heaviest = passed > parent->from_heaviest ? place : parent->heaviest;
    parent->from_heaviest = MAX(passed, parent->from_heaviest);
}

/* The root has most of the children, so its sums are kept out of memory. */
static wid_status find_arrivals(forward *step, wid_error **error) {
    const component *all = step->from->components.items;
    size_t count = step->from->components.count;
    TRY(ARRAY_RESERVE(step->arrivals, count, error));
    arrival *arrivals = step->arrivals.items;
    for (size_t i = 0; i < count; i++)
        arrivals[i] = (arrival){.from_rest = all[i].weight};
    arrival root = arrivals[0];
    for (uint32_t i = (uint32_t)count; i-- > 1;) {
        double passed = arriving(&arrivals[i]) * all[i].backoff;
        if (all[i].parent == 0)
            pass_on(&root, i, passed);
        else
            pass_on(&arrivals[all[i].parent], i, passed);
    }
    arrivals[0] = root;
    return WID_OK;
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
        TRY(forward_distribute_known(step, error));
    return forward_add_others(step, error);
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

/* Gives every word as a correction, with a back-off of 0. */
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

/* Appends the corrections of the known words that are tallied in one block. Returns false if one
 * would take away nearly all of a word's back-off. This is final_weight, without its questions. */
static inline bool correct_block(const forward *step, uint32_t block, correction **end) {
    correction *to = *end;
    const arrival root = step->arrivals.items[0];
    /* The weight that arrives for a word, before any is diverted, as in weight_of. */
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
            return false;
        *to = (correction){index, weight - backed_off};
        to += (tallies[index].joined > 0) | (tallies[index].diverted > 0) |
              (heaviest_lists >> bit & 1);
    }
    *end = to;
    return true;
}

static weights collect_corrections(forward *step) {
    correction *first = step->corrections.items, *to = first;
    double backoff = arriving(step->arrivals.items);
    for (uint32_t group = step->asked.first / 4096; group <= step->known_end / 4096; group++)
        for (uint64_t used = step->used_blocks.items[group]; used; used &= used - 1)
            if (!correct_block(step, group * 64 + (uint32_t)__builtin_ctzll(used), &to))
                return write_out(step);
    for (uint32_t index = step->known_end; index < step->asked.end; index++) {
        if (!is_tallied(step, index))
            continue;
        double backed_off = backoff * context_base(step->from->priors, step->words[index]);
        double weight = step->tallies.items[index].joined;
        if (weight < LEAST_REMAINDER * backed_off)
            return write_out(step);
        if (weight > 0)
            *to++ = (correction){index, weight - backed_off};
    }
    return (weights){backoff, (uint32_t)(to - first), first};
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

wid_status forward_weigh(forward *scratch, const mixture *from, word_slice words, weights *weighed,
                         wid_error **error) {
    TRY(run_step(scratch, from, words, NULL, error));
    if (!correct_from_listings(scratch, weighed)) {
        TRY(forward_distribute_last(scratch, error));
        *weighed = collect_corrections(scratch);
    }
    return interrupt_count(scratch->watch, weighed->count, error);
}

wid_status forward_extend(forward *scratch, const mixture *from, word_slice words, ending_list *to,
                          wid_error **error) {
    TRY(run_step(scratch, from, words, to, error));
    TRY(forward_distribute_last(scratch, error));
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
