#include "chips/partition.h"

#include <string.h>

/* Consecutive candidates of one length. */
typedef struct {
    const shelf *words;
    unsigned length;
    uint32_t first, end;
    double mass_before;
} run;

typedef struct {
    workshop *shop;
    const pattern *seen;
    bool keeps_groups;
    unsigned shortest, longest, run_count;
    run runs[2 * LONGEST_WORD];
    uint8_t known[LONGEST_WORD + 1]; /* the clarity with which each offset has been seen */
    uint8_t news[LONGEST_WORD + 1];  /* the current landing's, where that tells something */
} splitter;

static void find_runs(splitter *work) {
    const word_set *candidates = &work->seen->candidates;
    const vocabulary *words = &work->shop->priors.words;
    work->shortest = LONGEST_WORD;
    work->longest = work->run_count = 0;
    double mass = 0;
    for (uint32_t i = 0; i < candidates->count;) {
        unsigned length = vocabulary_length(words, candidates->words[i]);
        const word_index *index =
            i < candidates->known_count ? &work->shop->known : &work->shop->strangers;
        run next = {&index->shelves[length], length, i, i, mass};
        for (uint32_t end = next.words->first + next.words->count;
             i < candidates->count && candidates->words[i] < end; i++)
            mass += work->seen->shares[i];
        next.end = i;
        work->runs[work->run_count++] = next;
        work->shortest = MIN(work->shortest, length);
        work->longest = MAX(work->longest, length);
    }
}

/* A shape tells nothing where all candidates have a letter, and where none has one a character
 * tells no more than a shape. */
static clarity news_at(const splitter *work, unsigned offset, clarity slot) {
    if (slot <= work->known[offset])
        return SHOWS_NOTHING;
    if (slot == SHOWS_CHARACTER && offset < work->longest)
        return SHOWS_CHARACTER;
    bool lengths_differ = offset >= work->shortest && work->shortest < work->longest;
    return lengths_differ ? SHOWS_SHAPE : SHOWS_NOTHING;
}

/* Returns whether the news differ from those of the landing before. */
static bool move_to(splitter *work, int landing) {
    const retina *eye = &work->shop->eye;
    bool changed = false;
    int last = MIN(landing + eye->reach, (int)work->longest);
    for (int offset = MAX(landing - eye->reach - 1, 0); offset <= last; offset++) {
        clarity news = news_at(work, (unsigned)offset, retina_clarity(eye, offset - landing));
        changed |= news != work->news[offset];
        work->news[offset] = (uint8_t)news;
    }
    return changed;
}

/* Which new slots a word has letters in, and whether the next one shows its space; 0 for none. */
static unsigned outline(const splitter *work, unsigned length) {
    unsigned letters = 0;
    for (unsigned offset = 0; offset < length; offset++)
        letters += work->news[offset] != SHOWS_NOTHING;
    return 2 * letters + (work->news[length] != SHOWS_NOTHING);
}

static void hash_views(const splitter *work, const run *some, uint64_t *keys) {
    const uint32_t *words = work->seen->candidates.words + some->first;
    const shelf *source = some->words;
    uint32_t count = some->end - some->first;
    uint64_t shape = scramble(~(uint64_t)outline(work, some->length));
    for (uint32_t i = 0; i < count; i++)
        keys[i] = shape;
    for (unsigned offset = 0; offset < some->length; offset++) {
        if (work->news[offset] != SHOWS_CHARACTER)
            continue;
        const uint64_t *from = source->running_hashes + (size_t)offset * source->count;
        while (offset < some->length && work->news[offset] == SHOWS_CHARACTER)
            offset++;
        const uint64_t *to = source->running_hashes + (size_t)offset * source->count;
        uint32_t first = source->first;
        for (uint32_t i = 0; i < count; i++)
            keys[i] += to[words[i] - first] - from[words[i] - first];
    }
}

static wid_status keep_groups(cache *store, partition *split, size_t member_count,
                              size_t group_count) {
    uint32_t *groups = CACHE_NEW(store, uint32_t, member_count);
    double *masses = CACHE_NEW(store, double, group_count);
    TRY_CACHE(groups && masses);
    split->groups = memcpy(groups, split->groups, member_count * sizeof *groups);
    split->masses = memcpy(masses, split->masses, group_count * sizeof *masses);
    return WID_OK;
}

