#include "base/memory.h"
#include "base/random.h"
#include "base/ziggurat.h"
#include "support/support.h"

#include <math.h>

static uint64_t first_bits(int64_t seed, random_purpose purpose, uint64_t major, uint64_t minor) {
    random_stream stream = random_open(seed, purpose, major, minor);
    return random_bits(&stream);
}

/* NumPy's Philox, an independent implementation, gives the same for this key and counter. */
TEST(a_seed_always_gives_the_same_bits) {
    static const uint64_t expected[] = {0x4f71a13a088edf97, 0x4b275f2141116149, 0x723d94c30ba34dfd,
                                        0x6bb615626e8e09,   0x356c294b0d95a1e4, 0xec34f17ea7734f1d};
    random_stream stream = random_open(7, RANDOM_MOTOR, 3, 5);
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        ck_assert_uint_eq(random_bits(&stream), expected[i]);
}
END_TEST

TEST(every_part_of_the_key_changes_the_stream) {
    uint64_t bits = first_bits(1, RANDOM_MOTOR, 2, 3);
    ck_assert_uint_ne(bits, first_bits(2, RANDOM_MOTOR, 2, 3));
    ck_assert_uint_ne(bits, first_bits(1, RANDOM_TRIALS, 2, 3));
    ck_assert_uint_ne(bits, first_bits(1, RANDOM_MOTOR, 3, 3));
    ck_assert_uint_ne(bits, first_bits(1, RANDOM_MOTOR, 2, 2));
}
END_TEST

/* Taking a remainder would put half of these draws in the lowest third. */
TEST(bounded_draws_and_uniforms_are_even) {
    enum { DRAWS = 90000 };
    random_stream stream = random_open(1, RANDOM_BOOTSTRAP, 0, 0);
    double thirds[3] = {0}, tenths[10] = {0};
    for (int i = 0; i < DRAWS; i++) {
        thirds[random_below(&stream, UINT64_C(3) << 62) >> 62]++;
        tenths[(int)(random_uniform(&stream) * 10)]++;
    }
    for (int i = 0; i < 10; i++) {
        ck_assert_double_eq_tol(thirds[i % 3] / DRAWS, 1.0 / 3, 0.006);
        ck_assert_double_eq_tol(tenths[i] / DRAWS, 0.1, 0.004);
    }
}
END_TEST

static double normal_below(double x) {
    return 0.5 * erfc(-x / sqrt(2));
}

TEST(the_ziggurats_layers_have_equal_areas) {
    const double *x = ziggurat_edges;
    double area = x[0] * exp(-x[1] * x[1] / 2);
    ck_assert_double_eq_tol(
        area, x[1] * exp(-x[1] * x[1] / 2) + sqrt(2 * M_PI) * normal_below(-x[1]), 1e-13);
    for (int i = 1; i < ZIGGURAT_LAYERS; i++)
        ck_assert_double_eq_tol(x[i] * (exp(-x[i + 1] * x[i + 1] / 2) - exp(-x[i] * x[i] / 2)),
                                area, 1e-13);
}
END_TEST

TEST(normals_follow_the_bell_into_its_tails) {
    enum { BATCH = 1000, BATCHES = 8000, BINS = 90 }; /* tenths from -4.5 to 4.5 */
    random_stream stream = random_open(1, RANDOM_FIXATIONS, 0, 0);
    double counts[BINS] = {0}, values[BATCH], chi_square = 0;
    for (int batch = 0; batch < BATCHES; batch++) {
        random_normals(&stream, values, BATCH);
        for (int i = 0; i < BATCH; i++)
            counts[MIN(MAX((int)(values[i] * 10 + 45), 0), BINS - 1)]++;
    }
    for (int bin = 0; bin < BINS; bin++) {
        double low = bin == 0 ? 0 : normal_below((bin - 45) / 10.0);
        double high = bin == BINS - 1 ? 1 : normal_below((bin - 44) / 10.0);
        double expected = (high - low) * BATCH * BATCHES;
        chi_square += pow(counts[bin] - expected, 2) / expected;
    }
    ck_assert_double_lt(chi_square, 136); /* the 99.9th percentile for 89 degrees of freedom */
}
END_TEST

TEST(batching_does_not_change_normals) {
    enum { COUNT = 1003 };
    random_stream whole = random_open(5, RANDOM_SAMPLING, 1, 1), single = whole;
    double values[COUNT];
    random_normals(&whole, values, 3);
    random_normals(&whole, values + 3, COUNT - 3);
    for (int i = 0; i < COUNT; i++)
        ck_assert_double_eq(values[i], random_normal(&single));
}
END_TEST
