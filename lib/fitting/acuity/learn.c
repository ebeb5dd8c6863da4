/* Learning the distances D between letters from the words that were answered (ours; the 2010 acuity
 * paper suggests it). With x = log D for each pair of letters, the result is the maximum of
 *
 *     log L(x) - sum x^2 / (2 s^2),
 *
 * where L is the likelihood of the responses under equation 4, and s is the option
 * `confusion_spread`. */
#include "acuity/distances.h"
#include "fitting/acuity/fit.h"
#include "stats/lbfgs.h"
#include "table/rows.h"

#include <math.h>
#include <string.h>

enum { MOST_EVALUATIONS = 200 };

typedef struct {
    const wid_acuity *model;
    const wid_trials *trials;
    const wid_options *options;
    worker *self;
    experiment reduced;
    letter_distances distances;
    uint32_t **rows_of;          /* by part and letter: its row among `distances` */
    double *slopes, *curvatures; /* by the distances, in their shape */
    double *scratch;             /* for competitors_sum */
    double value;
    bool converged;
} learner;

typedef struct {
    const candidate_set *candidates;
    const uint32_t *rows;
    uint32_t word;
    const double *mass, *rates;
    const double *tallies; /* from competitors_tallies, moved to this look */
    double odds;
} shown_word;

/* Adds the derivatives by one distance, for the competitors that have the letter `code` at `place`.
 * `derivative` is that of the log-likelihood by the logarithm of their weight. */
static void add_derivatives(learner *job, const shown_word *shown, unsigned place, size_t code,
                            double derivative) {
    size_t own =
        shown->candidates->letters[(size_t)shown->word * shown->candidates->length + place];
    size_t at = (size_t)shown->rows[own] * job->distances.letters.count + shown->rows[code];
    job->slopes[at] -= derivative * shown->rates[place];
    job->curvatures[at] += fabs(derivative) * shown->rates[place] * shown->rates[place] / 2;
}

/* `derivative` is that of the log-likelihood by the odds of an error. */
static void add_competitor_derivatives(learner *job, const shown_word *shown, double derivative) {
    const candidate_set *candidates = shown->candidates;
    const double *tally = shown->tallies;
    for (unsigned place = 0; place < candidates->length; place++)
        for (size_t code = 0; code < candidates->code_count; code++, tally += MOST_LOOKS)
            add_derivatives(job, shown, place, code, derivative * *tally);
}

static double weight_of(const shown_word *shown, uint32_t competitor) {
    double evidence = 0;
    for (unsigned place = 0; place < shown->candidates->length; place++)
        evidence += shown->rates[place] *
                    candidates_distance(shown->candidates, shown->word, competitor, place);
    return shown->mass[competitor] * exp(-evidence);
}

static void add_cell(learner *job, const shown_word *shown, const experiment_cell *cell) {
    const candidate_set *candidates = shown->candidates;
    double share = 1 / (1 + shown->odds);
    double lapse = job->model->curve.values[LAPSE], by_odds = 0;
    for (uint32_t i = 0; i < cell->outcome_count; i++) {
        double count = job->reduced.counts[cell->first_outcome + i];
        uint32_t answer = job->reduced.answers[cell->first_outcome + i];
        double part = i < FIRST_ANSWER ? share : share * weight_of(shown, answer);
        double p = with_lapses(part, lapse, candidates->count);
        if (count == 0)
            continue;
        job->value += count * log(i == OUTCOME_WRONG ? 1 - p : p);
        double derivative = count * (1 - lapse) * part / (i == OUTCOME_WRONG ? p - 1 : p);
        by_odds -= derivative * share;
        for (unsigned place = 0; i >= FIRST_ANSWER && place < candidates->length; place++)
            add_derivatives(job, shown, place,
                            candidates->letters[(size_t)answer * candidates->length + place],
                            derivative);
    }
    add_competitor_derivatives(job, shown, by_odds);
}

