#include "chips/pattern.h"

/* Below this many candidates, a binary search is as quick as a bit set. */
enum { FEWEST_FOR_BLOCKS = 24 };

/* A pattern has a superset if that has at most so many times its candidates. */
enum { MOST_TIMES_LARGER = 8 };

static const symbol ANY_WORD[] = {SOME_LETTER};

/* How many shapes the retina shows beyond its last character. */
static unsigned shapes_ahead(const retina *eye) {
    unsigned count = 0;
    for (int slot = 2 * eye->reach; eye->slots[slot] != SHOWS_CHARACTER; slot--)
        count += eye->slots[slot] == SHOWS_SHAPE;
    return count;
}

wid_status pattern_finder_init(pattern_finder *finder, const context *priors, const retina *eye,
                               cache *store, wid_error **error) {
    finder->priors = priors;
    finder->store = store;
    finder->long_part_size = MIN(shapes_ahead(eye), priors->model->lexicon->longest);
    return word_index_build(&finder->known, priors->model->lexicon, 0, error);
}

void pattern_finder_free(pattern_finder *finder) {
    word_index_free(&finder->known);
    word_index_free(&finder->unknown);
    memory_free(finder->found.items);
}

wid_status pattern_finder_begin(pattern_finder *finder, wid_error **error) {
    const context *priors = finder->priors;
    pattern_finder_forget(finder);
    if (finder->text_serial != priors->text_serial) {
        TRY(ARRAY_RESERVE(finder->found, priors->words.size, error));
        word_index_free(&finder->unknown);
        TRY(word_index_build(&finder->unknown, priors->words.unknown, priors->words.known->size,
                             error));
        finder->text_serial = priors->text_serial;
    }
    bool has_unknown_candidates =
        priors->passage_unknowns.count > 0 || priors->has_outside_predictions;
    finder->scope = priors->unknowns_in_base ? priors->passage_serial
                    : has_unknown_candidates ? priors->text_serial
                                             : 0;
    return WID_OK;
}

/* Sets the bases of the run that starts at `first`, and returns where it ends. */
static uint32_t add_run(const pattern_finder *finder, pattern *made, uint32_t first, double *bases,
                        length_run *added) {
    const context *priors = finder->priors;
    const word_set *candidates = &made->candidates;
    unsigned length = vocabulary_length(&priors->words, candidates->words[first]);
    const word_index *index = first < candidates->known_count ? &finder->known : &finder->unknown;
    const length_index *words = &index->by_length[length];
    double mass = 0;
    uint32_t i = first;
    for (; i < candidates->count && candidates->words[i] < words->first + words->count; i++) {
        mass += bases[i] = context_base(priors, candidates->words[i]);
        made->based_count += bases[i] > 0;
        made->likeliest = bases[i] > bases[made->likeliest] ? i : made->likeliest;
    }
    *added = (length_run){first, length, mass, words};
    made->mass += mass;
    made->longest = mass > 0 ? MAX(made->longest, length) : made->longest;
    return i;
}

static wid_status describe_candidates(const pattern_finder *finder, pattern *made,
                                      wid_error **error) {
    word_set *candidates = &made->candidates;
    double *bases = CACHE_NEW(finder->store, double, candidates->count);
    TRY_ALLOC(made->bases = bases, error);
    length_run runs[MOST_RUNS + 1];
    for (uint32_t first = 0; first < candidates->count;)
        first = add_run(finder, made, first, bases, &runs[made->run_count++]);
    runs[made->run_count] = (length_run){.first = candidates->count};
    made->runs = cache_copy(finder->store, runs, (made->run_count + 1) * sizeof(length_run));
    TRY_ALLOC(made->runs, error);
    if (candidates->known_count < FEWEST_FOR_BLOCKS)
        return WID_OK;
    word_block *blocks = CACHE_NEW(finder->store, word_block, word_set_block_count(candidates));
    TRY_ALLOC(blocks, error);
    word_set_attach_blocks(candidates, blocks);
    return WID_OK;
}

/* The candidates are copied. */
static wid_status make_pattern(const pattern_finder *finder, const symbol *seen, unsigned size,
                               word_set candidates, pattern **found, wid_error **error) {
    pattern *made = *found = CACHE_NEW(finder->store, pattern, 1);
    seen = cache_copy(finder->store, seen, size * sizeof *seen);
    candidates.words =
        cache_copy(finder->store, candidates.words, candidates.count * sizeof(uint32_t));
    TRY_ALLOC(made && seen && candidates.words, error);
    *made = (pattern){.candidates = candidates, .shared = made, .size = size, .seen = seen};
    return describe_candidates(finder, made, error);
}

