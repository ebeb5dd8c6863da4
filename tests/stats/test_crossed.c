/* The test over subjects and items, on normal data whose true effect is known. */
#include "stats/crossed.h"

#include "base/random.h"
#include "support/support.h"

enum { SUBJECTS = 24, ITEMS = 32, REPLICATES = 3000 };

typedef struct {
    double subject_slopes, item_slopes; /* SDs, beside a residual SD of 1 */
    bool between_items;
} variation;

static const variation VARIATIONS[] = {
    {0, 0, false}, {0.5, 0, false}, {0, 0.5, false}, {0.4, 0.4, false}, {0.3, 0, true}};

/* A quarter of the trials are missing, as skipped words are. */
static crossed_estimate draw_and_test(variation how, double effect, random_stream *random) {
    double subjects[2 * SUBJECTS], items[2 * ITEMS], values[SUBJECTS * ITEMS], scratch[ITEMS + 4];
    uint32_t conditions[SUBJECTS * ITEMS];
    random_normals(random, subjects, COUNT_OF(subjects));
    random_normals(random, items, COUNT_OF(items));
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        size_t subject = i / ITEMS, item = i % ITEMS;
        conditions[i] = (uint32_t)(item + (how.between_items ? 0 : subject)) % 2;
        double slope = effect + how.subject_slopes * subjects[SUBJECTS + subject] +
                       how.item_slopes * items[ITEMS + item];
        values[i] = 0.35 * subjects[subject] + 0.25 * items[item] + slope * (conditions[i] - 0.5) +
                    (random_uniform(random) < 0.25 ? NAN : random_normal(random));
    }
    return crossed_contrast((crossed_trials){SUBJECTS, ITEMS, 2, conditions, values},
                            (double[]){-1, 1}, scratch);
}

REPEATED_TEST(the_true_difference_is_rejected_about_one_time_in_twenty, COUNT_OF(VARIATIONS)) {
    random_stream random = random_open(_i, RANDOM_TRIALS, 0, 0);
    double rejected = 0;
    for (int i = 0; i < REPLICATES; i++) {
        crossed_estimate found = draw_and_test(VARIATIONS[_i], 0.3, &random);
        found.difference -= 0.3;
        rejected += crossed_p(found) < 0.05;
    }
    ck_assert_double_eq_tol(rejected / REPLICATES, 0.05, 0.02);
}

TEST(one_subject_gives_a_difference_but_no_test) {
    double scratch[4 + 4];
    crossed_trials trials = {1, 4, 2, (uint32_t[]){0, 1, 0, 1}, (double[]){1, 5, 3, NAN}};
    crossed_estimate found = crossed_contrast(trials, (double[]){-1, 1}, scratch);
    ck_assert(found.difference == 3 && isnan(found.se) && isnan(crossed_p(found)));
}
