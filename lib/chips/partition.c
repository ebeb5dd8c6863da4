/* The groups of equation 5 in Bicknell & Levy (2012); see partition.h. Equal views make a group. */
#include "chips/partition.h"

void splitter_free(splitter *split) {
    grouper_free(&split->grouping);
    memory_free(split->keys.items);
    memory_free(split->masses.items);
    memory_free(split->numbers.items);
}

wid_status splitter_reserve(splitter *split, size_t word_count, wid_error **error) {
    TRY(grouper_reserve(&split->grouping, word_count, error));
    TRY(ARRAY_RESERVE(split->keys, word_count, error));
    TRY(ARRAY_RESERVE(split->masses, word_count, error));
    return ARRAY_RESERVE(split->numbers, word_count, error);
}

/* Sets the mass of each of the grouper's groups, and its size in `numbers`. */
static void add_up_groups(splitter *split, const pattern *seen, uint32_t whole_runs) {
    const uint32_t *group = split->grouping.groups.items;
    size_t count = split->grouping.group_count;
    double *masses = memset(split->masses.items, 0, count * sizeof *masses);
    uint32_t *sizes = memset(split->numbers.items, 0, count * sizeof *sizes);
    for (const length_run *some = seen->runs; some < seen->runs + whole_runs; some++, group++) {
        masses[*group] += some->mass;
        sizes[*group] += some[1].first - some->first;
    }
    uint32_t first = seen->runs[whole_runs].first, apart = seen->candidates.count - first;
    add_by_group(masses, group, seen->bases + first, apart);
    for (uint32_t i = 0; i < apart; i++)
        sizes[group[i]]++;
}

/* Gives the groups of several candidates numbers from 1, and moves their masses to the front.
 * Returns how many there are. */
static uint32_t renumber_groups(splitter *split) {
    uint32_t *numbers = split->numbers.items;
    double *masses = split->masses.items;
    uint32_t count = 0;
    for (uint32_t group = 0; group < split->grouping.group_count; group++) {
        uint32_t is_several = numbers[group] > 1;
        masses[count] = masses[group];
        count += is_several;
        numbers[group] = count & -is_several;
    }
    return count;
}

static wid_status store_groups(splitter *split, uint32_t members, partition *made,
                               wid_error **error) {
    uint32_t count = renumber_groups(split);
    uint32_t *groups = CACHE_NEW(split->store, uint32_t, members);
    double *masses = CACHE_NEW(split->store, double, count + 1);
    TRY_ALLOC(groups && masses, error);
    for (uint32_t i = 0; i < members; i++)
        groups[i] = split->numbers.items[split->grouping.groups.items[i]];
    masses[ALONE] = made->mass = 0;
    for (uint32_t i = 0; i < count; i++)
        made->mass += masses[i + 1] = split->masses.items[i];
    made->xlogx = split->kernels->sum_xlogx(masses + 1, count);
    made->group_count = count + 1;
    made->masses = masses;
    made->groups = groups;
    return WID_OK;
}

static wid_status split_by_sight(splitter *split, const sight *look, partition *made,
                                 wid_error **error) {
    static const uint32_t none[1] = {ALONE};
    const pattern *seen = look->seen;
    made->whole_runs = sight_hash_views(look, split->keys.items);
    uint32_t members =
        made->whole_runs + seen->candidates.count - seen->runs[made->whole_runs].first;
    TRY(grouper_run(&split->grouping, split->keys.items, members, split->watch, error));
    uint32_t count = split->grouping.group_count;
    if (count == 1 || count == seen->candidates.count) {
        *made = count == 1 ? seen->landings->partitions[ALL_ALIKE]
                           : (partition){.group_count = 1, .groups = none};
        return WID_OK;
    }
    add_up_groups(split, seen, made->whole_runs);
    made->entropy =
        split->kernels->sum_xlogx(split->masses.items, count) - seen->landings->distinct_xlogx;
    return store_groups(split, members, made, error);
}

