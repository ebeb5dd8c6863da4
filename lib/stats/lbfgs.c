#include "stats/lbfgs.h"

#include "base/vector.h"

#include <math.h>
#include <string.h>

enum { HISTORY = 12 };

typedef struct {
    const lbfgs_problem *problem;
    double *x, value, *gradient, *direction, *next, *next_gradient;
    double *moves, *changes; /* the last steps, and how the gradient fell over each */
    size_t steps;
    int evaluations;
} lbfgs_state;

static double dot(const lbfgs_state *self, const double *a, const double *b) {
    return vector_kernels_for_cpu()->dot(a, b, self->problem->size);
}

static void add_to_direction(const lbfgs_state *self, double scale, const double *values) {
    for (size_t i = 0; i < self->problem->size; i++)
        self->direction[i] += scale * values[i];
}

/* Nocedal's two-loop recursion. Returns the slope along the direction. */
static double find_direction(const lbfgs_state *self) {
    size_t size = self->problem->size, oldest = self->steps - MIN(self->steps, HISTORY);
    double alphas[HISTORY] = {0}, step_curvatures[HISTORY] = {0};
    memcpy(self->direction, self->gradient, size * sizeof(double));
    for (size_t step = self->steps; step-- > oldest;) {
        size_t k = step % HISTORY;
        step_curvatures[k] = dot(self, self->moves + k * size, self->changes + k * size);
        alphas[k] = dot(self, self->moves + k * size, self->direction) / step_curvatures[k];
        add_to_direction(self, -alphas[k], self->changes + k * size);
    }
    for (size_t i = 0; i < size; i++)
        self->direction[i] /= self->problem->curvatures[i];
    for (size_t step = oldest; step < self->steps; step++) {
        size_t k = step % HISTORY;
        double beta = dot(self, self->changes + k * size, self->direction) / step_curvatures[k];
        add_to_direction(self, alphas[k] - beta, self->moves + k * size);
    }
    return dot(self, self->direction, self->gradient);
}

static void move_to_next(lbfgs_state *self, double value) {
    size_t size = self->problem->size, at = self->steps % HISTORY * size;
    for (size_t i = 0; i < size; i++) {
        self->moves[at + i] = self->next[i] - self->x[i];
        self->changes[at + i] = self->gradient[i] - self->next_gradient[i];
    }
    /* Where the function is not concave, what was learnt is forgotten. */
    self->steps = dot(self, self->moves + at, self->changes + at) > 0 ? self->steps + 1 : 0;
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
        TRY(problem->objective(problem->subject, self->next, &value, self->next_gradient, error));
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
    double *space = ARENA_NEW(memory, double, (4 + 2 * (size_t)HISTORY) * size);
    TRY_ALLOC(space, error);
    lbfgs_state self = {problem,
                        x,
                        .gradient = space,
                        .direction = space + size,
                        .next = space + 2 * size,
                        .next_gradient = space + 3 * size,
                        .moves = space + 4 * size,
                        .changes = space + (4 + HISTORY) * size};
    TRY(problem->objective(problem->subject, x, &self.value, self.gradient, error));
    for (;;) {
        double slope = find_direction(&self);
        *converged = slope / 2 < problem->tolerance;
        if (*converged || !isfinite(slope) || self.evaluations >= problem->most_evaluations)
            return WID_OK;
        TRY(search_line(&self, slope, error));
    }
}
