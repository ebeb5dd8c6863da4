/* The spans of the lattice, which say where chi(I, W) is 1 in equation 9 of Bicknell & Levy (2012).
 * See lattice.h. */
#include "chips/lattice.h"

#include "base/search.h"

#include <limits.h>

/* A step is dense if there is an ending before it for one in so many words. */
enum { DENSE_FRACTION = 8 };

enum { MOST_SPANS = 32768, USUAL_SPANS = 4096, USUAL_ENDINGS = 1 << 21, MANY_ENDINGS = 64 };

wid_status lattice_init(lattice *prefixes, const visual_input *input, pattern_finder *patterns,
                        const linear_model *linear, interrupt *watch, wid_error **error) {
    prefixes->priors = patterns->priors;
    prefixes->input = input;
    prefixes->patterns = patterns;
    prefixes->usual_endings = USUAL_ENDINGS;
    prefixes->many_endings = MANY_ENDINGS;
    prefixes->dense = (dense_step){.linear = linear, .watch = watch};
    TRY(mixture_init(&prefixes->before, prefixes->priors, linear, error));
    return forward_new(watch, &prefixes->step, error);
}

void lattice_free(lattice *prefixes) {
    memory_free(prefixes->spans.items);
    memory_free(prefixes->endings.items);
    memory_free(prefixes->by_position.items);
    memory_free(prefixes->unsorted.items);
    mixture_free(&prefixes->before);
    forward_free(prefixes->step);
    dense_free(&prefixes->dense);
}

wid_status lattice_reserve(lattice *prefixes, size_t word_count, wid_error **error) {
    TRY(ARRAY_RESERVE(prefixes->spans, USUAL_SPANS, error));
    TRY(ARRAY_RESERVE(prefixes->by_position, USUAL_SPANS, error));
    TRY(ARRAY_RESERVE(prefixes->endings, 16 * word_count, error));
    TRY(ARRAY_RESERVE(prefixes->unsorted, 4 * word_count, error));
    return forward_reserve(prefixes->step, word_count, error);
}

void lattice_retract(lattice *prefixes, int32_t position) {
    const span *spans = prefixes->spans.items;
    while (prefixes->spans.count > 0 && spans[prefixes->spans.count - 1].start >= position)
        prefixes->spans.count--;
    prefixes->extended = MIN(prefixes->extended, MAX(position, prefixes->root) - 1);
    prefixes->endings.count = 0;
    for (const span *some = spans; some < spans + prefixes->spans.count; some++)
        if (some->has_endings)
            prefixes->endings.count = MAX(prefixes->endings.count, some->first + some->count);
}

span_range lattice_near(const lattice *prefixes, int32_t position) {
    span *spans = prefixes->spans.items;
    int32_t earliest = position - 1 - (int32_t)prefixes->priors->words.longest;
    size_t first = 0, end = 0;
    BISECT(first, prefixes->spans.count, spans[first].start < earliest);
    BISECT(end, prefixes->spans.count, spans[end].start < position);
    return (span_range){spans + first, spans + end};
}

ngram_state lattice_outside(const lattice *prefixes, int32_t position) {
    const context *priors = prefixes->priors;
    if (!priors->has_outside_predictions)
        return EMPTY_CONTEXT;
    int64_t word = passage_word_at(priors->passage, position);
    return priors->passage->starts[word] == position
               ? context_state_for(priors, (size_t)word, EMPTY_CONTEXT)
               : EMPTY_CONTEXT;
}

/* A pattern's unknown words may be those of other passages, which are candidates only where outside
 * predictions name them. */
static uint32_t count_fitting(const lattice *prefixes, const pattern *seen, const length_run *some,
                              int32_t start) {
    const context *priors = prefixes->priors;
    if (some->first < seen->candidates.known_count ||
        lattice_outside(prefixes, start) != EMPTY_CONTEXT)
        return some[1].first - some->first;
    const uint32_t *own = priors->passage_unknowns.items;
    uint32_t own_count = (uint32_t)priors->passage_unknowns.count, count = 0;
    for (uint32_t i = some->first; i < some[1].first && count < SEVERAL_WORDS; i++)
        count += words_find(own, own_count, seen->candidates.words[i]) != NOT_FOUND;
    return count;
}