static void recall_sight(sight *look, const splitter *split, const pattern *seen,
                         const partition *made) {
    sight_begin(look, split->eye, seen);
    memcpy(look->new_input, made->new_input, look->longest + 1);
}

static uint32_t group_in_superset(const pattern *seen, const partition *wider, uint32_t index) {
    uint32_t word = seen->candidates.words[index];
    return partition_group_of(seen->superset, wider,
                              word_set_find(&seen->superset->candidates, word));
}

/* Writes the superset's groups for the candidates in no whole run. The superset has every known
 * word, at the index of its number. */
static void copy_groups(const pattern *seen, const partition *wider, uint32_t first,
                        uint32_t *groups) {
    uint32_t shift = seen->superset->runs[wider->whole_runs].first - wider->whole_runs;
    const uint32_t *words = seen->candidates.words, *wider_groups = wider->groups;
    size_t i = first;
    for (size_t end = seen->candidates.known_count; i < end; i++)
        groups[i - first] = wider_groups[words[i] - shift];
    for (; i < seen->candidates.count; i++)
        groups[i - first] = group_in_superset(seen, wider, (uint32_t)i);
}

/* The sum of the terms whose group is ALONE. */
static double sum_alone(splitter *split, const uint32_t *groups, const double *terms,
                        size_t count) {
    double *is_alone = split->masses.items;
    for (size_t i = 0; i < count; i++)
        is_alone[i] = groups[i] == ALONE;
    return split->kernels->dot(is_alone, terms, count);
}

static wid_status split_like_superset(splitter *split, const sight *look, const partition *wider,
                                      partition *made, wid_error **error) {
    const pattern *seen = look->seen;
    uint32_t whole_runs = sight_whole_runs(look);
    uint32_t first = seen->runs[whole_runs].first, apart = seen->candidates.count - first;
    uint32_t *groups = CACHE_NEW(split->store, uint32_t, whole_runs + apart);
    double *masses = CACHE_NEW(split->store, double, wider->group_count);
    TRY_ALLOC(groups && masses, error);
    memset(masses, 0, wider->group_count * sizeof *masses);
    copy_groups(seen, wider, first, groups + whole_runs);
    double alone = sum_alone(split, groups + whole_runs, seen->landings->xlogx + first, apart);
    for (uint32_t i = 0; i < whole_runs; i++) {
        groups[i] = group_in_superset(seen, wider, seen->runs[i].first);
        masses[groups[i]] += seen->runs[i].mass;
        alone += groups[i] == ALONE ? seen->landings->xlogx[seen->runs[i].first] : 0;
    }
    add_by_group(masses, groups + whole_runs, seen->bases + first, apart);
    double mass = seen->mass - masses[ALONE];
    masses[ALONE] = 0;
    double xlogx = split->kernels->sum_xlogx(masses, wider->group_count);
    *made = (partition){whole_runs,
                        wider->group_count,
                        groups,
                        masses,
                        mass,
                        xlogx,
                        .entropy = xlogx + alone - seen->landings->distinct_xlogx};
    return interrupt_count(split->watch, apart, error);
}

/* Leaves `found` alone unless the superset has a partition that can stand in. */
static wid_status find_wider(splitter *split, const sight *look, uint32_t landing,
                             const partition **found, wid_error **error) {
    pattern *superset = look->seen->superset;
    TRY(pattern_find_landings(split, superset, error));
    uint32_t place = superset->landings->partition_of[landing];
    TRY(pattern_split(split, superset, place, error));
    const partition *wider = &superset->landings->partitions[place];
    if (!wider->new_input) /* it is one of the two extremes */
        return WID_OK;
    sight wider_look;
    recall_sight(&wider_look, split, superset, wider);
    if (sight_splits_like(look, &wider_look))
        *found = wider;
    return WID_OK;
}

