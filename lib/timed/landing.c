#include "timed/landing.h"

#include <math.h>
#include <string.h>

/* Four positions in a row on one side of the eye, the nearest first. */
typedef struct {
    int side;
    int32_t position; /* the lowest of them */
    lane_bits in_reach;
    lanes log_distance, z, root, far; /* `root` is sqrt(1 + z^2) */
} position_run;

/* How many positions are in reach on one side of the eye. */
KERNEL int32_t reach_of(const landing_range *range, int side) {
    return side == FORWARD ? range->end - range->eye - 1 : MAX(range->eye - range->start, 0);
}

KERNEL double inverse_spread(const saccade_shape *shape) {
    return exp(-MAX(-20, MIN(shape->log_spread, 20)));
}

/* The positions after the nearest `done`. */
KERNEL position_run run_at(const landing_choice *choice, int side, int32_t done, double scale) {
    const lanes steps = {0, 1, 2, 3};
    position_run run = {side, choice->range.eye + (side == FORWARD ? done + 1 : -done - LANES),
                        LANES_WHERE(steps < (double)(reach_of(&choice->range, side) - done)),
                        .log_distance = lanes_load(choice->past->logs + done)};
    run.z = (run.log_distance - choice->totals.saccades[side].location) * scale;
    run.root = lanes_sqrt(1 + run.z * run.z);
    run.far = lanes_max(run.log_distance - LOG_FAR, lanes_all(0));
    return run;
}

/* Between the order of a run and that of the positions, in either direction. */
KERNEL lanes in_order(position_run run, lanes values) {
    return run.side == FORWARD ? values : (lanes){values[3], values[2], values[1], values[0]};
}

/* The place of a position in an array of outcomes. */
KERNEL int32_t outcome_of(const landing_range *range, int32_t position) {
    return position == LEAVING ? 0 : position - range->start + LANES;
}

/* Each word's score is written to more positions than it has, which the next word overwrites. */
KERNEL void score_words(landing_choice *choice) {
    const landing_range *range = &choice->range;
    const page *on = choice->past->on;
    double passed = 0;
    for (int32_t index = range->first_word; index < range->end_word; index++) {
        int32_t at = MAX(on->words[index].from, range->start);
        int32_t end = MIN(on->words[index].end, range->end);
        lanes score = lanes_all(choice->totals.words[index - range->first_word] + passed);
        passed += choice->totals.passing[index - range->first_word];
        do {
            for (int32_t run = 0; run < WORD_RUNS; run++, at += LANES)
                lanes_store(choice->weights + outcome_of(range, at), score);
        } while (at < end);
    }
    if (range->is_entry)
        return;
    const page_word *fixated = &on->words[range->word];
    for (int32_t at = MAX(fixated->from, range->start); at < MIN(fixated->end, range->end); at++)
        choice->weights[outcome_of(range, at)] +=
            choice->totals.refixation_offset * on->offsets[at];
}

/* Adds the scores of distance and offset, and gives the highest whole score. */
KERNEL lanes score_side(landing_choice *choice, int side, lanes highest) {
    saccade_shape shape = choice->totals.saccades[side];
    double scale = inverse_spread(&shape), level = shape.level - shape.log_spread + STEEPNESS;
    for (int32_t done = 0; done < reach_of(&choice->range, side); done += LANES) {
        position_run run = run_at(choice, side, done, scale);
        double *scores = choice->weights + outcome_of(&choice->range, run.position);
        lanes offsets = lanes_load(choice->past->on->offsets + run.position);
        lanes own = lanes_load(scores) + choice->totals.offset_squared * offsets * offsets;
        lanes score = in_order(run, own) + (level - run.log_distance - STEEPNESS * run.root) +
                      (shape.skew * run.z + shape.far * run.far);
        score = lanes_choose(run.in_reach, score, lanes_all(-INFINITY));
        lanes_store(scores, in_order(run, score));
        highest = lanes_max(highest, score);
    }
    return highest;
}