/* Splits the candidates by the current news. `chosen` is the partition's place among `views`. */
static wid_status split_by_news(splitter *work, landing_views *views, uint16_t *chosen) {
    workshop *shop = work->shop;
    uint32_t total = work->seen->candidates.count;
    const run *reached = work->runs;
    const run *end = work->runs + work->run_count;
    while (reached < end && outline(work, reached->length) == 0)
        reached++;
    *chosen = ALL_ALIKE;
    if (reached == end)
        return WID_OK;

    /* One key stands for all the unreached candidates. */
    uint32_t unreached = reached->first;
    uint32_t lead = unreached > 0;
    shop->keys[0] = scramble(~(uint64_t)0);
    for (const run *some = reached; some < end; some++)
        hash_views(work, some, shop->keys + lead + (some->first - unreached));
    uint32_t members = total - unreached;
    uint32_t count = grouper_run(&shop->grouping, shop->keys, lead + members, shop->groups);
    if (count == 1 || count == total) {
        *chosen = count == 1 ? ALL_ALIKE : ALL_APART;
        return WID_OK;
    }

    const uint32_t *groups = shop->groups + lead;
    const double *shares = work->seen->shares + unreached;
    double *masses = memset(shop->values, 0, count * sizeof *masses);
    masses[0] = reached->mass_before;
    for (uint32_t i = 0; i < members; i++)
        masses[groups[i]] += shares[i];
    *chosen = (uint16_t)views->partition_count++;
    partition *split = &views->partitions[*chosen];
    *split = (partition){shop->kernels->sum_xlogx(masses, count), unreached, groups, masses};
    return work->keeps_groups ? keep_groups(&shop->store, split, members, count) : WID_OK;
}

wid_status pattern_find_extremes(workshop *shop, pattern *seen) {
    if (seen->extremes)
        return WID_OK;
    static const double whole = 1;
    uint32_t count = seen->candidates.count;
    partition *both = CACHE_NEW(&shop->store, partition, 2);
    TRY_CACHE(both);
    both[ALL_ALIKE] = (partition){0, count, NULL, &whole};
    both[ALL_APART] =
        (partition){shop->kernels->sum_xlogx(seen->shares, count), 0, NULL, seen->shares};
    seen->extremes = both;
    return WID_OK;
}

static void start_views(splitter *work, landing_views *views) {
    const pattern *seen = work->seen;
    memcpy(views->partitions, seen->extremes, 2 * sizeof(partition));
    views->partition_count = 2;
    for (unsigned offset = 0; offset <= work->longest; offset++) {
        work->known[offset] = offset < seen->size ? symbol_clarity(seen->seen[offset]) : 0;
        work->news[offset] = SHOWS_NOTHING;
    }
}

wid_status pattern_split(workshop *shop, pattern *seen, bool needs_groups) {
    if (seen->views && (seen->views->has_groups || !needs_groups))
        return WID_OK;
    TRY(pattern_find_extremes(shop, seen));
    splitter work;
    work.shop = shop;
    work.seen = seen;
    work.keeps_groups = needs_groups;
    find_runs(&work);

    int reach = shop->eye.reach;
    size_t landing_count = work.longest + 1 + 2 * (size_t)reach;
    partition partitions[MOST_PARTITIONS];
    landing_views *views = CACHE_NEW(&shop->store, landing_views, 1);
    uint16_t *partition_of = CACHE_NEW(&shop->store, uint16_t, landing_count);
    TRY_CACHE(views && partition_of);
    *views = (landing_views){needs_groups, 0, partitions, partition_of};
    start_views(&work, views);
    uint16_t current = ALL_ALIKE;
    for (size_t i = 0; i < landing_count; i++) {
        if (move_to(&work, (int)i - reach))
            TRY(split_by_news(&work, views, &current));
        partition_of[i] = current;
    }

    views->partitions = CACHE_NEW(&shop->store, partition, views->partition_count);
    TRY_CACHE(views->partitions);
    memcpy(views->partitions, partitions, views->partition_count * sizeof(partition));
    seen->views = views;
    return WID_OK;
}