wid_status pattern_split(splitter *split, const pattern *seen, uint32_t place, wid_error **error) {
    partition *made = &seen->landings->partitions[place];
    if (made->groups)
        return WID_OK;
    sight look;
    recall_sight(&look, split, seen, made);
    const partition *wider = NULL;
    if (seen->superset)
        TRY(find_wider(split, &look, made->landing, &wider, error));
    return wider ? split_like_superset(split, &look, wider, made, error)
                 : split_by_sight(split, &look, made, error);
}

static wid_status make_all_alike(splitter *split, const pattern *seen, double distinct_xlogx,
                                 partition *made, wid_error **error) {
    uint32_t *groups = CACHE_NEW(split->store, uint32_t, seen->run_count);
    const double *masses = cache_copy(split->store, (double[]){0, seen->mass}, 2 * sizeof(double));
    TRY_ALLOC(groups && masses, error);
    for (uint32_t i = 0; i < seen->run_count; i++)
        groups[i] = 1;
    double xlogx = split->kernels->sum_xlogx(&seen->mass, 1);
    *made = (partition){
        seen->run_count, 2, groups, masses, seen->mass, xlogx, .entropy = xlogx - distinct_xlogx};
    return WID_OK;
}

static wid_status sum_distinct(splitter *split, const pattern *seen, pattern_landings *made,
                               wid_error **error) {
    uint32_t count = seen->candidates.count;
    made->distinct_xlogx = split->kernels->sum_xlogx(seen->bases, count);
    if (!seen->superset)
        return WID_OK;
    double *terms = CACHE_NEW(split->store, double, count);
    TRY_ALLOC(made->xlogx = terms, error);
    memset(terms, 0, count * sizeof *terms);
    split->kernels->xlogx_growths(terms, seen->bases, terms, count);
    return WID_OK;
}

wid_status pattern_find_landings(splitter *split, pattern *seen, wid_error **error) {
    if (seen->landings)
        return WID_OK;
    sight look;
    sight_begin(&look, split->eye, seen);
    int reach = split->eye->reach;
    uint32_t count = look.longest + 1 + 2 * (uint32_t)reach, partition_count = 1;
    uint16_t *partition_of = CACHE_NEW(split->store, uint16_t, count);
    TRY_ALLOC(partition_of, error);
    const uint8_t *inputs[MOST_LANDINGS + 1];
    uint16_t current = ALL_ALIKE;
    for (uint32_t i = 0; i < count; i++) {
        if (sight_move_to(&look, (int)i - reach))
            current = sight_shows_nothing(&look) ? ALL_ALIKE : (uint16_t)partition_count;
        if (current == partition_count)
            TRY_ALLOC(inputs[partition_count++] =
                          cache_copy(split->store, look.new_input, look.longest + 1),
                      error);
        partition_of[i] = current;
    }

    pattern_landings *made = CACHE_NEW(split->store, pattern_landings, 1);
    partition *partitions = CACHE_NEW(split->store, partition, partition_count);
    TRY_ALLOC(made && partitions, error);
    for (uint32_t i = count; i-- > 0;)
        if (partition_of[i] != ALL_ALIKE)
            partitions[partition_of[i]] =
                (partition){.landing = i, .new_input = inputs[partition_of[i]]};
    *made = (pattern_landings){count, partition_count, partition_of, partitions, 0, NULL};
    TRY(sum_distinct(split, seen, made, error));
    TRY(make_all_alike(split, seen, made->distinct_xlogx, &partitions[ALL_ALIKE], error));
    seen->landings = made;
    return WID_OK;
}

wid_status pattern_split_all(splitter *split, pattern *seen, wid_error **error) {
    TRY(pattern_find_landings(split, seen, error));
    for (uint32_t place = 0; place < seen->landings->partition_count; place++)
        if (!seen->landings->partitions[place].groups)
            TRY(pattern_split(split, seen, place, error));
    return WID_OK;
}