static wid_status look_up(pattern_finder *finder, const symbol *seen, unsigned size, uint64_t scope,
                          pattern **found, wid_error **error);

static wid_status find_superset(pattern_finder *finder, pattern *made, uint64_t scope,
                                wid_error **error) {
    bool is_any_word = made->size == 1 && made->seen[0] == SOME_LETTER;
    uint64_t most_words = (uint64_t)made->candidates.count * MOST_TIMES_LARGER;
    if (is_any_word || made->is_part || most_words < finder->priors->words.known->size)
        return WID_OK;
    pattern *superset = NULL;
    TRY(look_up(finder, ANY_WORD, 1, scope, &superset, error));
    made->superset = superset;
    return WID_OK;
}

static bool has_only_shapes(const pattern *seen) {
    unsigned offset = 0;
    while (offset < seen->size && seen->seen[offset] == SOME_LETTER)
        offset++;
    return offset == seen->size;
}

static wid_status divide(pattern_finder *finder, pattern *whole, wid_error **error) {
    symbol shapes[LONGEST_WORD];
    for (unsigned offset = 0; offset < finder->long_part_size; offset++)
        shapes[offset] = SOME_LETTER;
    pattern *longer = NULL, *shorter = NULL;
    TRY(look_up(finder, shapes, finder->long_part_size, 0, &longer, error));
    uint32_t count = whole->candidates.count - longer->candidates.count;
    if (count == 0)
        return WID_OK;
    TRY(make_pattern(finder, whole->seen, whole->size,
                     (word_set){whole->candidates.words, count, count, NULL}, &shorter, error));
    shorter->is_part = true;
    whole->parts[SHORT_PART] = shorter;
    whole->parts[LONG_PART] = longer;
    return WID_OK;
}

static wid_status make_of_known_words(pattern_finder *finder, const symbol *seen, unsigned size,
                                      pattern **found, wid_error **error) {
    uint32_t *words = finder->found.items;
    uint32_t count = word_index_find(&finder->known, seen, size, words);
    TRY(make_pattern(finder, seen, size, (word_set){words, count, count, NULL}, found, error));
    bool is_shapes = has_only_shapes(*found);
    (*found)->is_part = is_shapes && size == finder->long_part_size;
    if (is_shapes && size < finder->long_part_size)
        TRY(divide(finder, *found, error));
    return find_superset(finder, *found, 0, error);
}

/* If no unknown word fits, this gives the pattern of the known words. */
static wid_status make_with_unknown_words(pattern_finder *finder, const symbol *seen, unsigned size,
                                          pattern **found, wid_error **error) {
    TRY(look_up(finder, seen, size, 0, found, error));
    pattern *known = *found;
    uint32_t *words = finder->found.items;
    uint32_t count = known->candidates.count;
    uint32_t more = word_index_find(&finder->unknown, seen, size, words + count);
    if (more == 0)
        return WID_OK;
    memcpy(words, known->candidates.words, count * sizeof *words);
    TRY(make_pattern(finder, seen, size, (word_set){words, count + more, count, NULL}, found,
                     error));
    if (!finder->priors->unknowns_in_base)
        (*found)->shared = known;
    return find_superset(finder, *found, finder->scope, error);
}

static wid_status look_up(pattern_finder *finder, const symbol *seen, unsigned size, uint64_t scope,
                          pattern **found, wid_error **error) {
    cache_key key = cache_key_of_bytes(CACHED_PATTERN, scope, seen, size * sizeof *seen, 0);
    *found = cache_find(finder->store, key);
    if (*found)
        return WID_OK;
    TRY(scope == 0 ? make_of_known_words(finder, seen, size, found, error)
                   : make_with_unknown_words(finder, seen, size, found, error));
    return cache_insert(finder->store, key, *found, error);
}

wid_status pattern_of(pattern_finder *finder, const symbol *seen, int32_t size, pattern **found,
                      wid_error **error) {
    int32_t limit = MIN((int32_t)finder->priors->words.longest + 1, size);
    unsigned used = 0;
    for (int32_t offset = 0; offset < limit; offset++) {
        used = seen[offset] == UNSEEN ? used : (unsigned)offset + 1;
        if (symbol_is_space(seen[offset]))
            break;
    }
    return look_up(finder, used > 0 ? seen : ANY_WORD, MAX(used, 1), finder->scope, found, error);
}

void pattern_expand(const pattern *seen, weights weight, double *each) {
    for (uint32_t i = 0; i < seen->candidates.count; i++)
        each[i] = weight.backoff * seen->bases[i];
    for (uint32_t i = 0; i < weight.count; i++)
        each[weight.corrections[i].index] += weight.corrections[i].extra;
}
