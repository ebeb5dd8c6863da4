/* The sum over word sequences in equation 11 of Bicknell & Levy (2012). See lookback.h. */
#include "chips/views.h"

enum { USUAL_LISTS = 1024 };

wid_status lookback_init(lookback_search *lookback, posterior *word, uint32_t depth,
                         wid_error **error) {
    lookback->word = word;
    lookback->prefixes = word->prefixes;
    lookback->eye = word->beliefs->split->eye;
    lookback->watch = word->beliefs->split->watch;
    lookback->depth = depth;
    TRY(mixture_init(&lookback->look_alikes, word->states.priors, word->states.linear, error));
    TRY(mixture_init(&lookback->pooled, word->states.priors, word->states.linear, error));
    return forward_new(lookback->watch, &lookback->step, error);
}

void lookback_free(lookback_search *lookback) {
    memory_free(lookback->shares.items);
    memory_free(lookback->kept_views.items);
    memory_free(lookback->lists.items);
    memory_free(lookback->sorted.endings.items);
    memory_free(lookback->sorted.views.items);
    memory_free(lookback->unsorted.endings.items);
    memory_free(lookback->unsorted.views.items);
    memory_free(lookback->groups.items);
    memory_free(lookback->keys.items);
    memory_free(lookback->taken.items);
    grouper_free(&lookback->grouping);
    mixture_free(&lookback->look_alikes);
    mixture_free(&lookback->pooled);
    forward_free(lookback->step);
    distribution_free(&lookback->words);
}

wid_status lookback_reserve(lookback_search *lookback, size_t word_count, wid_error **error) {
    TRY(ARRAY_RESERVE(lookback->shares, USUAL_LISTS, error));
    TRY(ARRAY_RESERVE(lookback->kept_views, USUAL_LISTS, error));
    TRY(ARRAY_RESERVE(lookback->lists, USUAL_LISTS, error));
    TRY(views_reserve(&lookback->sorted, 4 * word_count, error));
    TRY(views_reserve(&lookback->unsorted, 2 * word_count, error));
    TRY(ARRAY_RESERVE(lookback->groups, word_count, error));
    TRY(ARRAY_RESERVE(lookback->keys, word_count, error));
    TRY(ARRAY_RESERVE(lookback->taken, word_count, error));
    TRY(grouper_reserve(&lookback->grouping, word_count, error));
    TRY(forward_reserve(lookback->step, word_count, error));
    return distribution_reserve(&lookback->words, word_count, error);
}

wid_status lookback_open(lookback_search *lookback, wid_error **error) {
    lattice *prefixes = lookback->prefixes;
    int32_t focus = lookback->first_uncertain = lookback->word->position;
    if (!lookback->word->has_several_states)
        return WID_OK;
    TRY(lattice_weigh(prefixes, (goal){focus, focus}, MAX(lookback->depth, 1), error));
    int32_t settled = lattice_last_agreement(prefixes, focus);
    for (size_t i = 0; i < prefixes->spans.count; i++) {
        const span *some = &prefixes->spans.items[i];
        if (some->start >= settled && span_is_within(some, lookback->depth))
            lookback->first_uncertain = MIN(lookback->first_uncertain, some->start);
    }
    lookback->shares.count = 0;
    return WID_OK;
}

void lookback_find_input(const lookback_search *lookback, int64_t landing, earlier_input *input) {
    const retina *eye = lookback->eye;
    int64_t end = MIN(landing + eye->reach + 1, lookback->word->position - 1);
    input->count = 0;
    for (int64_t at = MAX(landing - eye->reach, lookback->first_uncertain); at < end; at++) {
        clarity slot = retina_clarity(eye, at - landing);
        if (slot > lookback_known_clarity(lookback, at)) {
            input->slots[input->count].position = (int32_t)at;
            input->slots[input->count++].slot = slot;
        }
    }
}

/* What one outcome adds to the posterior, and to the entropy that each landing leaves. */
typedef struct {
    double share;
    double left[WIDEST_RETINA];
} outcome;

/* An outcome with one state is a cached belief, if that has every candidate and exact gains. */
static wid_status look_up_outcome(lookback_search *lookback, const similar_landings *landings,
                                  outcome *made, bool *is_found, wid_error **error) {
    const mixture *states = &lookback->look_alikes;
    *is_found = false;
    if (states->weighted_count != 1 || lookback->word->seen->shared != lookback->word->seen)
        return WID_OK;
    state_term term;
    TRY(posterior_term(lookback->word, mixture_only_state(states), states->weight, 0, &term,
                       error));
    *is_found = !term.gains || !term.gains->slack;
    made->share = term.share;
    for (size_t i = 0; i < landings->count; i++)
        made->left[i] =
            term.gains ? term.share * gains_least_left(term.gains, landings->first + (ptrdiff_t)i)
                       : 0;
    return WID_OK;
}