static span span_of(const lattice *prefixes, const pattern *seen, const length_run *some,
                    int32_t start) {
    uint32_t count = count_fitting(prefixes, seen, some, start);
    word_tally fitting = MIN(count, SEVERAL_WORDS);
    return (span){.start = start,
                  .end = start + (int32_t)some->length + 1,
                  .first_word = seen->candidates.words[some->first],
                  .last_word = seen->candidates.words[some[1].first - 1],
                  .fitting = fitting,
                  .possible = fitting};
}

static wid_status add_spans(lattice *prefixes, int32_t start, wid_error **error) {
    pattern *seen = NULL;
    TRY(pattern_at(prefixes->patterns, prefixes->input, start, &seen, error));
    if (prefixes->spans.count + seen->run_count > MOST_SPANS)
        return FAIL(error, WID_ERROR_LIMIT,
                    "the reader has been certain of no word since position %d, which is too long "
                    "to follow exactly; raise the option `alpha`",
                    (int)prefixes->root);
    TRY(ARRAY_RESERVE(prefixes->spans, prefixes->spans.count + seen->run_count, error));
    size_t reach = (size_t)(start - prefixes->root) + prefixes->priors->words.longest + 2;
    TRY(ARRAY_RESERVE(prefixes->by_position, reach, error));
    for (const length_run *some = seen->runs; some < seen->runs + seen->run_count; some++) {
        span made = span_of(prefixes, seen, some, start);
        if (made.fitting != NO_WORD)
            prefixes->spans.items[prefixes->spans.count++] = made;
    }
    return WID_OK;
}

/* The first position after `extended` to which a prefix leads. */
static int32_t next_start(const lattice *prefixes) {
    if (prefixes->extended < prefixes->root)
        return prefixes->root;
    int32_t next = INT32_MAX;
    span_range near = lattice_near(prefixes, prefixes->extended + 1);
    for (const span *some = near.first; some < near.end && next > prefixes->extended + 1; some++)
        if (some->end > prefixes->extended)
            next = MIN(next, some->end);
    return next;
}

wid_status lattice_extend(lattice *prefixes, int32_t frontier, wid_error **error) {
    while (prefixes->extended < frontier) {
        int32_t start = next_start(prefixes);
        if (start <= frontier)
            TRY(add_spans(prefixes, start, error));
        prefixes->extended = MIN(start, frontier);
    }
    return WID_OK;
}

/* What has been weighed depends on the cache, so only a caller that knows may go by the weights. */
typedef enum { BY_FIT, BY_WEIGHT } criterion;

static word_tally words_of(const span *some, criterion by) {
    return by == BY_WEIGHT ? some->possible : some->fitting;
}

/* Zeros, one for each position from the root on that a span can lead to. There must be a span. */
static uint32_t *clear_by_position(lattice *prefixes) {
    int32_t last_start = prefixes->spans.items[prefixes->spans.count - 1].start;
    size_t count = (size_t)(last_start - prefixes->root) + prefixes->priors->words.longest + 2;
    return memset(prefixes->by_position.items, 0, count * sizeof(uint32_t));
}

static void set_depths(lattice *prefixes, goal wanted, criterion by) {
    uint32_t *depths = clear_by_position(prefixes);
    for (size_t i = prefixes->spans.count; i-- > 0;) {
        span *some = &prefixes->spans.items[i];
        uint32_t later = depths[some->end - prefixes->root];
        uint32_t *own = &depths[some->start - prefixes->root];
        bool is_last = some->end >= wanted.first && some->end <= wanted.last;
        some->depth = words_of(some, by) == NO_WORD ? 0 : is_last ? 1 : later + (later > 0);
        if (some->depth > 0 && (*own == 0 || some->depth < *own))
            *own = some->depth;
    }
}

