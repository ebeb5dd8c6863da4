#include "fitting/acuity/correctness.h"

#include "base/lanes.h"

#include <math.h>

KERNEL void add_to(double *total, lanes x) {
    lanes_store(total, lanes_load(total) + x);
}

KERNEL lanes count_times_log(lanes count, lanes p) {
    lanes logs = lanes_choose(LANES_WHERE(p > 1e-300), lanes_log2(p) * M_LN2, lanes_all(-INFINITY));
    return lanes_keep(LANES_WHERE(count > 0), count * logs);
}

/* `slopes` are those of the probability of a right answer. */
KERNEL void add_slopes(const lanes *slopes, size_t locals, lanes to_gradient, lanes to_information,
                       look_sums *totals) {
    for (size_t i = 0, at = 0; i < locals; i++) {
        lanes scaled = to_information * slopes[i];
        add_to(totals->gradient[i], to_gradient * slopes[i]);
        for (size_t j = 0; j <= i; j++)
            add_to(totals->information[at++], scaled * slopes[j]);
    }
}

KERNEL void add_row(const correctness_query *query, size_t row, look_sums *totals) {
    const size_t length = query->length, at = row * (length + 1) * LANES;
    const double kept = 1 - query->lapse, *counts = query->counts + 2 * row * MOST_LOOKS;
    lanes right = lanes_load(counts), wrong = lanes_load(counts + MOST_LOOKS);
    lanes odds = lanes_load(query->sums + at), share = 1 / (1 + odds);
    lanes p = kept * share + query->lapse * query->guess;
    lanes q = kept * odds * share + query->lapse * (1 - query->guess);
    add_to(totals->value, count_times_log(right, p) + count_times_log(wrong, q));

    lane_bits usable = LANES_WHERE(p > LEAST_PROBABILITY) & LANES_WHERE(q > LEAST_PROBABILITY);
    lanes by_both = lanes_keep(usable, 1 / (p * q)), by_p = lanes_keep(usable, by_both * q);
    lanes by_q = lanes_keep(usable, by_both * p), scale = kept * share * share;
    lanes slopes[MOST_LOCALS];
    for (size_t i = 0; i < length; i++)
        slopes[i] = lanes_keep(usable, scale * lanes_load(query->sums + at + (i + 1) * LANES));
    slopes[length] = lanes_keep(usable, query->guess - share);
    if (query->sums_by_exponent)
        slopes[length + 1] = lanes_keep(usable, -scale * lanes_load(query->sums_by_exponent + at));
    add_slopes(slopes, length + 1 + (query->sums_by_exponent != NULL), right * by_p - wrong * by_q,
               (right + wrong) * by_both, totals);
}

KERNEL void add_rows(const correctness_query *shared, look_sums *totals) {
    const correctness_query query = *shared; /* which the stores then cannot alias */
    for (size_t row = 0; row < query.rows; row++)
        add_row(&query, row, totals);
}

static void add_rows_plain(const correctness_query *query, look_sums *totals) {
    add_rows(query, totals);
}

TARGET_AVX2 static void add_rows_avx2(const correctness_query *query, look_sums *totals) {
    add_rows(query, totals);
}

void correctness_sum(cpu_level level, const correctness_query *query, look_sums *totals) {
    size_t locals = query->length + LOCAL_TERMS;
    memset(totals->value, 0, sizeof totals->value);
    memset(totals->gradient, 0, locals * sizeof *totals->gradient);
    memset(totals->information, 0, triangle_place(locals, 0) * sizeof *totals->information);
    (level == CPU_AVX2 ? add_rows_avx2 : add_rows_plain)(query, totals);
}