static wid_status weigh_outcome(lookback_search *lookback, const similar_landings *landings,
                                outcome *made, wid_error **error) {
    bool is_found = false;
    TRY(look_up_outcome(lookback, landings, made, &is_found, error));
    if (is_found)
        return WID_OK;
    posterior *word = lookback->word;
    summary whole;
    weights weight;
    TRY(posterior_summarise(word, &whole, error));
    TRY(forward_weigh(lookback->step, &lookback->look_alikes, pattern_words(word->seen), &weight,
                      error));
    double scale = 1 / (whole.total * word->states.weight);
    distribution_set(&lookback->words, word->seen, weight, scale, lookback->dominant);
    made->share = scale * weights_total(weight, word->seen->mass);
    for (size_t i = 0; i < landings->count; i++) {
        const partition *split = NULL;
        TRY(posterior_partition(word, landings->first + (ptrdiff_t)i, &split, error));
        made->left[i] = distribution_entropy_left(&lookback->words, split);
    }
    return views_count_work(lookback, (size_t)lookback->words.count * (1 + landings->count), error);
}

/* Adds what would be left to a reader who was told the state of each pooled prefix. */
static wid_status add_pooled_states(lookback_search *lookback, const similar_landings *landings,
                                    entropy_range *ranges, wid_error **error) {
    posterior *word = lookback->word;
    TRY(posterior_decompose(word, &lookback->pooled, lookback->faint.late, error));
    for (size_t i = 0; i < word->terms.count; i++) {
        state_term term = word->terms.items[i];
        for (size_t j = 0; j < landings->count; j++)
            ranges[j].least +=
                term.share * gains_least_left(term.gains, landings->first + (ptrdiff_t)j);
    }
    return WID_OK;
}

/* Pooling hides information only if prefixes that look alike are pooled alike. Where their spaces
 * are out of view they may not be, and that tells them apart, by at most the entropy of the places
 * at which it happened. `share` is theirs. */
static double penalty_for_pooling(const lookback_search *lookback, double share) {
    double places = 2.0 * (lookback->word->position - lookback->input->slots[0].position) + 1;
    return entropy_between(share, 1) + share * log2(places * (double)lookback->lists.count);
}

static wid_status sum_outcomes(lookback_search *lookback, const similar_landings *landings,
                               entropy_range *ranges, wid_error **error) {
    sorted_prefixes list = lookback->lists.items[lookback->lists.count - 1];
    double uneven = 0;
    mixture_clear(&lookback->pooled, EMPTY_CONTEXT);
    for (size_t first = list.first, end = 0; first < list.first + list.count; first = end) {
        end = views_end_of_alike(lookback, list, first);
        uint64_t view = lookback->sorted.views.items[first];
        outcome made;
        TRY(views_mix_alike(lookback, list.position, first, end, error));
        TRY(weigh_outcome(lookback, landings, &made, error));
        for (size_t i = 0; i < landings->count; i++) {
            ranges[i].most += made.left[i];
            ranges[i].least += view & POOLED ? 0 : made.left[i];
        }
        uneven += view & POOLED_UNEVENLY ? made.share : 0;
        if (view & POOLED)
            TRY(mixture_add(&lookback->pooled, lookback->sorted.endings.items + first, end - first,
                            1, error));
        TRY(views_count_work(lookback, 4 * (end - first), error));
    }
    double penalty = penalty_for_pooling(lookback, uneven);
    for (size_t i = 0; i < landings->count; i++) {
        ranges[i].most += penalty;
        ranges[i].is_exact = lookback->pooled.weighted_count == 0;
    }
    return add_pooled_states(lookback, landings, ranges, error);
}

wid_status lookback_run(lookback_search *lookback, const similar_landings *landings,
                        faintness faint, entropy_range *ranges, wid_error **error) {
    lookback->input = &landings->input;
    lookback->faint = faint;
    memset(ranges, 0, landings->count * sizeof *ranges);
    TRY(posterior_gather(lookback->word, error));
    summary whole;
    TRY(posterior_summarise(lookback->word, &whole, error));
    lookback->dominant = summary_dominant(whole);
    TRY(views_sort(lookback, error));
    return sum_outcomes(lookback, landings, ranges, error);
}