static int32_t last_agreement(lattice *prefixes, goal wanted, criterion by) {
    set_depths(prefixes, wanted, by);
    unsigned memory = prefixes->priors->model->order - 1;
    unsigned agreed = memory; /* how many words, up to `reached`, all prefixes share */
    int32_t settled = prefixes->root, reached = prefixes->root, first_end = INT32_MAX;
    for (size_t i = 0; i < prefixes->spans.count; i++) {
        const span *some = &prefixes->spans.items[i];
        if (some->depth == 0)
            continue;
        bool all_pass_here = some->start == reached;
        if (all_pass_here && agreed >= memory)
            settled = reached;
        agreed = all_pass_here && words_of(some, by) == ONE_WORD ? agreed + 1 : 0;
        reached = MAX(reached, some->end);
        first_end = some->depth == 1 ? MIN(first_end, some->end) : first_end;
    }
    return first_end == reached && agreed >= memory ? reached : settled;
}

int32_t lattice_last_agreement(lattice *prefixes, int32_t position) {
    return last_agreement(prefixes, (goal){position, position}, BY_WEIGHT);
}

wid_status lattice_prune(lattice *prefixes, int32_t frontier, wid_error **error) {
    if (prefixes->spans.count == 0)
        return WID_OK;
    int32_t settled = last_agreement(prefixes, (goal){frontier + 1, INT32_MAX}, BY_FIT);
    if (settled == prefixes->root)
        return WID_OK;
    const wid_passage *passage = prefixes->priors->passage;
    size_t word = prefixes->root_word;
    while (word < passage->word_count && passage->starts[word] < settled)
        word++;
    lattice_restart(prefixes, word);
    return lattice_extend(prefixes, frontier, error);
}

double lattice_mass(const lattice *prefixes, int32_t position, int *exponent) {
    *exponent = 0;
    if (position == prefixes->root)
        return 1;
    span_range near = lattice_near(prefixes, position);
    int largest = INT_MIN;
    for (const span *some = near.first; some < near.end; some++)
        if (span_leads_to(some, position))
            *exponent = largest = MAX(largest, some->exponent + ilogb(some->mass));
    double mass = 0;
    for (const span *some = near.first; some < near.end; some++)
        if (span_leads_to(some, position))
            mass += ldexp(some->mass, some->exponent - largest);
    return mass;
}

wid_status lattice_gather(const lattice *prefixes, int32_t position, mixture *into,
                          wid_error **error) {
    mixture_clear(into, lattice_outside(prefixes, position));
    int exponent = 0;
    ending all = {NOT_FOUND, prefixes->priors->true_states.items[prefixes->root_word],
                  lattice_mass(prefixes, position, &exponent)};
    if (position == prefixes->root || into->outside != EMPTY_CONTEXT)
        return mixture_add(into, &all, 1, 1, error);
    span_range near = lattice_near(prefixes, position);
    for (const span *some = near.first; some < near.end; some++)
        if (span_leads_to(some, position))
            TRY(mixture_add(into, prefixes->endings.items + some->first, some->count,
                            ldexp(1, some->exponent - exponent), error));
    return WID_OK;
}

wid_status lattice_words(const lattice *prefixes, const span *first, const span *last,
                         word_slice *words, wid_error **error) {
    pattern *seen = NULL;
    TRY(pattern_at(prefixes->patterns, prefixes->input, first->start, &seen, error));
    *words = (word_slice){&seen->candidates, word_set_find(&seen->candidates, first->first_word),
                          word_set_find(&seen->candidates, last->last_word) + 1};
    return WID_OK;
}

/* Sorts the new endings into the spans from `first` to `last`, which all differ in length. */
static wid_status store_endings(lattice *prefixes, span *first, span *last, wid_error **error) {
    const vocabulary *words = &prefixes->priors->words;
    const ending *made = prefixes->unsorted.items;
    size_t count = prefixes->unsorted.count, places[LONGEST_WORD + 1];
    TRY(ARRAY_RESERVE(prefixes->endings, prefixes->endings.count + count, error));
    memset(places, 0, (words->longest + 1) * sizeof *places);
    for (size_t i = 0; i < count; i++)
        places[vocabulary_length(words, made[i].word)]++;
    for (span *some = first; some <= last; some++) {
        size_t *place = &places[some->end - some->start - 1];
        some->count = *place;
        some->first = *place = prefixes->endings.count;
        prefixes->endings.count += some->count;
    }
    for (size_t i = 0; i < count; i++)
        prefixes->endings.items[places[vocabulary_length(words, made[i].word)]++] = made[i];
    prefixes->weighed_count += count;
    return WID_OK;
}

