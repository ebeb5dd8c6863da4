/* Kernels that find the few candidates worth weighing exactly, among thousands.
 *
 * They work on *costs*: bytes that hold -log2 of a weight in quarters of a bit, and stop at 255. A
 * candidate's cost is that of its prior plus those of its letters, each rounded by at most 3/4 and
 * 1/2 of a unit. Candidates come in blocks of 32, and every level gives the same bits. */
#ifndef TIMED_SIEVE_H
#define TIMED_SIEVE_H

#include "base/cpu.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { SIEVE_BLOCK = 32, SIEVE_LETTERS = 32, COSTS_PER_BIT = 4, HIGHEST_COST = 255 };

/* No prior is below this, so that a reader who has gone wrong can always go on. */
#define LEAST_PRIOR 1e-30F

/* How a place's letter number 0 to 31 is stored: its row of 16 is the top bit. */
static inline uint8_t sieve_code(unsigned number) {
    return (uint8_t)(number % 16 | number / 16 << 7);
}

/* A float's exponent and the two bits after it are a logarithm in quarters of a bit. */
enum { COST_SHIFT = 21 };

/* The weight of a cost, times SIEVE_WEIGHT_UNIT, to within 4%. */
static inline float sieve_weight(uint8_t cost) {
    uint32_t bits = (uint32_t)(2 * HIGHEST_COST + 1 - cost) << COST_SHIFT;
    float weight = 0;
    memcpy(&weight, &bits, sizeof weight);
    return weight;
}

/* 2^0.75 from the format; 1.038 as the format's logarithm is piecewise linear; and 2^-0.18 as a
 * prior's is rounded down. */
#define SIEVE_WEIGHT_UNIT 1.541

typedef struct {
    size_t blocks;
    const float *bases;
    float backoff;
    int top; /* the logarithm, as the format has it, of a prior of cost 0; none is higher */
} sieve_prior;

typedef struct {
    size_t blocks;
    unsigned length;
    const uint8_t *codes;        /* by block, then place, then candidate */
    const uint8_t *letter_costs; /* by place, then letter number */
    const uint8_t *prior_costs;
} sieve_words;

typedef struct {
    double weight; /* the sum of sieve_weight */
    uint8_t least_cost;
} sieve_total;

typedef struct {
    /* Adds `backoff` times the base to each of `priors`, and gives their costs. */
    void (*price)(sieve_prior from, float *priors, uint8_t *costs);
    sieve_total (*score)(sieve_words words, uint8_t *costs);
    /* Lists the candidates that cost at most `limit`, in order, and returns how many they are. */
    size_t (*pick)(const uint8_t *costs, size_t blocks, uint8_t limit, uint32_t *picked);
} sieve_kernels;

/* `level` must not be above cpu_best_level. */
const sieve_kernels *sieve_kernels_at(cpu_level level);

static inline int sieve_logarithm(float weight) {
    uint32_t bits = 0;
    memcpy(&bits, &weight, sizeof bits);
    return (int)(bits >> COST_SHIFT);
}

#endif
