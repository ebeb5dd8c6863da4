#include "base/random.h"

#include "base/philox.h"
#include "base/ziggurat.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { BLOCK_WORDS = 4 };

random_stream random_open(int64_t seed, random_purpose purpose, uint64_t major, uint64_t minor) {
    return (random_stream){
        .key = {(uint64_t)seed, purpose}, .counter = {0, 0, minor, major}, .used = BLOCK_WORDS};
}

static inline philox4x64_ctr_t next_block(random_stream *stream) {
    uint64_t *at = stream->counter;
    return philox4x64_R(philox4x64_rounds, (philox4x64_ctr_t){{at[0]++, at[1], at[2], at[3]}},
                        (philox4x64_key_t){{stream->key[0], stream->key[1]}});
}

static void refill(random_stream *stream) {
    philox4x64_ctr_t block = next_block(stream);
    memcpy(stream->block, block.v, sizeof stream->block);
    stream->used = 0;
}

uint64_t random_bits(random_stream *stream) {
    if (stream->used == BLOCK_WORDS)
        refill(stream);
    return stream->block[stream->used++];
}

double random_uniform(random_stream *stream) {
    return ((double)(random_bits(stream) >> 12) + 0.5) * 0x1p-52;
}

uint64_t random_below(random_stream *stream, uint64_t count) {
    /* Multiplies, and rejects the few products that would bias the result (Lemire 2019). */
    for (;;) {
        uint64_t result = 0;
        uint64_t rest = mulhilo64(random_bits(stream), count, &result);
        if (rest >= count || rest >= -count % count)
            return result;
    }
}

static double normal_tail(random_stream *stream) {
    double start = ziggurat_edges[1];
    for (;;) {
        double beyond = -log(random_uniform(stream)) / start;
        if (-2 * log(random_uniform(stream)) > beyond * beyond)
            return start + beyond;
    }
}

static double gaussian(double x) {
    return exp(-0.5 * x * x);
}

static bool is_under_bell(random_stream *stream, size_t layer, double x) {
    double bottom = gaussian(ziggurat_edges[layer]), top = gaussian(ziggurat_edges[layer + 1]);
    return bottom + random_uniform(stream) * (top - bottom) < gaussian(x);
}

/* Off the inner part of its layer, a point may lie above the normal density; that gives NaN. */
__attribute__((noinline)) static double normal_at_edge(random_stream *stream, size_t layer,
                                                       double x) {
    if (layer == 0)
        return copysign(normal_tail(stream), x);
    return is_under_bell(stream, layer, x) ? x : NAN;
}

/* The ziggurat method (Marsaglia & Tsang 2000), for a layer and a `place` in it from -1 to 1. */
static inline double normal_at(random_stream *stream, size_t layer, double place) {
    double x = place * ziggurat_edges[layer];
    if (__builtin_expect(fabs(x) < ziggurat_edges[layer + 1], 1))
        return x;
    return normal_at_edge(stream, layer, x);
}

static inline double draw_normal(random_stream *stream) {
    for (;;) {
        uint64_t bits = random_bits(stream);
        double x =
            normal_at(stream, bits % ZIGGURAT_LAYERS, (double)((int64_t)bits >> 11) * 0x1p-52);
        if (!isnan(x))
            return x;
    }
}

double random_normal(random_stream *stream) {
    return draw_normal(stream);
}

void random_normals(random_stream *stream, double *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        values[i] = draw_normal(stream);
}
