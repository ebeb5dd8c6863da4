/* The groups of equation 5 in Bicknell & Levy (2012); see partition.h. A candidate's *view* is a
 * hash of what a landing would newly show of it, and equal views make a group. */
#include "chips/partition.h"

#include <string.h>

static uint32_t find_runs(const workspace *ws, const pattern *seen, run *runs) {
    const word_set *candidates = &seen->candidates;
    uint32_t count = 0;
    for (uint32_t i = 0; i < candidates->count; count++) {
        uint32_t word = candidates->words[i];
        const length_index *words = workspace_length_index(ws, word);
        runs[count] = (run){i, vocabulary_length(&ws->priors.words, word), 0};
        double mass = 0;
        for (; i < candidates->count && candidates->words[i] < words->first + words->count; i++)
            mass += seen->shares[i];
        runs[count].mass = mass;
    }
    runs[count] = (run){candidates->count, 0, 0};
    return count;
}

wid_status pattern_lay_out(workspace *ws, pattern *seen) {
    static const uint32_t one_group[MOST_RUNS] = {0};
    static const double whole = 1;
    if (seen->layout)
        return WID_OK;
    run runs[MOST_RUNS + 1];
    uint32_t run_count = find_runs(ws, seen, runs);
    uint32_t count = seen->candidates.count;
    pattern_layout *made = CACHE_NEW(&ws->store, pattern_layout, 1);
    partition *extremes = CACHE_NEW(&ws->store, partition, EXTREME_PARTITIONS);
    const run *kept = cache_copy(&ws->store, runs, (run_count + 1) * sizeof(run));
    TRY_CACHE(made && extremes && kept);
    extremes[ALL_ALIKE] = (partition){0, run_count, 1, one_group, &whole};
    extremes[ALL_DISTINCT] =
        (partition){ws->kernels->sum_xlogx(seen->shares, count), 0, count, NULL, seen->shares};
    *made = (pattern_layout){run_count, kept, EXTREME_PARTITIONS, extremes, false, NULL};
    seen->layout = made;
    return WID_OK;
}

typedef struct {
    workspace *ws;
    const pattern *seen;
    bool keeps_groups;
    unsigned shortest, longest;
    uint8_t known[LONGEST_WORD + 1];     /* the clarity with which each offset has been seen */
    uint8_t new_input[LONGEST_WORD + 1]; /* the current landing's clarity, where it tells more */
    uint32_t partition_count;
    partition partitions[MOST_PARTITIONS];
} splitter;

/* A shape tells nothing where all candidates have a letter, and where none has one a character
 * tells no more than a shape. */
static clarity new_input_at(const splitter *work, unsigned offset, clarity slot) {
    if (slot <= work->known[offset])
        return SHOWS_NOTHING;
    if (slot == SHOWS_CHARACTER && offset < work->longest)
        return SHOWS_CHARACTER;
    bool lengths_differ = offset >= work->shortest && work->shortest < work->longest;
    return lengths_differ ? SHOWS_SHAPE : SHOWS_NOTHING;
}

/* Moves to a landing, and returns whether its new input differs from that of the landing before. */
static bool move_to(splitter *work, int landing) {
    const retina *eye = &work->ws->eye;
    bool changed = false;
    int last = MIN(landing + eye->reach, (int)work->longest);
    for (int offset = MAX(landing - eye->reach - 1, 0); offset <= last; offset++) {
        clarity new_input =
            new_input_at(work, (unsigned)offset, retina_clarity(eye, offset - landing));
        changed |= new_input != work->new_input[offset];
        work->new_input[offset] = (uint8_t)new_input;
    }
    return changed;
}

/* For each length, a key for the outline that such a word would show: how many new slots have its
 * letters, and whether the next has its space. Returns the first offset with a new character. */
static unsigned hash_outlines(const splitter *work, uint64_t *outlines) {
    unsigned letters = 0;
    unsigned first_character = work->longest;
    for (unsigned length = 0; length <= work->longest; length++) {
        unsigned is_new = work->new_input[length] != SHOWS_NOTHING;
        outlines[length] = (2 * letters + is_new) * GOLDEN_RATIO;
        letters += is_new;
        if (work->new_input[length] == SHOWS_CHARACTER)
            first_character = MIN(first_character, length);
    }
    return first_character;
}

static void hash_views(const splitter *work, const run *some, uint64_t outline, uint64_t *keys) {
    const uint32_t *words = work->seen->candidates.words + some->first;
    const length_index *same_length = workspace_length_index(work->ws, words[0]);
    uint32_t count = some[1].first - some->first;
    for (uint32_t i = 0; i < count; i++)
        keys[i] = outline;
    for (unsigned offset = 0; offset < some->length; offset++) {
        if (work->new_input[offset] != SHOWS_CHARACTER)
            continue;
        const uint64_t *from = same_length->running_hashes + (size_t)offset * same_length->count;
        while (offset < some->length && work->new_input[offset] == SHOWS_CHARACTER)
            offset++;
        const uint64_t *to = same_length->running_hashes + (size_t)offset * same_length->count;
        uint32_t first = same_length->first;
        for (uint32_t i = 0; i < count; i++)
            keys[i] += to[words[i] - first] - from[words[i] - first];
    }
}