static void sum_endings(const lattice *prefixes, span *some, int exponent) {
    const ending *endings = prefixes->endings.items + some->first;
    double mass = 0;
    bool differ = false;
    for (size_t i = 0; i < some->count; i++) {
        mass += endings[i].weight;
        differ |= endings[i].word != endings[0].word;
    }
    some->mass = mass;
    some->exponent = exponent;
    some->possible = (some->count > 0) + differ;
    some->has_endings = true;
}

static size_t count_endings(const lattice *prefixes, int32_t position) {
    span_range near = lattice_near(prefixes, position);
    size_t count = 0;
    for (const span *some = near.first; some < near.end; some++)
        count += span_leads_to(some, position) ? some->count : 0;
    return count;
}

/* The two kinds of step round differently, so a word must get the same one in any slice. */
static bool is_dense(const lattice *prefixes, int32_t start, word_slice words) {
    const context *priors = prefixes->priors;
    return count_endings(prefixes, start) > priors->words.known->size / DENSE_FRACTION &&
           words.end <= words.set->known_count && priors->floored.count == 0 &&
           lattice_outside(prefixes, start) == EMPTY_CONTEXT;
}

/* Makes the `unsorted` endings, in the units of lattice_mass, whose `exponent` is given. */
static wid_status take_step(lattice *prefixes, int32_t start, int exponent, word_slice words,
                            wid_error **error) {
    bool wants_dense = is_dense(prefixes, start, words);
    if (wants_dense)
        TRY(dense_prepare(&prefixes->dense, error));
    prefixes->unsorted.count = 0;
    if (!wants_dense || !prefixes->dense.is_accurate) {
        TRY(lattice_gather(prefixes, start, &prefixes->before, error));
        return forward_extend(prefixes->step, &prefixes->before, words, &prefixes->unsorted, error);
    }
    dense_clear(&prefixes->dense);
    span_range near = lattice_near(prefixes, start);
    for (const span *some = near.first; some < near.end; some++)
        if (span_leads_to(some, start))
            dense_add(&prefixes->dense, prefixes->endings.items + some->first, some->count,
                      ldexp(1, some->exponent - exponent));
    return dense_extend(&prefixes->dense, words, &prefixes->unsorted, error);
}

static wid_status weigh_spans(lattice *prefixes, span *first, span *last, wid_error **error) {
    word_slice words;
    int exponent = 0;
    lattice_mass(prefixes, first->start, &exponent);
    TRY(lattice_words(prefixes, first, last, &words, error));
    TRY(take_step(prefixes, first->start, exponent, words, error));
    TRY(store_endings(prefixes, first, last, error));
    bool is_costly = count_endings(prefixes, first->start) >= prefixes->many_endings;
    for (span *some = first; some <= last; some++) {
        sum_endings(prefixes, some, exponent);
        some->was_costly = is_costly;
    }
    return WID_OK;
}

/* The prefixes before a span weigh what they did, so the words that still fit do too. */
static void sift_endings(lattice *prefixes, const pattern *seen, span before, span *after) {
    ending *endings = prefixes->endings.items + before.first;
    after->first = before.first;
    after->was_costly = true;
    for (size_t i = 0; i < before.count; i++) {
        endings[after->count] = endings[i];
        after->count += word_set_has(&seen->candidates, endings[i].word);
    }
    sum_endings(prefixes, after, before.exponent);
}