static void add_looks(learner *job, const experiment_block *block, size_t first, size_t count) {
    const competitor_block *competitors = &block->competitors;
    const experiment_look *looks = block->looks + first;
    unsigned length = competitors->candidates->length;
    double rates[MOST_LOOKS * LONGEST_STIMULUS], sums[MOST_LOOKS * (LONGEST_STIMULUS + 1)];
    for (size_t k = 0; k < count; k++)
        look_rates(&looks[k], &job->model->curve, length, rates + k * length);
    competitor_query query = {competitors->mass, 1, rates, count, true, cpu_best_level()};
    competitors_sum(competitors, query, job->scratch, sums);
    for (size_t k = 0; k < count; k++) {
        shown_word shown = {competitors->candidates,
                            job->rows_of[block->part],
                            competitors->words[0],
                            competitors->mass,
                            rates + k * length,
                            competitors_tallies(competitors, job->scratch) + k,
                            sums[k]};
        add_cell(job, &shown, &job->reduced.cells[looks[k].first_cell]);
    }
}

static void add_block(learner *job, const experiment_block *block) {
    for (size_t first = 0; first < block->look_count; first += MOST_LOOKS)
        add_looks(job, block, first, MIN(block->look_count - first, MOST_LOOKS));
}

/* There is a variable for each pair with a > b. */
static size_t variable_of(size_t a, size_t b) {
    return a * (a - 1) / 2 + b;
}

static void set_distances(learner *job, const double *x) {
    size_t count = job->distances.letters.count;
    double *values = job->distances.values;
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < a; b++)
            values[a * count + b] = values[b * count + a] = exp(x[variable_of(a, b)]);
    for (size_t part = 0; part < job->trials->parts.count; part++) {
        size_t letters = job->trials->parts.items[part].lexicon->alphabet.count;
        const uint32_t *rows = job->rows_of[part];
        for (size_t i = 0; i < letters * letters; i++)
            job->reduced.matrices.items[part][i] =
                values[rows[i / letters] * count + rows[i % letters]];
    }
}

static double prior_precision(const learner *job) {
    return pow(option_real(job->options, OPTION_CONFUSION_SPREAD), -2);
}

static wid_status evaluate(void *data, const double *x, double *value, double *gradient,
                           wid_error **error) {
    learner *job = data;
    size_t count = job->distances.letters.count;
    set_distances(job, x);
    memset(job->slopes, 0, count * count * sizeof(double));
    memset(job->curvatures, 0, count * count * sizeof(double));
    job->value = 0;
    for (size_t i = 0; i < job->reduced.blocks.count; i++) {
        add_block(job, &job->reduced.blocks.items[i]);
        TRY(worker_progress(job->self, 0, error));
    }
    *value = job->value;
    double precision = prior_precision(job);
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < a; b++) {
            size_t i = variable_of(a, b);
            *value -= precision * x[i] * x[i] / 2;
            gradient[i] = (job->slopes[a * count + b] + job->slopes[b * count + a]) * exp(x[i]) -
                          precision * x[i];
        }
    return WID_OK;
}

static wid_status list_letters(learner *job, string_set *letters, wid_error **error) {
    arena *memory = &job->reduced.memory;
    TRY_ALLOC(job->rows_of = ARENA_NEW(memory, uint32_t *, job->trials->parts.count), error);
    for (size_t part = 0; part < job->trials->parts.count; part++) {
        const string_set *alphabet = &job->trials->parts.items[part].lexicon->alphabet;
        TRY_ALLOC(job->rows_of[part] = ARENA_RAW(memory, uint32_t, alphabet->count), error);
        for (uint32_t i = 0; i < alphabet->count; i++)
            TRY(string_set_add(letters, string_set_get(alphabet, i), &job->rows_of[part][i],
                               error));
    }
    if (letters->count > MOST_CONFUSABLE_LETTERS)
        return FAIL(error, WID_ERROR_LIMIT,
                    "a confusion matrix can have at most %d letters, not %u",
                    MOST_CONFUSABLE_LETTERS, letters->count);
    return distances_equal(letters, &job->distances, error);
}