/* Puts a key for each whole run and each later candidate in the workspace. */
static uint32_t hash_all_views(const splitter *work) {
    const pattern_layout *layout = work->seen->layout;
    uint64_t outlines[LONGEST_WORD + 1];
    unsigned first_character = hash_outlines(work, outlines);
    uint64_t *keys = work->ws->keys;
    const run *some = layout->runs;
    const run *end = some + layout->run_count;
    for (; some < end && some->length <= first_character; some++)
        *keys++ = outlines[some->length];
    uint32_t whole_runs = (uint32_t)(some - layout->runs);
    for (; some < end; some++) {
        hash_views(work, some, outlines[some->length], keys);
        keys += some[1].first - some->first;
    }
    return whole_runs;
}

static void add_up_masses(const pattern *seen, const partition *split, double *masses) {
    const run *runs = seen->layout->runs;
    const uint32_t *group = split->groups;
    memset(masses, 0, split->group_count * sizeof *masses);
    for (uint32_t i = 0; i < split->whole_runs; i++)
        masses[*group++] += runs[i].mass;
    for (uint32_t i = runs[split->whole_runs].first; i < seen->candidates.count; i++)
        masses[*group++] += seen->shares[i];
}

/* Splits the candidates by the current new input. `chosen` is the partition's place among them all.
 */
static wid_status split_by_new_input(splitter *work, uint16_t *chosen) {
    workspace *ws = work->ws;
    uint32_t total = work->seen->candidates.count;
    uint32_t whole_runs = hash_all_views(work);
    uint32_t members = whole_runs + total - work->seen->layout->runs[whole_runs].first;
    uint32_t count = grouper_run(&ws->grouping, ws->keys, members, ws->groups);
    if (count == 1 || count == total) {
        *chosen = count == 1 ? ALL_ALIKE : ALL_DISTINCT;
        return WID_OK;
    }
    *chosen = (uint16_t)work->partition_count++;
    partition *split = &work->partitions[*chosen];
    *split = (partition){0, whole_runs, count, ws->groups, NULL};
    add_up_masses(work->seen, split, ws->values);
    split->xlogx = ws->kernels->sum_xlogx(ws->values, count);
    if (work->keeps_groups) {
        split->groups = cache_copy(&ws->store, ws->groups, members * sizeof(uint32_t));
        split->masses = cache_copy(&ws->store, ws->values, count * sizeof(double));
        TRY_CACHE(split->groups && split->masses);
    }
    return WID_OK;
}

static void start_splitting(splitter *work) {
    const pattern *seen = work->seen;
    work->shortest = LONGEST_WORD;
    work->longest = 0;
    for (uint32_t i = 0; i < seen->layout->run_count; i++) {
        work->shortest = MIN(work->shortest, seen->layout->runs[i].length);
        work->longest = MAX(work->longest, seen->layout->runs[i].length);
    }
    for (unsigned offset = 0; offset <= work->longest; offset++) {
        work->known[offset] = offset < seen->size ? symbol_clarity(seen->seen[offset]) : 0;
        work->new_input[offset] = SHOWS_NOTHING;
    }
    work->partition_count = EXTREME_PARTITIONS;
    memcpy(work->partitions, seen->layout->partitions, EXTREME_PARTITIONS * sizeof(partition));
}

wid_status pattern_split(workspace *ws, pattern *seen, bool needs_groups) {
    TRY(pattern_lay_out(ws, seen));
    pattern_layout *layout = seen->layout;
    if (layout->partition_of && (layout->has_groups || !needs_groups))
        return WID_OK;
    splitter work; /* too large to clear for every small pattern */
    work.ws = ws;
    work.seen = seen;
    work.keeps_groups = needs_groups;
    start_splitting(&work);

    int reach = ws->eye.reach;
    size_t landing_count = work.longest + 1 + 2 * (size_t)reach;
    uint16_t *partition_of = CACHE_NEW(&ws->store, uint16_t, landing_count);
    TRY_CACHE(partition_of);
    uint16_t current = ALL_ALIKE;
    for (size_t i = 0; i < landing_count; i++) {
        if (move_to(&work, (int)i - reach))
            TRY(split_by_new_input(&work, &current));
        partition_of[i] = current;
    }

    const partition *kept =
        cache_copy(&ws->store, work.partitions, work.partition_count * sizeof(partition));
    TRY_CACHE(kept);
    layout->partitions = kept;
    layout->partition_count = work.partition_count;
    layout->has_groups = needs_groups;
    layout->partition_of = partition_of;
    return WID_OK;
}
