#include "fitting/acuity/bootstrap.h"

#include "base/philox.h"
#include "base/random.h"
#include "stats/algebra.h"

#include <math.h>
#include <string.h>

/* The search's last step is taken without being evaluated, so this tolerance leaves an error of a
 * few thousandths of a standard error. */
static const double TOLERANCE = 1e-3;

/* A parameter whose information is below this counts as undetermined in that replicate. */
static const double LEAST_INFORMATION = 0.02;

enum { RESAMPLE_TRIALS, RESAMPLE_SUBJECTS, RESAMPLE_WORDS };

typedef struct {
    fitter fit;
    double *counts;
    uint32_t *drawn; /* by cluster, or by outcome where trials are resampled */
} resampler;

typedef struct {
    const experiment *reduced;
    const analysis *fitted;
    const wid_options *options;
    const clustering *clusters; /* NULL for trials */
    arena scratch;
    resampler *workers;
    replicates *results;
    double *influences[CURVE_SHAPE_COUNT];
} bootstrap_job;

/* Draws `count` of `count` units, and tallies them in `drawn` by their `labels`, if they have any.
 * A draw is the whole part of a random fraction times `count`, and what remains is the next
 * fraction, for as long as 20 of its bits are unused: the bias stays below one in a million. */
static void draw(random_stream *random, size_t count, const uint32_t *labels, uint32_t *drawn) {
    const size_t per_word = 44 / (size_t)(64 - __builtin_clzll(count));
    for (size_t done = 0; done < count; done += per_word) {
        uint64_t fraction = random_bits(random);
        for (size_t i = MIN(per_word, count - done); i > 0; i--) {
            uint64_t unit = 0;
            fraction = mulhilo64(fraction, count, &unit);
            drawn[labels ? labels[unit] : unit]++;
        }
    }
}

static void resample(const bootstrap_job *job, resampler *own, size_t replicate) {
    const experiment *reduced = job->reduced;
    uint64_t number = (uint64_t)option_integer(job->options, OPTION_FIRST_REPLICATE) + replicate;
    random_stream random = random_open(option_integer(job->options, OPTION_SEED), RANDOM_BOOTSTRAP,
                                       number, reduced->plan.group);
    if (!job->clusters) {
        memset(own->drawn, 0, reduced->outcome_count * sizeof *own->drawn);
        draw(&random, reduced->trial_count, reduced->outcome_of, own->drawn);
        for (size_t i = 0; i < reduced->outcome_count; i++)
            own->counts[i] = own->drawn[i];
        return;
    }
    memset(own->drawn, 0, job->clusters->count * sizeof *own->drawn);
    memset(own->counts, 0, reduced->outcome_count * sizeof *own->counts);
    draw(&random, job->clusters->count, NULL, own->drawn);
    for (size_t i = 0; i < reduced->trial_count; i++)
        own->counts[reduced->outcome_of[i]] += own->drawn[job->clusters->of[i]];
}

static void record(const fitter *fit, const replicates *results, size_t replicate) {
    const fisher_scoring *search = &fit->search;
    size_t size = curve_size(&fit->curve), at = replicate * size;
    acuity_curve curve = search->converged ? fitter_curve_at(fit, search->trial.x) : fit->curve;
    for (size_t i = 0; i < size; i++)
        results->values[at + i] = search->converged ? curve.values[i] : NAN;
    for (size_t i = 0; i < search->size; i++)
        results->undetermined[at + fit->parameters[i]] =
            search->best.information[i * (search->size + 1)] < LEAST_INFORMATION;
}

/* The first step of a refit is known without evaluating anything, and is taken if it is modest. */
static acuity_curve first_guess(const bootstrap_job *job, resampler *own, size_t shape) {
    const acuity_curve *fitted = &job->fitted->models[shape].curve;
    const fisher_scoring *search = &own->fit.search;
    size_t outcomes = job->reduced->outcome_count;
    double x[MOST_PARAMETERS];
    fitter_place(&own->fit, fitted);
    algebra_multiply((product_size){1, outcomes, search->size}, matrix_of(own->counts, outcomes),
                     matrix_of(job->influences[shape], search->size), x);
    for (size_t i = 0; i < search->size; i++) {
        if (!(fabs(x[i]) < 1))
            return *fitted;
        x[i] =
            fmax(search->bounds[i].lower, fmin(search->best.x[i] + x[i], search->bounds[i].upper));
    }
    return fitter_curve_at(&own->fit, x);
}

