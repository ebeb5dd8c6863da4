#include "stats/lbfgs.h"

#include "base/vector.h"

#include <math.h>
#include <string.h>

enum { HISTORY = 12 };

wid_status lbfgs_history_init(lbfgs_history *past, size_t size, arena *memory, wid_error **error) {
    *past = (lbfgs_history){size, 0, ARENA_NEW(memory, double, HISTORY *size),
                            ARENA_NEW(memory, double, HISTORY *size)};
    TRY_ALLOC(past->moves && past->changes, error);
    return WID_OK;
}

static double dot(const lbfgs_history *past, const double *a, const double *b) {
    return vector_kernels_for_cpu()->dot(a, b, past->size);
}

static void add_scaled(const lbfgs_history *past, double *to, double scale, const double *values) {
    for (size_t i = 0; i < past->size; i++)
        to[i] += scale * values[i];
}

/* Nocedal's two-loop recursion. */
double lbfgs_direction(const lbfgs_history *past, lbfgs_guess guess, void *data,
                       const double *gradient, double *direction) {
    size_t size = past->size, oldest = past->steps - MIN(past->steps, HISTORY);
    double alphas[HISTORY] = {0}, step_curvatures[HISTORY] = {0};
    memcpy(direction, gradient, size * sizeof(double));
    for (size_t step = past->steps; step-- > oldest;) {
        size_t k = step % HISTORY;
        step_curvatures[k] = dot(past, past->moves + k * size, past->changes + k * size);
        alphas[k] = dot(past, past->moves + k * size, direction) / step_curvatures[k];
        add_scaled(past, direction, -alphas[k], past->changes + k * size);
    }
    guess(data, direction);
    for (size_t step = oldest; step < past->steps; step++) {
        size_t k = step % HISTORY;
        double beta = dot(past, past->changes + k * size, direction) / step_curvatures[k];
        add_scaled(past, direction, alphas[k] - beta, past->moves + k * size);
    }
    return dot(past, direction, gradient);
}

void lbfgs_remember(lbfgs_history *past, lbfgs_point from, lbfgs_point to) {
    size_t at = past->steps % HISTORY * past->size;
    for (size_t i = 0; i < past->size; i++) {
        past->moves[at + i] = to.x[i] - from.x[i];
        past->changes[at + i] = from.gradient[i] - to.gradient[i];
    }
    /* Where the function is not concave, what was learnt is forgotten. */
    past->steps = dot(past, past->moves + at, past->changes + at) > 0 ? past->steps + 1 : 0;
}

typedef struct {
    const lbfgs_problem *problem;
    double *x, value, *gradient, *direction, *next, *next_gradient;
    lbfgs_history past;
    int evaluations;
} lbfgs_state;

static void divide_by_curvatures(void *data, double *vector) {
    const lbfgs_problem *problem = ((const lbfgs_state *)data)->problem;
    for (size_t i = 0; i < problem->size; i++)
        vector[i] /= problem->curvatures[i];
}

static void move_to_next(lbfgs_state *self, double value) {
    size_t size = self->problem->size;
    lbfgs_remember(&self->past, (lbfgs_point){self->x, self->gradient},
                   (lbfgs_point){self->next, self->next_gradient});
    memcpy(self->x, self->next, size * sizeof(double));
    memcpy(self->gradient, self->next_gradient, size * sizeof(double));
    self->value = value;
}

static wid_status search_line(lbfgs_state *self, double slope, wid_error **error) {
    const lbfgs_problem *problem = self->problem;
    double length = 1, value = 0;
    while (self->evaluations++ < problem->most_evaluations) {
        for (size_t i = 0; i < problem->size; i++)
            self->next[i] = self->x[i] + length * self->direction[i];
        TRY(problem->objective(problem->data, self->next, &value, self->next_gradient, error));
        if (value > self->value + 1e-4 * length * slope) {
            move_to_next(self, value);
            break;
        }
        length /= 3;
    }
    return WID_OK;
}

wid_status lbfgs_maximise(const lbfgs_problem *problem, double *x, arena *memory, bool *converged,
                          wid_error **error) {
    size_t size = problem->size;
    double *space = ARENA_NEW(memory, double, 4 * size);
    TRY_ALLOC(space, error);
    lbfgs_state self = {problem,
                        x,
                        .gradient = space,
                        .direction = space + size,
                        .next = space + 2 * size,
                        .next_gradient = space + 3 * size};
    TRY(lbfgs_history_init(&self.past, size, memory, error));
    TRY(problem->objective(problem->data, x, &self.value, self.gradient, error));
    for (;;) {
        double slope =
            lbfgs_direction(&self.past, divide_by_curvatures, &self, self.gradient, self.direction);
        *converged = slope / 2 < problem->tolerance;
        if (*converged || !isfinite(slope) || self.evaluations >= problem->most_evaluations)
            return WID_OK;
        TRY(search_line(&self, slope, error));
    }
}
