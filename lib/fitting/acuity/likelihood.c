/* The log-likelihood of likelihood.h. Derivatives are first taken by the local quantities of a
 * look, as correctness.h describes. They are summed over the look's cells, in all blocks of a
 * length, and only then turned into derivatives by the curve's values, by the chain rule. */
#include "fitting/acuity/likelihood.h"

#include "acuity/curve.h"

#include <math.h>
#include <string.h>

enum { MOST_PENDING_LOOKS = 64 };

/* A look to whose sums the chain rule has yet to be applied. */
struct pending_look {
    double fixation, exposure, rates[LONGEST_STIMULUS];
    value_with_gradient
        links[MOST_LOCALS]; /* each local quantity's derivatives by the curve's values */
    double gradient[MOST_LOCALS], information[MOST_LOCALS * (MOST_LOCALS + 1) / 2];
};

typedef struct {
    likelihood *result;
    const acuity_curve *curve;
    size_t size; /* of the curve */
    const competitor_block *competitors;
    const double *priors;
    unsigned length, locals;
    size_t lane; /* the look's place among those that are summed together */
    pending_look *current;
    size_t pending_count;
} look_state;

/* One word's share of the posterior, and the derivatives of its logarithm. */
typedef struct {
    double value, log_slopes[MOST_LOCALS];
} posterior_share;

wid_status likelihood_prepare(likelihood *result, const experiment *reduced, size_t most_values,
                              arena *memory, wid_error **error) {
    size_t scratch = 0, sums = 0, rows = 0, mass = 0, priors = 0;
    for (size_t i = 0; i < reduced->blocks.count; i++) {
        const competitor_block *block = &reduced->blocks.items[i].competitors;
        scratch = MAX(scratch, competitors_scratch_size(block->candidates));
        sums = MAX(sums, 2 * block->word_count * (block->candidates->length + 1) * MOST_LOOKS);
        rows = MAX(rows, block->word_count);
        if (reduced->plan.exponent_varies) {
            mass = MAX(mass, 2 * block->word_count * block->pattern_count);
            priors = MAX(priors, block->candidates->count);
        }
    }
    *result = (likelihood){.reduced = reduced,
                           .counts = reduced->counts,
                           .level = cpu_best_level(),
                           .gradient = ARENA_RAW(memory, double, most_values),
                           .information = ARENA_RAW(memory, double, most_values *most_values),
                           .scratch = ARENA_RAW(memory, double, scratch),
                           .sums = ARENA_RAW(memory, double, sums),
                           .lane_counts = ARENA_RAW(memory, double, 2 * rows * MOST_LOOKS),
                           .mass = ARENA_RAW(memory, double, mass),
                           .priors = ARENA_RAW(memory, double, priors),
                           .totals = ARENA_RAW(memory, look_sums, 1),
                           .pending_looks = ARENA_RAW(memory, pending_look, MOST_PENDING_LOOKS)};
    TRY_ALLOC(result->gradient && result->information && result->scratch && result->sums &&
                  result->lane_counts && result->mass && result->priors && result->totals &&
                  result->pending_looks,
              error);
    return WID_OK;
}

static void apply_chain_rule(const look_state *look, const double *local, double scale,
                             double *values) {
    const value_with_gradient *links = look->current->links;
    for (unsigned i = 0; i < look->locals; i++)
        for (unsigned k = 0; k < links[i].count; k++)
            values[links[i].parameters[k]] += scale * local[i] * links[i].slopes[k];
}

/* Gives the derivatives of the probability that a word is answered, and returns that. */
static double answer_slopes(const look_state *look, const posterior_share *share, double *slopes) {
    double lapse = look->curve->values[LAPSE];
    for (unsigned i = 0; i < look->locals; i++)
        slopes[i] = (1 - lapse) * share->value * share->log_slopes[i];
    slopes[look->length] = 1.0 / look->competitors->candidates->count - share->value;
    return with_lapses(share->value, lapse, look->competitors->candidates->count);
}

static void keep_score(const look_state *look, uint32_t outcome, const double *slopes, double p) {
    if (look->result->scores && p > LEAST_PROBABILITY)
        apply_chain_rule(look, slopes, 1 / p, look->result->scores + outcome * look->size);
}

static posterior_share share_of_competitor(const look_state *look, uint32_t word,
                                           const posterior_share *own, uint32_t competitor) {
    const candidate_set *candidates = look->competitors->candidates;
    posterior_share share = *own;
    double evidence = 0;
    for (unsigned i = 0; i < look->length; i++) {
        double distance = candidates_distance(candidates, word, competitor, i);
        evidence += look->current->rates[i] * distance;
        share.log_slopes[i] -= distance;
    }
    share.log_slopes[look->length + 1] +=
        candidates->log_frequencies[competitor] - candidates->log_frequencies[word];
    share.value *= look->priors[competitor] / look->priors[word] * exp(-evidence);
    return share;
}

