#include "stats/fisher_scoring.h"

#include "stats/algebra.h"

#include <math.h>
#include <string.h>

static const double LONGEST_STEP = 2;

/* When rounding hides any further gain, a point that promised less than this has converged. */
static const double LOOSE_TOLERANCE = 1e-4;

static bool prepare_point(scoring_point *point, size_t most, arena *memory) {
    point->x = ARENA_NEW(memory, double, most);
    point->gradient = ARENA_NEW(memory, double, most);
    point->information = ARENA_NEW(memory, double, most *most);
    return point->x && point->gradient && point->information;
}

wid_status fisher_scoring_prepare(fisher_scoring *search, size_t most, arena *memory,
                                  wid_error **error) {
    search->bounds = ARENA_NEW(memory, interval, most);
    search->system = ARENA_NEW(memory, double, most *most);
    search->step = ARENA_NEW(memory, double, most);
    TRY_ALLOC(search->bounds && search->system && search->step &&
                  prepare_point(&search->best, most, memory) &&
                  prepare_point(&search->trial, most, memory),
              error);
    return WID_OK;
}

static bool is_held(const fisher_scoring *search, size_t i) {
    double x = search->best.x[i], slope = search->best.gradient[i];
    return (x <= search->bounds[i].lower && slope <= 0) ||
           (x >= search->bounds[i].upper && slope >= 0);
}

typedef struct {
    double damping, gain, longest, squared_length;
} proposal;

/* Sets the step. Its gain is NaN if there is none. */
static proposal propose(fisher_scoring *search, double damping) {
    size_t size = search->size;
    double *system = search->system, *step = search->step;
    memcpy(system, search->best.information, size * size * sizeof *system);
    for (size_t i = 0; i < size; i++) {
        step[i] = is_held(search, i) ? 0 : search->best.gradient[i];
        for (size_t j = 0; j < size && is_held(search, i); j++)
            system[i * size + j] = system[j * size + i] = 0;
        system[i * size + i] = system[i * size + i] * (1 + 1e-12) + damping + 1e-9;
    }
    proposal result = {damping, algebra_solve(size, system, step) ? 0 : NAN, 0, 0};
    for (size_t i = 0; i < size; i++) {
        result.gain += step[i] * (search->best.gradient[i] + damping * step[i]) / 2;
        result.longest = fmax(result.longest, fabs(step[i]));
        result.squared_length += step[i] * step[i];
    }
    return result;
}

/* Damping as large as the curvature along the step roughly halves it. */
static double more_damping(proposal last) {
    return fmax(2 * last.damping, 2 * last.gain / last.squared_length);
}

/* Places the trial point at the end of a step that is not too long. */
static proposal take_step(fisher_scoring *search, proposal move) {
    while (move.longest > LONGEST_STEP && isfinite(move.gain))
        move = propose(search, more_damping(move));
    for (size_t i = 0; i < search->size; i++)
        search->trial.x[i] = fmax(search->bounds[i].lower, fmin(search->best.x[i] + search->step[i],
                                                                search->bounds[i].upper));
    return move;
}

/* Tries a step, keeps it if it gains, and gives the damping for the next. */
static wid_status try_step(fisher_scoring *search, proposal move, double *damping,
                           wid_error **error) {
    TRY(search->objective(search->data, &search->trial, error));
    double achieved = (search->trial.value - search->best.value) / move.gain;
    if (achieved > 0 && isfinite(achieved)) {
        scoring_point former = search->best;
        search->best = search->trial;
        search->trial = former;
    }
    if (achieved > 0.25)
        *damping = achieved > 0.75 ? move.damping / 8 : move.damping;
    else
        *damping = more_damping(move);
    return WID_OK;
}

wid_status fisher_scoring_run(fisher_scoring *search, wid_error **error) {
    search->converged = false;
    TRY(search->objective(search->data, &search->best, error));
    double damping = 0;
    for (int64_t steps = 0; isfinite(search->best.value); steps++) {
        proposal full = propose(search, 0);
        proposal move = take_step(search, damping > 0 ? propose(search, damping) : full);
        bool stalled = !(move.gain > 1e-15 * fabs(search->best.value));
        search->converged = full.gain < (stalled ? LOOSE_TOLERANCE : search->tolerance);
        if (search->converged || stalled || steps == search->most_steps)
            break;
        TRY(try_step(search, move, &damping, error));
    }
    return WID_OK;
}