static wid_status find_influences(void *shared, size_t task, worker *self, wid_error **error) {
    bootstrap_job *job = shared;
    resampler *own = &job->workers[task];
    own->fit.model.self = self;
    memcpy(own->counts, job->reduced->counts, job->reduced->outcome_count * sizeof(double));
    for (size_t shape = 0; shape < CURVE_SHAPE_COUNT; shape++)
        if (job->results[shape].count)
            TRY(infer_influences(&own->fit, &job->fitted->models[shape].curve, &job->scratch,
                                 &job->influences[shape], error));
    return WID_OK;
}

static wid_status run_replicate(void *shared, size_t replicate, worker *self, wid_error **error) {
    const bootstrap_job *job = shared;
    resampler *own = &job->workers[worker_index(self)];
    own->fit.model.self = self;
    resample(job, own, replicate);
    for (size_t shape = 0; shape < CURVE_SHAPE_COUNT; shape++)
        if (job->results[shape].count) {
            acuity_curve start = first_guess(job, own, shape);
            TRY(fitter_run(&own->fit, &start, TOLERANCE, error));
            record(&own->fit, &job->results[shape], replicate);
        }
    return WID_OK;
}

static wid_status run(bootstrap_job *job, const fit_settings *settings, size_t count,
                      wid_error **error) {
    arena *memory = &job->scratch;
    size_t workers = parallel_worker_count(job->options, count);
    size_t units = MAX(job->reduced->outcome_count, job->reduced->trial_count);
    TRY_ALLOC(job->workers = ARENA_NEW(memory, resampler, workers), error);
    for (resampler *own = job->workers; own < job->workers + workers; own++) {
        TRY(fitter_prepare(&own->fit, job->reduced, settings, memory, error));
        own->fit.model.counts = own->counts =
            ARENA_RAW(memory, double, job->reduced->outcome_count);
        own->drawn = ARENA_RAW(memory, uint32_t, units);
        TRY_ALLOC(own->counts && own->drawn, error);
    }
    TRY(parallel_for(job->options, "preparing the bootstrap", 1, find_influences, job, error));
    return parallel_for(job->options, "bootstrapping", count, run_replicate, job, error);
}

static wid_status choose_clusters(bootstrap_job *job, wid_error **error) {
    int unit = option_choice(job->options, OPTION_RESAMPLE);
    if (unit == RESAMPLE_TRIALS)
        return WID_OK;
    job->clusters = unit == RESAMPLE_WORDS ? &job->reduced->words : &job->reduced->subjects;
    if (job->clusters->count < 2)
        return FAIL(
            error, WID_ERROR_INPUT,
            "the option `resample` needs two or more %s in a fit, and these trials have one",
            unit == RESAMPLE_WORDS ? "words" : "subjects");
    return WID_OK;
}

wid_status bootstrap(const experiment *reduced, const fit_settings *settings,
                     const analysis *fitted, const wid_options *options, arena *memory,
                     replicates results[CURVE_SHAPE_COUNT], wid_error **error) {
    size_t count = (size_t)option_integer(options, OPTION_BOOTSTRAP), models = 0;
    int chosen = option_choice(options, OPTION_BOOTSTRAP_MODEL) - 1;
    for (int shape = 0; shape < CURVE_SHAPE_COUNT; shape++) {
        if ((chosen >= 0 && chosen != shape) || fitted->models[shape].status != FIT_OK)
            continue;
        size_t values = count * curve_size(&fitted->models[shape].curve);
        results[shape] =
            (replicates){count, ARENA_RAW(memory, double, values), ARENA_NEW(memory, bool, values)};
        TRY_ALLOC(results[shape].values && results[shape].undetermined, error);
        models++;
    }
    if (!models)
        return WID_OK;
    bootstrap_job job = {reduced, fitted, options, .results = results};
    TRY(choose_clusters(&job, error));
    wid_status status = run(&job, settings, count, error);
    arena_free(&job.scratch);
    return status;
}
