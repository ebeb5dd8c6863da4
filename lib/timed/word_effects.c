#include "timed/word_effects.h"

#include "base/random.h"

#include <math.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* The share of an effect's variance that goes with the spelling wherever it stands. The rest goes
 * with the spelling after those very words. In mixed models of gaze duration it is 0.2 for UCL, 0.5
 * for Provo and 0.8 for DEVS. */
static const double SPELLING_SHARE = 0.5;

static void add_normals(random_stream random, double variance, word_effects *to) {
    for (size_t kind = 0; kind < WORD_EFFECT_COUNT; kind++)
        to->on[kind] += sqrt(variance) * random_normal(&random);
}

wid_status word_effects_draw(const wid_passage *passage, const double *values, int64_t seed,
                             uint64_t draw, word_effect_list *list, wid_error **error) {
    TRY(ARRAY_RESERVE(*list, passage->word_count, error));
    word_effects *effects = list->items;
    uint64_t so_far = 1;
    for (size_t word = 0; word < passage->word_count; word++) {
        slice spelling = string_set_get(&passage->text->types, passage->tokens[word]);
        uint64_t alone = XXH3_64bits(spelling.bytes, spelling.size);
        so_far = XXH3_64bits_withSeed(spelling.bytes, spelling.size, so_far);
        effects[word] = (word_effects){0};
        add_normals(random_open(seed, RANDOM_WORDS, alone, draw), SPELLING_SHARE, &effects[word]);
        add_normals(random_open(seed, RANDOM_WORDS, so_far, draw), 1 - SPELLING_SHARE,
                    &effects[word]);
        for (size_t kind = 0; kind < WORD_EFFECT_COUNT; kind++)
            effects[word].on[kind] *= values[FIRST_WORD_SD + kind];
    }
    return WID_OK;
}
