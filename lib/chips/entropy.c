/* The sums of m log2 m that make up equations 3 and 5 of Bicknell & Levy (2012). See entropy.h. */
#include "chips/entropy.h"

#define BITS_PER_NAT 1.44269504088896340736

/* Two weights that differ by a smaller share than this differ only by rounding. */
#define ROUNDING 1e-14

void distribution_free(distribution *words) {
    arena_free(&words->pool);
}

wid_status distribution_reserve(distribution *words, size_t word_count, wid_error **error) {
    if (word_count < words->room)
        return WID_OK;
    size_t room = word_count + word_count / 8 + 2; /* the next text may need more */
    arena_free(&words->pool);
    words->room = 0;
    words->kernels = vector_kernels_for_cpu();
    words->indices = ARENA_RAW(&words->pool, uint32_t, room);
    words->extras = ARENA_RAW(&words->pool, double, room);
    words->growths = ARENA_RAW(&words->pool, double, room);
    words->groups = ARENA_RAW(&words->pool, uint32_t, room);
    words->amounts = ARENA_RAW(&words->pool, double, room);
    words->more_amounts = ARENA_RAW(&words->pool, double, room);
    words->by_group = ARENA_RAW(&words->pool, double, room);
    TRY_ALLOC(words->indices && words->extras && words->growths && words->groups &&
                  words->amounts && words->more_amounts && words->by_group,
              error);
    words->room = room - 1;
    return WID_OK;
}

static void begin(distribution *words, const pattern *seen, double backoff, uint32_t dominant) {
    words->seen = seen;
    words->backoff = backoff;
    words->backoff_xlogx = backoff > 0 ? backoff * log2(backoff) : 0;
    words->dominant = dominant;
    words->count = words->run_count = 0;
}

/* Until `finish`, `growths` holds what the candidate weighs without its correction. */
static inline void add_correction(distribution *words, uint32_t index, double backed_off,
                                  double extra) {
    words->indices[words->count] = index;
    words->growths[words->count] = backed_off;
    words->extras[words->count++] = extra;
}

static void finish(distribution *words) {
    words->kernels->xlogx_growths(words->growths, words->extras, words->growths, words->count);
    const length_run *runs = words->seen->runs;
    for (uint32_t i = 0, at = 0; i < words->count;) {
        while (runs[at + 1].first <= words->indices[i])
            at++;
        double extra = 0, growth = 0;
        for (; i < words->count && words->indices[i] < runs[at + 1].first; i++) {
            extra += words->extras[i];
            growth += words->growths[i];
        }
        words->runs[words->run_count++] = (run_sum){at, i, extra, growth};
    }
}

void distribution_set(distribution *words, const pattern *seen, weights weight, double scale,
                      uint32_t dominant) {
    begin(words, seen, dominant == NOT_FOUND ? scale * weight.backoff : 0, dominant);
    if (dominant == NOT_FOUND) {
        for (const correction *some = weight.corrections; some < weight.corrections + weight.count;
             some++)
            add_correction(words, some->index, words->backoff * seen->bases[some->index],
                           scale * some->extra);
    } else {
        double *each = words->amounts;
        pattern_expand(seen, weight, each);
        words->dominant_weight = scale * each[dominant];
        for (uint32_t i = 0; i < seen->candidates.count; i++)
            if (i != dominant && each[i] > 0)
                add_correction(words, i, 0, scale * each[i]);
    }
    finish(words);
}

void distribution_set_over(distribution *words, const pattern *seen, weights weight, double scale,
                           weights lower, double factor) {
    begin(words, seen, scale * factor, NOT_FOUND);
    for (uint32_t i = 0; i < weight.count; i++) {
        uint32_t index = weight.corrections[i].index;
        double backed_off =
            weight.backoff * seen->bases[index] + factor * lower.corrections[i].extra;
        double extra = weight.corrections[i].extra - factor * lower.corrections[i].extra;
        if (fabs(extra) > ROUNDING * backed_off)
            add_correction(words, index, scale * backed_off, scale * extra);
    }
    finish(words);
}

/* The corrections, as one partition groups them. */
typedef struct {
    uint32_t whole_count; /* how many of the run sums are of whole runs */
    uint32_t first_apart; /* the first correction that is in no whole run */
    double growth;        /* of those that are not ALONE */
} grouped;

/* Lists the group of each of those run sums and corrections in `groups`. This loop misses the
 * processor's cache, so nothing in it waits for what it reads. */