static wid_status prepare(learner *job, wid_error **error) {
    string_set letters = {0};
    wid_status status = list_letters(job, &letters, error);
    string_set_free(&letters);
    TRY(status);
    experiment_plan plan = experiment_plan_for(job->model, job->trials, ALL_GROUPS);
    plan.distances = &job->distances;
    plan.by_response = true;
    TRY(experiment_build(&job->reduced, plan, job->self, error));
    if (job->reduced.outcome_count == FIRST_ANSWER * job->reduced.cell_count)
        return FAIL(error, WID_ERROR_INPUT,
                    "there is nothing to learn from: no trial's `response` is another word of the "
                    "lexicon, as long as the one shown");
    size_t count = job->distances.letters.count, scratch = 0;
    for (size_t i = 0; i < job->reduced.blocks.count; i++)
        scratch = MAX(
            scratch, competitors_scratch_size(job->reduced.blocks.items[i].competitors.candidates));
    arena *memory = &job->reduced.memory;
    job->slopes = ARENA_RAW(memory, double, count *count);
    job->curvatures = ARENA_RAW(memory, double, count *count);
    job->scratch = ARENA_RAW(memory, double, scratch);
    TRY_ALLOC(job->slopes && job->curvatures && job->scratch, error);
    return WID_OK;
}

static wid_status learn(void *shared, size_t task, worker *self, wid_error **error) {
    learner *job = shared;
    (void)task;
    job->self = self;
    TRY(prepare(job, error));
    size_t count = job->distances.letters.count, size = variable_of(count, 0);
    double *x = ARENA_NEW(&job->reduced.memory, double, size), value = 0;
    double *curvatures = ARENA_NEW(&job->reduced.memory, double, size);
    TRY_ALLOC(x && curvatures, error);
    TRY(evaluate(job, x, &value, curvatures, error));
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < a; b++)
            curvatures[variable_of(a, b)] = prior_precision(job) + job->curvatures[a * count + b] +
                                            job->curvatures[b * count + a];
    lbfgs_problem problem = {evaluate, job, size, curvatures, 1e-3, MOST_EVALUATIONS};
    TRY(lbfgs_maximise(&problem, x, &job->reduced.memory, &job->converged, error));
    set_distances(job, x);
    return WID_OK;
}

/* Shares in proportion to exp(-distance) give the same distances back when they are read. */
static wid_status add_row(const letter_distances *distances, uint32_t shown, row_list *rows,
                          wid_error **error) {
    const string_set *letters = &distances->letters;
    const double *values = distances->values + (size_t)shown * letters->count;
    double total = 0;
    for (uint32_t b = 0; b < letters->count; b++)
        total += exp(-values[b]);
    for (uint32_t b = 0; b < letters->count; b++)
        TRY_ROW(rows, error, WORDS(string_set_get(letters, shown).bytes),
                WORDS(string_set_get(letters, b).bytes), NUMBER(exp(-values[b]) / total),
                NUMBER(values[b]));
    return WID_OK;
}

static wid_status produce(const void *data, row_list *rows, wid_error **error) {
    const learner *job = data;
    TRY(notes_extend(&rows->notes, &job->trials->notes, error));
    TRY(note_trials_without_competitors(job->trials, &rows->notes, error));
    for (uint32_t a = 0; a < job->distances.letters.count; a++)
        TRY(add_row(&job->distances, a, rows, error));
    return WID_OK;
}

static wid_status run(learner *job, wid_table **confusion, wid_error **error) {
    static const row_column columns[] = {TEXT_COLUMN("shown"), TEXT_COLUMN("answered"),
                                         REAL_COLUMN("count"), REAL_COLUMN("distance")};
    TRY(parallel_for(job->options, "learning confusions", 1, learn, job, error));
    if (!job->converged || !distances_scale(&job->distances))
        return FAIL(
            error, WID_ERROR_INPUT,
            "the distances did not converge; the model may be far from these trials, or the "
            "option `confusion_spread` too large");
    return rows_build(columns, COUNT_OF(columns), produce, job, confusion, error);
}

wid_status wid_confusion_learn(const wid_acuity *model, const wid_trials *trials,
                               const wid_options *options, wid_table **confusion,
                               wid_error **error) {
    REQUIRE(model && trials && confusion, error);
    learner job = {model, trials, .options = options};
    wid_status status = run(&job, confusion, error);
    experiment_free(&job.reduced);
    distances_free(&job.distances);
    return status;
}