KERNEL void weigh_outcomes(landing_choice *choice) {
    const landing_range *range = &choice->range;
    double *weights = choice->weights, *here = weights + outcome_of(range, range->eye);
    score_words(choice);
    lanes_store(weights, lanes_all(-INFINITY));
    lanes most = score_side(choice, BACKWARD, score_side(choice, FORWARD, lanes_all(-INFINITY)));
    lanes_store(weights + outcome_of(range, range->end), lanes_all(-INFINITY));
    *here += choice->totals.staying;
    weights[outcome_of(range, LEAVING)] = range->can_leave ? choice->totals.leaving : -INFINITY;
    double highest = MAX(MAX(MAX(most[0], most[1]), MAX(most[2], most[3])), MAX(*here, weights[0]));
    lanes sum = {0};
    for (int32_t i = 0; i < outcome_of(range, range->end); i += LANES) {
        lanes run = lanes_exp(lanes_load(weights + i) - highest);
        lanes_store(weights + i, run);
        sum += run;
    }
    choice->sum = lanes_sum(sum);
}

/* `residuals` has, for each outcome, whether it happened less its probability. That is the
 * derivative of the log-likelihood by its score. */
KERNEL void find_word_slopes(const landing_choice *choice, const double *residuals,
                             landing_totals *by) {
    const landing_range *range = &choice->range;
    const page *on = choice->past->on;
    double beyond[MOST_OUTCOMES], sum = 0; /* the sum of the residuals from each position on */
    beyond[range->end - range->start] = 0;
    for (int32_t at = range->end - 1; at >= range->start; at--)
        beyond[at - range->start] = sum += residuals[outcome_of(range, at)];
    for (int32_t index = range->first_word; index < range->end_word; index++) {
        double passed = beyond[MIN(on->words[index].end, range->end) - range->start];
        by->passing[index - range->first_word] = passed;
        by->words[index - range->first_word] =
            beyond[MAX(on->words[index].from - range->start, 0)] - passed;
    }
    if (range->is_entry)
        return;
    const page_word *fixated = &on->words[range->word];
    for (int32_t at = MAX(fixated->from, range->start); at < MIN(fixated->end, range->end); at++)
        by->refixation_offset += residuals[outcome_of(range, at)] * on->offsets[at];
}

KERNEL void find_side_slopes(const landing_choice *choice, const double *residuals, int side,
                             landing_totals *by) {
    saccade_shape shape = choice->totals.saccades[side];
    double scale = inverse_spread(&shape);
    lanes level = {0}, location = {0}, spread = {0}, skew = {0}, far = {0}, squared = {0};
    for (int32_t done = 0; done < reach_of(&choice->range, side); done += LANES) {
        position_run run = run_at(choice, side, done, scale);
        lanes stored = lanes_load(residuals + outcome_of(&choice->range, run.position));
        lanes residual = lanes_keep(run.in_reach, in_order(run, stored));
        lanes offsets = in_order(run, lanes_load(choice->past->on->offsets + run.position));
        lanes by_z = residual * (shape.skew - STEEPNESS * run.z / run.root);
        level += residual;
        location -= by_z * scale;
        spread -= by_z * run.z + residual;
        skew += residual * run.z;
        far += residual * run.far;
        squared += residual * offsets * offsets;
    }
    by->saccades[side] = (saccade_shape){lanes_sum(level), lanes_sum(location), lanes_sum(spread),
                                         lanes_sum(skew), lanes_sum(far)};
    by->offset_squared += lanes_sum(squared);
}

KERNEL void find_slopes(const landing_choice *choice, int32_t position, landing_totals *by) {
    const landing_range *range = &choice->range;
    double residuals[MOST_OUTCOMES], scale = -1 / choice->sum;
    for (int32_t i = 0; i < outcome_of(range, range->end) + LANES; i += LANES)
        lanes_store(residuals + i, lanes_load(choice->weights + i) * scale);
    residuals[outcome_of(range, position)] += 1;
    find_word_slopes(choice, residuals, by);
    find_side_slopes(choice, residuals, FORWARD, by);
    find_side_slopes(choice, residuals, BACKWARD, by);
    by->staying = residuals[outcome_of(range, range->eye)];
    by->leaving = residuals[outcome_of(range, LEAVING)];
}

