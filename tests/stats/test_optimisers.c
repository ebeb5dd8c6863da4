/* Both optimisers maximise the negative of Rosenbrock's function, whose maximum is at (1, 1). */
#include "stats/fisher_scoring.h"
#include "stats/lbfgs.h"
#include "support/support.h"

#include <string.h>

static wid_status valley(void *subject, const double *x, double *value, double *gradient,
                         wid_error **error) {
    (void)subject, (void)error;
    double across = x[1] - x[0] * x[0], along = 1 - x[0];
    *value = -100 * across * across - along * along;
    gradient[0] = 400 * across * x[0] + 2 * along;
    gradient[1] = -200 * across;
    return WID_OK;
}

/* A third coordinate makes no difference. */
static wid_status scored_valley(void *subject, scoring_point *at, wid_error **error) {
    double x = at->x[0], information[9] = {800 * x * x + 2, -400 * x, 0, -400 * x, 200};
    memcpy(at->information, information, sizeof information);
    return valley(subject, at->x, &at->value, at->gradient, error);
}

REPEATED_TEST(scoring_reaches_the_top_or_a_bound_or_says_that_it_has_not, 3) {
    arena memory = {0};
    fisher_scoring search = {scored_valley, .size = 3, .tolerance = 1e-14,
                             .most_steps = _i < 2 ? 200 : 2};
    ASSERT_OK(fisher_scoring_prepare(&search, 3, &memory, ERR));
    double top = _i == 1 ? 0.5 : 1;
    for (int i = 0; i < 3; i++) {
        search.best.x[i] = -3;
        search.bounds[i] = (interval){-20, _i == 1 && i == 0 ? top : 20};
    }
    ASSERT_OK(fisher_scoring_run(&search, ERR));
    ck_assert(search.converged == (_i < 2));
    if (search.converged) {
        ck_assert_double_eq_tol(search.best.x[0], top, 1e-6);
        ck_assert_double_eq_tol(search.best.x[1], top * top, 1e-6);
    }
    ck_assert_double_eq(search.best.x[2], -3);
    arena_free(&memory);
}
END_TEST

TEST(lbfgs_finds_the_maximum) {
    arena memory = {0};
    double x[] = {-1.2, 1};
    bool converged = true;
    lbfgs_problem problem = {valley, NULL, 2, (double[]){100, 100}, 1e-14, 3};
    ASSERT_OK(lbfgs_maximise(&problem, x, &memory, &converged, ERR));
    ck_assert(!converged);
    problem.most_evaluations = 1000;
    ASSERT_OK(lbfgs_maximise(&problem, x, &memory, &converged, ERR));
    ck_assert(converged);
    ck_assert_double_eq_tol(x[0], 1, 1e-5);
    ck_assert_double_eq_tol(x[1], 1, 1e-5);
    arena_free(&memory);
}
END_TEST