static inline grouped find_groups(distribution *words, const partition *split) {
    uint32_t *groups = words->groups;
    static const double counted[] = {0, 1};
    grouped found = {0, 0, 0};
    for (const run_sum *some = words->runs;
         some < words->runs + words->run_count && some->run < split->whole_runs; some++) {
        uint32_t group = groups[found.whole_count++] = split->groups[some->run];
        found.growth += some->growth * counted[group != ALONE];
        found.first_apart = some->end;
    }
    uint32_t shift = words->seen->runs[split->whole_runs].first - split->whole_runs;
    const uint32_t *indices = words->indices, *group_of = split->groups;
    const double *growths = words->growths;
    for (uint32_t i = found.first_apart, end = words->count; i < end; i++) {
        uint32_t group = groups[i] = group_of[indices[i] - shift];
        found.growth += growths[i] * counted[group != ALONE];
    }
    return found;
}

static inline void add_to_groups(const distribution *words, grouped found, double *by_group) {
    const uint32_t *groups = words->groups;
    for (uint32_t i = 0; i < found.whole_count; i++)
        by_group[groups[i]] += words->runs[i].extra;
    add_by_group(by_group, groups + found.first_apart, words->extras + found.first_apart,
                 words->count - found.first_apart);
    by_group[ALONE] = 0;
}

static void weigh_every_group(const distribution *words, const partition *split, grouped found,
                              double *masses) {
    for (uint32_t group = 0; group < split->group_count; group++)
        masses[group] = words->backoff * split->masses[group];
    add_to_groups(words, found, masses);
}

/* How much m log2 m grows when a mass of `rest` joins the dominant candidate's group. */
static double xlogx_of_joining(double dominant, double rest) {
    if (rest <= 0)
        return 0;
    double growth = dominant > rest * 1e-300 ? dominant * log1p(rest / dominant) : 0;
    return (rest * log(dominant + rest) + growth) * BITS_PER_NAT;
}

/* How much the corrections add to the sum of m log2 m over the groups. */
static double growth_of_every_group(distribution *words, const partition *split, grouped found) {
    double *masses = words->by_group;
    weigh_every_group(words, split, found, masses);
    double sum = -(words->backoff * split->xlogx + words->backoff_xlogx * split->mass);
    if (words->dominant != NOT_FOUND) {
        double *rest = &masses[partition_group_of(words->seen, split, words->dominant)];
        sum += xlogx_of_joining(words->dominant_weight, *rest);
        *rest = 0;
    }
    return sum + words->kernels->sum_xlogx(masses + 1, split->group_count - 1);
}

/* The same, from only the groups that have corrections. */
static double growth_of_some_groups(distribution *words, const partition *split, grouped found) {
    uint32_t *groups = words->groups;
    double *by_group = words->by_group, *extras = words->amounts, *masses = words->more_amounts;
    for (uint32_t i = 0; i < found.whole_count; i++)
        by_group[groups[i]] = 0;
    for (uint32_t i = found.first_apart; i < words->count; i++)
        by_group[groups[i]] = 0;
    add_to_groups(words, found, by_group);
    uint32_t count = found.whole_count;
    for (uint32_t i = found.first_apart; i < words->count; i++) {
        uint32_t group = groups[count] = groups[i];
        count += group != ALONE;
    }
    for (uint32_t i = 0; i < count; i++)
        masses[i] = words->backoff * split->masses[groups[i]];
    for (uint32_t i = 0; i < count; i++) {
        extras[i] = by_group[groups[i]];
        by_group[groups[i]] = 0; /* so that a group grows only once */
    }
    return words->kernels->xlogx_growth(masses, extras, count);
}

double distribution_entropy_left(distribution *words, const partition *split) {
    if (split->group_count == 1)
        return 0;
    grouped found = find_groups(words, split);
    uint32_t count = found.whole_count + words->count - found.first_apart;
    double left = words->backoff * split->entropy - found.growth;
    if (count > 0)
        left += split->group_count <= 4 * count || words->dominant != NOT_FOUND
                    ? growth_of_every_group(words, split, found)
                    : growth_of_some_groups(words, split, found);
    return MAX(left, 0);
}

partition distribution_rebase(distribution *words, const partition *split, double *masses) {
    partition made = *split;
    if (split->group_count == 1)
        return made;
    grouped found = find_groups(words, split);
    weigh_every_group(words, split, found, masses);
    made.masses = masses;
    made.mass = 0;
    for (uint32_t group = 1; group < split->group_count; group++)
        made.mass += masses[group];
    made.xlogx = words->kernels->sum_xlogx(masses + 1, split->group_count - 1);
    made.entropy = made.xlogx + words->backoff * (split->entropy - split->xlogx) -
                   words->backoff_xlogx * split->mass - found.growth;
    return made;
}

double entropy_between(double a, double b) {
    double less = MIN(a, b), more = MAX(a, b);
    if (less <= 0)
        return 0;
    return (less * (log(more) - log(less)) + (less + more) * log1p(less / more)) * BITS_PER_NAT;
}