static void weigh_outcomes_plain(landing_choice *choice) {
    weigh_outcomes(choice);
}

TARGET_AVX2 static void weigh_outcomes_avx2(landing_choice *choice) {
    weigh_outcomes(choice);
}

static void find_slopes_plain(const landing_choice *choice, int32_t position, landing_totals *by) {
    find_slopes(choice, position, by);
}

TARGET_AVX2 static void find_slopes_avx2(const landing_choice *choice, int32_t position,
                                         landing_totals *by) {
    find_slopes(choice, position, by);
}

static void expect(const term_source *from, landing_range range, landing_choice *choice) {
    range.first_word = from->past->on->word_at[range.start];
    range.end_word = from->past->on->word_at[range.end - 1] + 1;
    size_t size = (size_t)(range.end_word - range.first_word) * sizeof(double);
    memset(&choice->totals, 0, offsetof(landing_totals, words) + size);
    memset(choice->totals.passing, 0, size);
    choice->range = range;
    choice->past = from->past;
    term_source values = without_gradient(from);
    landing_terms(&values, &range, &choice->totals);
    (from->level == CPU_AVX2 ? weigh_outcomes_avx2 : weigh_outcomes_plain)(choice);
}

/* The reach backward counts from the furthest word read. Otherwise a reader who is very ready to
 * regress could drift backward for good along a line as long as a paragraph. */
static int32_t earliest_in_reach(const history *past) {
    int32_t eye = past->now.position, furthest = past->on->words[history_furthest(past)].from;
    return MAX(past->on->lines[past->now.line].start, MIN(eye, MAX(eye, furthest) - REACH));
}

void landing_expect_step(const term_source *from, landing_choice *choice) {
    const fixation *now = &from->past->now;
    const page_line *line = &from->past->on->lines[now->line];
    expect(from,
           (landing_range){.can_leave = line->end <= now->position + REACH + 1,
                           .eye = now->position,
                           .word = now->word,
                           .start = earliest_in_reach(from->past),
                           .end = MIN(line->end, now->position + REACH + 1)},
           choice);
}

void landing_expect_entry(const term_source *from, int32_t line, landing_choice *choice) {
    const page_line *entered = &from->past->on->lines[line];
    expect(from,
           (landing_range){.is_entry = true,
                           .eye = entered->start - 1,
                           .start = entered->start,
                           .end = MIN(entered->end, entered->start + REACH)},
           choice);
}

bool landing_is_possible(const landing_choice *choice, int32_t position) {
    const landing_range *range = &choice->range;
    return position == LEAVING ? range->can_leave
                               : position >= range->start && position < range->end;
}

double landing_probability(const landing_choice *choice, int32_t position) {
    return choice->weights[outcome_of(&choice->range, position)] / choice->sum;
}

/* The search starts at the eye, since most saccades go a little way forward. */
int32_t landing_draw(const landing_choice *choice, double uniform) {
    const landing_range *range = &choice->range;
    int32_t count = outcome_of(range, range->end), next = outcome_of(range, range->eye), drawn = 0;
    double left = uniform * choice->sum;
    for (int32_t tried = 0; tried < count && left >= 0; tried++) {
        next = next + 1 < count ? next + 1 : 0;
        drawn = choice->weights[next] > 0 ? next : drawn;
        left -= choice->weights[next];
    }
    return drawn == outcome_of(range, LEAVING) ? LEAVING : drawn - LANES + range->start;
}

double landing_score(const term_source *from, const landing_choice *choice, int32_t position) {
    if (from->gradient) {
        landing_totals by;
        memset(&by, 0, offsetof(landing_totals, words));
        (from->level == CPU_AVX2 ? find_slopes_avx2 : find_slopes_plain)(choice, position, &by);
        landing_terms(from, &choice->range, &by);
    }
    return log(MAX(landing_probability(choice, position), 1e-300));
}
