/* The sum over the lexicon in equation 4 of the 2010 paper, for one word w:
 *
 *     sum over the other words r of u(r) * product over the letters i of q_i^[r_i != w_i]
 *
 * where u is relative frequency and q_i = exp(-theta_i). Words that differ from w in the same
 * letters have the same *mask* and the same product, so their frequencies are added up once for
 * each w, and a sum then costs a few operations for each mask. Nothing is left out.
 *
 * A mask has a bit, or *slot*, for each letter, and at least three. Where a preview v was shown in
 * w's place, it has a further slot for each changed letter, which is set if r_i = v_i. */
#ifndef TIMED_MASKS_H
#define TIMED_MASKS_H

#include "acuity/competitors.h"
#include "base/lanes.h"

enum { ROW_SLOTS = 3, ROW_MASKS = 1 << ROW_SLOTS, MOST_SLOTS = 2 * LONGEST_WORD };

/* The masks that differ only in the first three slots. The rows form a tree: a row's other slots
 * are those of its `parent`, which comes before it, and `slot`. The first row has no other slots.
 */
typedef struct {
    double frequencies[ROW_MASKS];
    uint32_t parent, slot;
} mask_row;

typedef struct {
    const mask_row *rows;
    const uint32_t *commonest; /* for each mask of each row that has a word, its commonest one */
    uint32_t row_count;
} mask_tree;

/* What building trees needs. All zeros but the lexicon is ready for use. */
typedef struct {
    const wid_lexicon *lexicon;
    arena pool;
    candidate_set *of_length[LONGEST_WORD + 1];
    const uint32_t *rising[LONGEST_WORD + 1]; /* the words of each length, the rarest first */
    ARRAY(uint32_t) masks;
    ARRAY(double) sums;
    ARRAY(mask_row) rows;
    ARRAY(uint32_t) children; /* row by slot; 0 where there is none */
} mask_builder;

typedef struct {
    unsigned length;
    const letter *word, *preview; /* `preview` may be NULL */
} shown_word;

/* The word need not be in the lexicon. The tree lasts as long as `pool`. */
wid_status mask_tree_build(mask_builder *builder, shown_word shown, arena *pool, mask_tree *tree,
                           wid_error **error);
void mask_builder_free(mask_builder *builder);

/* The product of the first three slots' factors, for each mask of a row. */
typedef struct {
    lanes low, high;
} row_factors;

KERNEL row_factors row_factors_of(const double *factors) {
    lanes low = {1, factors[0], factors[1], factors[0] * factors[1]};
    return (row_factors){low, low * factors[2]};
}

/* Eight partial sums, one for each column of the rows, that add up to the sum over the lexicon.
 * `factors` has one for each slot. `products` gets each row's product. */
KERNEL row_factors mask_tree_columns(mask_tree tree, const double *factors, double *products) {
    lanes low = lanes_load(tree.rows[0].frequencies);
    lanes high = lanes_load(tree.rows[0].frequencies + LANES);
    products[0] = 1;
    for (uint32_t i = 1; i < tree.row_count; i++) {
        const mask_row *row = &tree.rows[i];
        double product = products[i] = products[row->parent] * factors[row->slot];
        low += product * lanes_load(row->frequencies);
        high += product * lanes_load(row->frequencies + LANES);
    }
    row_factors first = row_factors_of(factors);
    return (row_factors){low * first.low, high * first.high};
}

/* After that, gives the sum's derivative by the logarithm of each slot's factor. It is the sum over
 * the masks that have the slot: for a row's `slot`, those of that row and of all rows below it.
 * `slopes` starts as zeros, and `products` is spoilt. */
KERNEL void mask_tree_slopes(mask_tree tree, const double *factors, row_factors columns,
                             double *products, double *slopes) {
    row_factors first = row_factors_of(factors);
    double *below = products;
    for (uint32_t i = 1; i < tree.row_count; i++)
        below[i] *= lanes_sum(first.low * lanes_load(tree.rows[i].frequencies) +
                              first.high * lanes_load(tree.rows[i].frequencies + LANES));
    for (uint32_t i = tree.row_count - 1; i > 0; i--) {
        slopes[tree.rows[i].slot] += below[i];
        below[tree.rows[i].parent] += below[i];
    }
    lanes both = columns.low + columns.high;
    slopes[0] = both[1] + both[3];
    slopes[1] = both[2] + both[3];
    slopes[2] = lanes_sum(columns.high);
}

/* The word with the largest term in the sum, and that term; NOT_FOUND and 0 if there is none. */
typedef struct {
    uint32_t word;
    double weight;
} weighted_word;

weighted_word mask_tree_heaviest(mask_tree tree, const wid_lexicon *lexicon, const double *factors,
                                 double *products);

#endif
