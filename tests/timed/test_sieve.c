#include "base/random.h"
#include "support/support.h"
#include "timed/sieve.h"

#include <math.h>

enum { BLOCKS = 300, COUNT = BLOCKS * SIEVE_BLOCK, LENGTH = 5 };

typedef struct {
    float priors[COUNT];
    uint8_t prior_costs[COUNT], costs[COUNT];
    uint32_t picked[COUNT];
    size_t picked_count;
    sieve_total total;
} outcome;

static void run(cpu_level level, int seed, outcome *made) {
    static float bases[COUNT];
    static uint8_t codes[COUNT * LENGTH], letter_costs[LENGTH * SIEVE_LETTERS];
    random_stream random = random_open(seed, RANDOM_EVIDENCE, 0, 0);
    memset(made, 0, sizeof *made);
    for (size_t i = 0; i < COUNT; i++) {
        bases[i] = i % 50 ? (float)exp(-30 * random_uniform(&random)) : 0;
        made->priors[i] = i % 7 ? 0 : (float)(random_uniform(&random) - 0.5) * 0.01F;
    }
    for (size_t i = 0; i < sizeof codes; i++)
        codes[i] = sieve_code((unsigned)random_below(&random, SIEVE_LETTERS));
    for (size_t i = 0; i < sizeof letter_costs; i++)
        letter_costs[i] = (uint8_t)random_below(&random, 20 + 50 * (uint64_t)seed);
    const sieve_kernels *sieve = sieve_kernels_at(level);
    sieve->price((sieve_prior){BLOCKS, bases, 0.5F, sieve_logarithm(1)}, made->priors,
                 made->prior_costs);
    made->total = sieve->score(
        (sieve_words){BLOCKS, LENGTH, codes, letter_costs, made->prior_costs}, made->costs);
    made->picked_count = sieve->pick(made->costs, BLOCKS, 200, made->picked);
}

REPEATED_TEST(every_level_gives_the_same_bits, 4) {
    static outcome plain, best;
    run(CPU_PLAIN, _i, &plain);
    run(cpu_best_level(), _i, &best);
    ck_assert(plain.picked_count > 0 && plain.picked_count == best.picked_count);
    ck_assert(plain.total.weight == best.total.weight);
    ck_assert(plain.total.least_cost == best.total.least_cost);
    ck_assert_mem_eq(&plain, &best, offsetof(outcome, picked_count));
}

TEST(a_priors_cost_gives_it_back_to_a_quarter_of_a_bit) {
    static outcome made;
    run(CPU_PLAIN, 0, &made);
    double worst = 0, sum = 0, count = 0;
    for (size_t i = 0; i < COUNT; i++) {
        if (made.prior_costs[i] == HIGHEST_COST)
            continue;
        double ratio = sieve_weight(made.prior_costs[i]) / SIEVE_WEIGHT_UNIT / made.priors[i];
        worst = worse_error(worst, fabs(log2(ratio)));
        sum += 1 / ratio;
        count++;
    }
    ck_assert_double_lt(worst, 0.25);
    ck_assert_double_eq_tol(sum / count, 1, 0.01);
}
