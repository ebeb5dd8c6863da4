/* Counter-based random numbers (Philox). A stream depends only on what it is keyed by, so it
 * does not matter how a job is divided. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* Keeps the streams of different jobs apart under one seed. The numbers are part of what a seed
 * guarantees. */
typedef enum {
    RANDOM_GENERATION = 1,
    RANDOM_MOTOR = 2,
    RANDOM_FIXATIONS = 3,
    RANDOM_BOOTSTRAP = 4,
    RANDOM_TRIALS = 5,
    RANDOM_SAMPLING = 6,
    RANDOM_TRAITS = 7,
    RANDOM_WORDS = 8,
    RANDOM_ITEMS = 9,
    RANDOM_LOSSES = 10,
} random_purpose;

typedef struct {
    uint64_t key[2], counter[4], block[4];
    unsigned used;
} random_stream;

/* `major` and `minor` are, for instance, the reader and the passage. */
random_stream random_open(int64_t seed, random_purpose purpose, uint64_t major, uint64_t minor);

uint64_t random_bits(random_stream *stream);

/* Strictly between 0 and 1. */
double random_uniform(random_stream *stream);

/* Uniform on 0 to `count` - 1. */
uint64_t random_below(random_stream *stream, uint64_t count);

double random_normal(random_stream *stream);
void random_normals(random_stream *stream, double *values, size_t count);

#endif