/* Leaves a span with the words that still fit. */
static wid_status narrow_span(lattice *prefixes, span *some, wid_error **error) {
    pattern *seen = NULL;
    TRY(pattern_at(prefixes->patterns, prefixes->input, some->start, &seen, error));
    span before = *some;
    some->fitting = NO_WORD;
    for (const length_run *run = seen->runs; run < seen->runs + seen->run_count; run++) {
        uint32_t word = seen->candidates.words[run->first];
        if (word >= before.first_word && word <= before.last_word)
            *some = span_of(prefixes, seen, run, before.start);
    }
    if (some->fitting != NO_WORD && before.has_endings && before.was_costly)
        sift_endings(prefixes, seen, before, some);
    return WID_OK;
}

wid_status lattice_reconsider(lattice *prefixes, int32_t position, wid_error **error) {
    span_range near = lattice_near(prefixes, position + 1);
    span *kept = near.first;
    wid_status status = WID_OK;
    for (const span *some = near.first; some < near.end && status == WID_OK; some++) {
        *kept = *some;
        if (some->end > position)
            status = narrow_span(prefixes, kept, error);
        kept += kept->fitting != NO_WORD;
    }
    prefixes->spans.count = (size_t)(kept - prefixes->spans.items);
    lattice_retract(prefixes, status == WID_OK ? position + 1 : prefixes->root);
    return status;
}

/* Across a long unseen stretch, only the latest endings are needed to go on from `position`. The
 * others can be worked out again from the root. */
static wid_status drop_old_endings(lattice *prefixes, int32_t position, uint32_t depth,
                                   wid_error **error) {
    size_t capacity = prefixes->endings.capacity;
    ending_list kept = {NEW_RAW(ending, capacity), 0, capacity};
    TRY_ALLOC(kept.items, error);
    for (size_t i = 0; i < prefixes->spans.count; i++) {
        span *some = &prefixes->spans.items[i];
        some->has_endings &= some->end >= position || span_is_within(some, depth);
        if (!some->has_endings)
            continue;
        memcpy(kept.items + kept.count, prefixes->endings.items + some->first,
               some->count * sizeof(ending));
        some->first = kept.count;
        kept.count += some->count;
    }
    memory_free(prefixes->endings.items);
    prefixes->endings = kept;
    prefixes->most_endings = 2 * kept.count;
    return WID_OK;
}

/* Marks the spans without endings that are within `depth` of the goal, or lead to one that is. */
static void mark_wanted(lattice *prefixes, uint32_t depth) {
    uint32_t *is_needed = clear_by_position(prefixes);
    for (size_t i = prefixes->spans.count; i-- > 0;) {
        span *some = &prefixes->spans.items[i];
        some->is_wanted = !some->has_endings &&
                          (span_is_within(some, depth) || is_needed[some->end - prefixes->root]);
        is_needed[some->start - prefixes->root] |= some->is_wanted;
    }
}

/* The last wanted span that can be weighed in one step with `first`. */
static span *last_of_step(const lattice *prefixes, span *first) {
    const vocabulary *words = &prefixes->priors->words;
    const span *end = prefixes->spans.items + prefixes->spans.count;
    span *last = first;
    for (span *next = first + 1; next < end && next->start == first->start && !next->has_endings &&
                                 vocabulary_is_unknown(words, next->first_word) ==
                                     vocabulary_is_unknown(words, first->first_word);
         next++)
        last = next->is_wanted ? next : last;
    return last;
}

wid_status lattice_weigh(lattice *prefixes, goal wanted, uint32_t depth, wid_error **error) {
    if (prefixes->spans.count == 0)
        return WID_OK;
    set_depths(prefixes, wanted, BY_FIT);
    mark_wanted(prefixes, depth);
    for (size_t i = 0; i < prefixes->spans.count; i++) {
        span *some = &prefixes->spans.items[i];
        if (!some->is_wanted || some->has_endings)
            continue;
        if (prefixes->endings.count > MAX(prefixes->usual_endings, prefixes->most_endings))
            TRY(drop_old_endings(prefixes, some->start, depth, error));
        TRY(weigh_spans(prefixes, some, last_of_step(prefixes, some), error));
    }
    return WID_OK;
}
