/* The sums of m log2 m that make up equations 3 and 5 of Bicknell & Levy (2012). See entropy.h. */
#include "chips/entropy.h"

#include <math.h>

#define BITS_PER_NAT 1.44269504088896340736

wid_status outcomes_init(outcome_list *list, arena *pool, size_t bytes, wid_error **error) {
    list->capacity = bytes / 4 / sizeof(outcome);
    list->term_capacity = bytes * 3 / 4 / sizeof(term);
    list->items = ARENA_RAW(pool, outcome, list->capacity);
    list->terms = ARENA_RAW(pool, term, list->term_capacity);
    TRY_ALLOC(list->items && list->terms, error);
    return WID_OK;
}

wid_status outcomes_open(outcome_list *list, workspace *ws, const belief *whole) {
    TRY(pattern_lay_out(ws, whole->seen));
    list->seen = whole->seen;
    list->count = list->term_count = 0;
    list->dominant = whole->top_share > DOMINANT_SHARE ? whole->top : NOT_FOUND;
    return WID_OK;
}

static outcome with_dominant_separate(const outcome_list *list, workspace *ws, weights weight,
                                      double scale, term *to) {
    double *each = ws->values;
    weights_expand(weight, list->seen, each);
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->seen->candidates.count; i++)
        if (i != list->dominant && each[i] > 0)
            to[count++] = (term){i, 0, scale * each[i]};
    return (outcome){0, 0, scale * each[list->dominant], count, 0, to, NULL};
}

static outcome scaled(weights weight, double scale, term *to) {
    for (uint32_t i = 0; i < weight.count; i++)
        to[i] = (term){weight.corrections[i].index, 0, scale * weight.corrections[i].extra};
    double backoff = scale * weight.backoff;
    return (outcome){backoff, backoff > 0 ? backoff * log2(backoff) : 0, 0, weight.count, 0, to,
                     NULL};
}

static void sum_runs(outcome *added, const run *runs, term *to) {
    added->runs = to;
    for (uint32_t i = 0, at = 0; i < added->count;) {
        while (runs[at + 1].first <= added->corrections[i].index)
            at++;
        double sum = 0;
        for (; i < added->count && added->corrections[i].index < runs[at + 1].first; i++)
            sum += added->corrections[i].extra;
        to[added->run_count++] = (term){at, i, sum};
    }
}

wid_status outcomes_add(outcome_list *list, workspace *ws, weights weight, double scale,
                        wid_error **error) {
    const pattern_layout *layout = list->seen->layout;
    bool has_dominant = list->dominant != NOT_FOUND;
    size_t most = layout->run_count + (has_dominant ? list->seen->candidates.count : weight.count);
    if (list->count == list->capacity || most > list->term_capacity - list->term_count)
        return workspace_out_of_room(error);
    term *to = list->terms + list->term_count;
    outcome *added = &list->items[list->count++];
    *added = has_dominant ? with_dominant_separate(list, ws, weight, scale, to)
                          : scaled(weight, scale, to);
    sum_runs(added, layout->runs, to + added->count);
    list->term_count += added->count + added->run_count;
    return WID_OK;
}

bool outcomes_have_room(const outcome_list *list) {
    size_t most = (size_t)list->seen->layout->run_count + list->seen->candidates.count;
    return list->count < list->capacity && most <= list->term_capacity - list->term_count;
}

wid_status outcomes_of(outcome_list *list, workspace *ws, const belief *whole, wid_error **error) {
    TRY(outcomes_open(list, ws, whole));
    return outcomes_add(list, ws, belief_weights(whole, ws), 1 / whole->total, error);
}

/* How much m log2 m grows when a mass of `rest` joins the dominant candidate's group. */
static double xlogx_of_joining(double dominant, double rest) {
    if (rest <= 0)
        return 0;
    double growth = dominant > rest * 1e-300 ? dominant * log1p(rest / dominant) : 0;
    return (rest * log(dominant + rest) + growth) * BITS_PER_NAT;
}

/* An xlogx that is being summed. Logarithms are quickest in bulk, so masses wait in two lists: each
 * of `whole` adds its m log2 m to `sum`, and each of `old` adds the change in m log2 m when it
 * increases by its entry of `growths`. */
typedef struct {
    const partition *split;
    uint32_t shift; /* from a candidate's index to its place among the partition's groups */
    double *extras; /* by group; all zeros between outcomes */
    uint32_t *touched;
    double sum, *whole, *old, *growths;
    size_t whole_count, old_count;
} xlogx_tally;