/* The chance of a wrong answer, and its derivatives. */
typedef struct {
    double value, slopes[MOST_LOCALS];
} error_chance;

/* correctness_sum has counted the answer as wrong, so this adds its probability given that. */
static void add_answer(const look_state *look, const posterior_share *share,
                       const error_chance *wrong, uint32_t outcome) {
    look_sums *totals = look->result->totals;
    double slopes[MOST_LOCALS], p = answer_slopes(look, share, slopes);
    double count = look->result->counts[outcome];
    totals->value[look->lane] += count * log(p / wrong->value);
    keep_score(look, outcome, slopes, p);
    for (size_t i = 0, at = 0; i < look->locals && p > LEAST_PROBABILITY; i++) {
        slopes[i] = slopes[i] / p - wrong->slopes[i] / wrong->value;
        double score = count * slopes[i];
        totals->gradient[i][look->lane] += score;
        for (size_t j = 0; j <= i; j++)
            totals->information[at++][look->lane] += score * slopes[j];
    }
}

/* Adds what correctness_sum leaves out: the answered words, the scores and the odds. */
static void add_details(const look_state *look, size_t index, const correctness_query *query) {
    const experiment_cell *cell = &look->result->reduced->cells[index];
    size_t at = (size_t)cell->row * (look->length + 1) * MOST_LOOKS + look->lane;
    double odds = query->sums[at], slopes[MOST_LOCALS];
    posterior_share own = {.value = 1 / (1 + odds)};
    for (unsigned i = 0; i < look->length; i++)
        own.log_slopes[i] = query->sums[at + (i + 1) * MOST_LOOKS] * own.value;
    if (query->sums_by_exponent)
        own.log_slopes[look->length + 1] = -query->sums_by_exponent[at] * own.value;
    if (look->result->odds)
        look->result->odds[index] = odds;
    double p = answer_slopes(look, &own, slopes);
    error_chance wrong;
    wrong.value = (1 - query->lapse) * odds * own.value + query->lapse * (1 - query->guess);
    for (unsigned i = 0; i < look->locals; i++)
        wrong.slopes[i] = -slopes[i];
    keep_score(look, cell->first_outcome + OUTCOME_RIGHT, slopes, p);
    keep_score(look, cell->first_outcome + OUTCOME_WRONG, wrong.slopes, wrong.value);
    uint32_t word = look->competitors->words[cell->row],
             end = cell->first_outcome + cell->outcome_count;
    for (uint32_t outcome = cell->first_outcome + FIRST_ANSWER; outcome < end; outcome++) {
        if (look->result->counts[outcome] == 0)
            continue;
        posterior_share share =
            share_of_competitor(look, word, &own, look->result->reduced->answers[outcome]);
        add_answer(look, &share, &wrong, outcome);
    }
}

static void link_to_curve(const look_state *look, const experiment_look *source,
                          value_with_gradient *links) {
    double scale = curve_relative_exposure(look->curve, source->exposure);
    for (unsigned i = 0; i < look->length; i++) {
        value_with_gradient rate = curve_rate(look->curve, look->length, i, source->fixation),
                            *link = &links[i];
        link->count = 0;
        for (unsigned k = 0; k < rate.count; k++) {
            link->parameters[link->count] = rate.parameters[k];
            link->slopes[link->count] = scale * rate.slopes[k];
            link->count += rate.parameters[k] != GAZE_OFFSET || !look->result->offset_is_fixed;
        }
    }
    links[look->length] = (value_with_gradient){.count = 1, .parameters = {LAPSE}, .slopes = {1}};
    links[look->length + 1] = (value_with_gradient){.count = look->competitors->pattern_of != NULL,
                                                    .parameters = {FREQUENCY_EXPONENT},
                                                    .slopes = {1}};
}

static pending_look *find_or_add_pending(look_state *look, const experiment_look *source) {
    pending_look *first = look->result->pending_looks, *fresh = first + look->pending_count;
    for (pending_look *each = first; each < fresh; each++)
        if (each->fixation == source->fixation && each->exposure == source->exposure)
            return each;
    look->pending_count++;
    fresh->fixation = source->fixation;
    fresh->exposure = source->exposure;
    look_rates(source, look->curve, look->length, fresh->rates);
    link_to_curve(look, source, fresh->links);
    memset(fresh->gradient, 0, look->locals * sizeof(double));
    memset(fresh->information, 0, triangle_place(look->locals, 0) * sizeof(double));
    return fresh;
}

static void take_totals(const look_state *look) {
    const look_sums *totals = look->result->totals;
    size_t lane = look->lane, triangle = triangle_place(look->locals, 0);
    look->result->value += totals->value[lane];
    for (unsigned i = 0; i < look->locals; i++)
        look->current->gradient[i] += totals->gradient[i][lane];
    for (size_t i = 0; i < triangle; i++)
        look->current->information[i] += totals->information[i][lane];
}

