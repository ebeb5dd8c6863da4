/* Derivatives are first taken by the *local* quantities of a look: each letter's rate, then the
 * lapse and the exponent. They are summed over the look's cells, and only then carried over to the
 * curve's values. */
#include "acuity/likelihood.h"

#include "acuity/curve.h"

#include <math.h>
#include <string.h>

enum { LOCAL_TERMS = 2, MOST_LOCALS = LONGEST_STIMULUS + LOCAL_TERMS };

typedef struct {
    likelihood *result;
    const acuity_curve *curve;
    size_t size; /* of the curve */
    const rival_block *rivals;
    const double *priors;
    unsigned length, locals;
    const double *rates;
    sloped links[MOST_LOCALS]; /* each local quantity's derivatives by the curve's values */
    double gradient[MOST_LOCALS];
} look_state;

typedef struct {
    uint32_t word;
    double share;              /* the stimulus's, of the posterior */
    double rest;               /* its rivals' */
    double pulls[MOST_LOCALS]; /* the derivatives of the log of `share` */
} cell_state;

wid_status likelihood_prepare(likelihood *result, const experiment *reduced, size_t most_values,
                              arena *memory, wid_error **error) {
    size_t scratch = 0, sums = 0, mass = 0, priors = 0;
    for (size_t i = 0; i < reduced->blocks.count; i++) {
        const rival_block *block = &reduced->blocks.items[i].rivals;
        scratch = MAX(scratch, rivals_scratch_size(block->pool));
        sums = MAX(sums, 2 * block->word_count * (block->pool->length + 1) * MOST_LOOKS);
        if (reduced->plan.exponent_varies) {
            mass = MAX(mass, 2 * block->word_count * block->pattern_count);
            priors = MAX(priors, block->pool->count);
        }
    }
    *result = (likelihood){.reduced = reduced,
                           .counts = reduced->counts,
                           .gradient = ARENA_RAW(memory, double, most_values),
                           .information = ARENA_RAW(memory, double, most_values *most_values),
                           .scratch = ARENA_RAW(memory, double, scratch),
                           .sums = ARENA_RAW(memory, double, sums),
                           .mass = ARENA_RAW(memory, double, mass),
                           .priors = ARENA_RAW(memory, double, priors),
                           .local = ARENA_RAW(memory, double, (size_t)MOST_LOCALS *MOST_LOCALS)};
    TRY_ALLOC(result->gradient && result->information && result->scratch && result->sums &&
                  result->mass && result->priors && result->local,
              error);
    return WID_OK;
}

static void carry_over(const look_state *look, const double *local, double scale, double *values) {
    for (unsigned i = 0; i < look->locals; i++)
        for (unsigned k = 0; k < look->links[i].count; k++)
            values[look->links[i].parameters[k]] += scale * local[i] * look->links[i].slopes[k];
}

/* `slopes` is the gradient of an outcome's probability, or its opposite. */
static void add_slopes(look_state *look, const double *slopes, double to_gradient,
                       double to_information) {
    double *row = look->result->local;
    for (unsigned i = 0; i < look->locals; i++, row += look->locals) {
        double scaled = to_information * slopes[i];
        look->gradient[i] += to_gradient * slopes[i];
        for (unsigned j = 0; j <= i; j++)
            row[j] += scaled * slopes[j];
    }
}

static void keep_score(const look_state *look, uint32_t outcome, const double *slopes,
                       double scale) {
    if (look->result->scores)
        carry_over(look, slopes, scale, look->result->scores + outcome * look->size);
}

/* Turns the derivatives of the log of a word's share into those of its probability. */
static void add_lapses(const look_state *look, double share, const double *pulls, double *slopes) {
    double scale = (1 - look->curve->values[LAPSE]) * share;
    for (unsigned i = 0; i < look->locals; i++)
        slopes[i] = scale * pulls[i];
    slopes[look->length] = 1.0 / look->rivals->pool->count - share;
}

static void add_correctness(look_state *look, const cell_state *cell, uint32_t outcome) {
    likelihood *result = look->result;
    double lapse = look->curve->values[LAPSE], guess = 1.0 / look->rivals->pool->count;
    double p = with_lapses(cell->share, lapse, look->rivals->pool->count);
    double q = (1 - lapse) * cell->rest + lapse * (1 - guess);
    double right = result->counts[outcome + OUTCOME_RIGHT];
    double wrong = result->counts[outcome + OUTCOME_WRONG];
    if (right > 0)
        result->value += right * log(p);
    if (wrong > 0)
        result->value += wrong * log(q);
    if (p < 1e-150 || q < 1e-150)
        return;
    double slopes[MOST_LOCALS], by_p = 1 / p, by_q = 1 / q;
    add_lapses(look, cell->share, cell->pulls, slopes);
    add_slopes(look, slopes, right * by_p - wrong * by_q,
               result->reduced->plan.by_response ? right * by_p * by_p + wrong * by_q * by_q
                                                 : (right + wrong) * by_p * by_q);
    keep_score(look, outcome + OUTCOME_RIGHT, slopes, by_p);
    keep_score(look, outcome + OUTCOME_WRONG, slopes, -by_q);
}