/* Returns how many entries of `touched` it wrote, in which a group may recur. */
static inline uint32_t sum_by_group(const xlogx_tally *work, outcome some) {
    partition split = *work->split;
    uint32_t *touched = work->touched;
    double *extras = work->extras;
    const term *one = some.corrections;
    for (uint32_t i = 0; i < some.run_count && some.runs[i].index < split.whole_runs; i++) {
        extras[ *touched++ = split.groups[some.runs[i].index]] += some.runs[i].extra;
        one = some.corrections + some.runs[i].end;
    }
    for (uint32_t shift = work->shift; one < some.corrections + some.count; one++) {
        uint32_t group = *touched++ = split.groups ? split.groups[one->index - shift] : one->index;
        extras[group] += one->extra;
    }
    return (uint32_t)(touched - work->touched);
}

static inline void count_every_group(xlogx_tally *work, const outcome *some) {
    double *whole = work->whole + work->whole_count;
    for (uint32_t group = 0; group < work->split->group_count; group++) {
        whole[group] = some->backoff * work->split->masses[group] + work->extras[group];
        work->extras[group] = 0;
    }
    work->whole_count += work->split->group_count;
    work->sum -= some->left_out;
}

/* The partition's stored xlogx covers the back-off, so only the groups with corrections change it.
 * A group that is listed twice grows by nothing the second time. */
static inline void count_touched_groups(xlogx_tally *work, double backoff, uint32_t count) {
    double *old = work->old + work->old_count;
    double *growths = work->growths + work->old_count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t group = work->touched[i];
        old[i] = backoff * work->split->masses[group];
        growths[i] = work->extras[group];
        work->extras[group] = 0;
    }
    work->old_count += count;
    work->sum += backoff * work->split->xlogx;
}

static inline void flush_masses(xlogx_tally *work, const vector_kernels *kernels) {
    if (work->whole_count > 0)
        work->sum += kernels->sum_xlogx(work->whole, work->whole_count);
    if (work->old_count > 0)
        work->sum += kernels->xlogx_growth(work->old, work->growths, work->old_count);
    work->whole_count = work->old_count = 0;
}

static xlogx_tally start_tally(const outcome_list *list, workspace *ws, const partition *split) {
    return (xlogx_tally){.split = split,
                         .shift =
                             list->seen->layout->runs[split->whole_runs].first - split->whole_runs,
                         .extras = ws->sums,
                         .touched = ws->indices,
                         .whole = ws->values,
                         .old = ws->old_masses,
                         .growths = ws->growths};
}

static inline void count_groups(xlogx_tally *work, const outcome *some, uint32_t touched_count) {
    if (work->split->group_count <= 2 * touched_count)
        count_every_group(work, some);
    else
        count_touched_groups(work, some->backoff, touched_count);
}

double outcomes_xlogx(const outcome_list *list, workspace *ws, const partition *split) {
    xlogx_tally work = start_tally(list, ws, split);
    for (const outcome *some = list->items; some < list->items + list->count; some++) {
        if (MAX(work.whole_count, work.old_count) >= SPARE_ROOM)
            flush_masses(&work, ws->kernels);
        uint32_t count = sum_by_group(&work, *some);
        if (list->dominant != NOT_FOUND) {
            double *rest =
                &work.extras[partition_group_of(list->seen->layout, split, list->dominant)];
            work.sum += xlogx_of_joining(some->dominant_weight, *rest);
            *rest = 0;
        }
        count_groups(&work, some, count);
    }
    flush_masses(&work, ws->kernels);
    return work.sum;
}

double outcomes_xlogx_and_masses(const outcome_list *list, workspace *ws, const partition *split,
                                 double *masses, size_t stride) {
    xlogx_tally work = start_tally(list, ws, split);
    outcome only = list->items[0];
    uint32_t count = sum_by_group(&work, only);
    const uint32_t *group = work.touched;
    uint32_t i = 0;
    for (const term *some = only.runs; some < only.runs + only.run_count; some++) {
        bool is_whole = some->index < split->whole_runs;
        for (; i < some->end; i++, group += !is_whole)
            masses[i * stride] = only.backoff * split->masses[*group] + work.extras[*group];
        group += is_whole;
    }
    count_groups(&work, &only, count);
    flush_masses(&work, ws->kernels);
    return work.sum;
}

wid_status belief_find_entropy(belief *posterior, outcome_list *list, workspace *ws,
                               wid_error **error) {
    if (posterior->entropy >= 0)
        return WID_OK;
    belief_summarise(ws, posterior);
    double entropy = 0;
    if (posterior->possible_count > 1) {
        TRY(outcomes_of(list, ws, posterior, error));
        entropy = outcomes_xlogx(list, ws, &posterior->seen->layout->partitions[ALL_ALIKE]) -
                  outcomes_xlogx(list, ws, &posterior->seen->layout->partitions[ALL_DISTINCT]);
    }
    posterior->entropy = entropy > 0 ? entropy : 0;
    return WID_OK;
}