static void apply_chain_rule_to_totals(const look_state *look) {
    likelihood *result = look->result;
    apply_chain_rule(look, look->current->gradient, 1, result->gradient);
    for (unsigned i = 0; i < look->locals; i++) {
        double row[MOST_LOCALS];
        double crossed[MOST_PARAMETERS]; /* between local quantity i and each value */
        memset(crossed, 0, look->size * sizeof(double));
        for (unsigned j = 0; j < look->locals; j++)
            row[j] = look->current->information[triangle_place(i, j)];
        apply_chain_rule(look, row, 1, crossed);
        const value_with_gradient *link = &look->current->links[i];
        for (unsigned k = 0; k < link->count; k++)
            for (size_t j = 0; j < look->size; j++)
                result->information[link->parameters[k] * look->size + j] +=
                    link->slopes[k] * crossed[j];
    }
}

static void flush_pending(look_state *look) {
    for (size_t i = 0; i < look->pending_count; i++) {
        look->current = &look->result->pending_looks[i];
        apply_chain_rule_to_totals(look);
    }
    look->pending_count = 0;
}

static void copy_counts_to_lanes(const likelihood *result, const experiment_look *looks,
                                 size_t look_count, size_t rows) {
    memset(result->lane_counts, 0, 2 * rows * MOST_LOOKS * sizeof(double));
    for (size_t k = 0; k < look_count; k++)
        for (size_t i = 0; i < looks[k].cell_count; i++) {
            const experiment_cell *cell = &result->reduced->cells[looks[k].first_cell + i];
            double *counts = result->lane_counts + 2 * (size_t)cell->row * MOST_LOOKS + k;
            counts[0] = result->counts[cell->first_outcome + OUTCOME_RIGHT];
            for (uint32_t outcome = OUTCOME_WRONG; outcome < cell->outcome_count; outcome++)
                counts[MOST_LOOKS] += result->counts[cell->first_outcome + outcome];
        }
}

static correctness_query sum_correctness(const look_state *look, const experiment_look *looks,
                                         size_t look_count) {
    const likelihood *result = look->result;
    size_t rows = look->competitors->word_count;
    correctness_query query = {look->length,
                               rows,
                               result->sums,
                               .counts = result->lane_counts,
                               .lapse = look->curve->values[LAPSE],
                               .guess = 1.0 / look->competitors->candidates->count};
    if (look->competitors->pattern_of)
        query.sums_by_exponent = result->sums + rows * (look->length + 1) * MOST_LOOKS;
    copy_counts_to_lanes(result, looks, look_count, rows);
    correctness_sum(result->level, &query, result->totals);
    return query;
}

static void add_looks(look_state *look, const experiment_look *looks, competitor_query query) {
    const likelihood *result = look->result;
    bool has_details = result->reduced->plan.by_response || result->scores || result->odds;
    double rates[MOST_LOOKS * LONGEST_STIMULUS];
    pending_look *opened[MOST_LOOKS];
    if (look->pending_count + query.looks > MOST_PENDING_LOOKS)
        flush_pending(look);
    for (size_t k = 0; k < query.looks; k++) {
        opened[k] = find_or_add_pending(look, &looks[k]);
        memcpy(rates + k * look->length, opened[k]->rates, look->length * sizeof *rates);
    }
    query.rates = rates;
    competitors_sum(look->competitors, query, result->scratch, result->sums);
    correctness_query summed = sum_correctness(look, looks, query.looks);
    for (size_t k = 0; k < query.looks; k++) {
        look->lane = k;
        look->current = opened[k];
        for (size_t i = 0; has_details && i < looks[k].cell_count; i++)
            add_details(look, looks[k].first_cell + i, &summed);
        take_totals(look);
    }
}

static void add_block(look_state *look, const experiment_block *block) {
    const competitor_block *competitors = &block->competitors;
    competitor_query query = {competitors->mass, competitors->word_count, .with_distances = true,
                              .level = look->result->level};
    if (competitors->pattern_of) {
        double *priors = look->result->priors;
        if (!look->competitors || look->competitors->candidates != competitors->candidates)
            candidates_priors(competitors->candidates, look->curve->values[FREQUENCY_EXPONENT],
                              priors);
        competitors_weigh(competitors, priors, look->result->mass);
        query.mass = look->result->mass;
        query.rows *= 2;
    }
    if (look->length != competitors->candidates->length)
        flush_pending(look);
    look->competitors = competitors;
    look->priors = competitors->pattern_of ? look->result->priors : competitors->candidates->priors;
    look->length = competitors->candidates->length;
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
    flush_pending(&look);
    return WID_OK;
}