static void add_answer(look_state *look, const cell_state *cell, uint32_t outcome) {
    const word_pool *pool = look->rivals->pool;
    uint32_t answer = look->result->reduced->answers[outcome];
    double count = look->result->counts[outcome], evidence = 0;
    double pulls[MOST_LOCALS] = {0}, slopes[MOST_LOCALS];
    if (count == 0)
        return;
    for (unsigned i = 0; i < look->length; i++) {
        double distance = pool_distance(pool, cell->word, answer, i);
        evidence += look->rates[i] * distance;
        pulls[i] = cell->pulls[i] - distance;
    }
    pulls[look->length + 1] = cell->pulls[look->length + 1] + pool->log_frequencies[answer] -
                              pool->log_frequencies[cell->word];
    double share = cell->share * look->priors[answer] / look->priors[cell->word] * exp(-evidence);
    double p = with_lapses(share, look->curve->values[LAPSE], pool->count);
    look->result->value += count * log(p);
    if (p < 1e-150)
        return;
    add_lapses(look, share, pulls, slopes);
    add_slopes(look, slopes, count / p, count / p / p);
    keep_score(look, outcome, slopes, 1 / p);
}

/* The values that rivals_sum gives for this look are `step` apart in `sums`. */
static void add_cell(look_state *look, size_t index, const double *sums, size_t step) {
    const experiment_cell *cell = &look->result->reduced->cells[index];
    size_t width = (look->length + 1) * step;
    sums += cell->row * width;
    cell_state state;
    state.word = look->rivals->words[cell->row];
    state.share = 1 / (1 + sums[0]);
    state.rest = sums[0] * state.share;
    for (unsigned i = 0; i < look->length; i++)
        state.pulls[i] = sums[(i + 1) * step] * state.share;
    state.pulls[look->length] = 0;
    state.pulls[look->length + 1] =
        look->rivals->pattern_of ? -sums[look->rivals->word_count * width] * state.share : 0;
    if (look->result->odds)
        look->result->odds[index] = sums[0];
    add_correctness(look, &state, cell->first_outcome);
    for (uint32_t i = FIRST_ANSWER; i < cell->outcome_count; i++)
        add_answer(look, &state, cell->first_outcome + i);
}

static void begin_look(look_state *look, const experiment_look *source) {
    double strength = look_strength(source, look->curve);
    for (unsigned i = 0; i < look->length; i++) {
        look->links[i] = curve_rate(look->curve, look->length, i, source->fixation);
        for (unsigned k = 0; k < look->links[i].count; k++)
            look->links[i].slopes[k] *= strength;
    }
    look->links[look->length] = (sloped){.count = 1, .parameters = {LAPSE}, .slopes = {1}};
    look->links[look->length + 1] = (sloped){.count = look->rivals->pattern_of != NULL,
                                             .parameters = {FREQUENCY_EXPONENT},
                                             .slopes = {1}};
    memset(look->gradient, 0, look->locals * sizeof(double));
    memset(look->result->local, 0, (size_t)look->locals * look->locals * sizeof(double));
}

static void end_look(const look_state *look) {
    likelihood *result = look->result;
    carry_over(look, look->gradient, 1, result->gradient);
    for (unsigned i = 0; i < look->locals; i++) {
        double *row = result->local + (size_t)i * look->locals;
        for (unsigned j = i + 1; j < look->locals; j++)
            row[j] = result->local[j * look->locals + i];
        const sloped *link = &look->links[i];
        for (unsigned k = 0; k < link->count; k++)
            carry_over(look, row, link->slopes[k],
                       result->information + link->parameters[k] * look->size);
    }
}

static void add_looks(look_state *look, const experiment_look *looks, rival_query query) {
    double rates[MOST_LOOKS * LONGEST_STIMULUS];
    for (size_t k = 0; k < query.looks; k++)
        look_rates(&looks[k], look->curve, look->length, rates + k * look->length);
    query.rates = rates;
    rivals_sum(look->rivals, query, look->result->scratch, look->result->sums);
    for (size_t k = 0; k < query.looks; k++) {
        look->rates = rates + k * look->length;
        begin_look(look, &looks[k]);
        for (size_t i = 0; i < looks[k].cell_count; i++)
            add_cell(look, looks[k].first_cell + i, look->result->sums + k, query.looks);
        end_look(look);
    }
}

static void add_block(look_state *look, const experiment_block *block) {
    const rival_block *rivals = &block->rivals;
    rival_query query = {rivals->mass, rivals->word_count, .with_distances = true};
    if (rivals->pattern_of) {
        double *priors = look->result->priors;
        if (!look->rivals || look->rivals->pool != rivals->pool)
            pool_priors(rivals->pool, look->curve->values[FREQUENCY_EXPONENT], priors);
        rivals_weigh(rivals, priors, look->result->mass);
        query.mass = look->result->mass;
        query.rows *= 2;
    }
    look->rivals = rivals;
    look->priors = rivals->pattern_of ? look->result->priors : rivals->pool->priors;
    look->length = rivals->pool->length;
    look->locals = look->length + LOCAL_TERMS;
    for (size_t start = 0; start < block->look_count; start += MOST_LOOKS) {
        query.looks = MIN(block->look_count - start, MOST_LOOKS);
        add_looks(look, block->looks + start, query);
    }
}

wid_status likelihood_evaluate(likelihood *result, const acuity_curve *curve, wid_error **error) {
    const experiment *reduced = result->reduced;
    look_state look = {result, curve, .size = curve_size(curve)};
    result->value = 0;
    memset(result->gradient, 0, look.size * sizeof(double));
    memset(result->information, 0, look.size * look.size * sizeof(double));
    if (result->scores)
        memset(result->scores, 0, reduced->outcome_count * look.size * sizeof(double));
    for (size_t i = 0; i < reduced->blocks.count; i++) {
        add_block(&look, &reduced->blocks.items[i]);
        TRY(worker_progress(result->self, 0, error));
    }
    return WID_OK;
}
