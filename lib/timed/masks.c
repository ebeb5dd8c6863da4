#include "timed/masks.h"

#include "base/sort.h"

#include <string.h>

/* Nearly every mask of this many letters occurs in a real lexicon, so all get a place. Beyond them
 * the tree grows only where a word needs it. */
enum { DENSE_SLOTS = 10 };

static wid_status add_row(mask_builder *builder, uint32_t parent, unsigned slot, unsigned sparse,
                          wid_error **error) {
    size_t first = builder->rows.count * sparse;
    TRY(ARRAY_RESERVE(builder->children, first + sparse + 1, error));
    memset(builder->children.items + first, 0, sparse * sizeof(uint32_t));
    TRY_PUSH(builder->rows, ((mask_row){.parent = parent, .slot = slot}), error);
    return WID_OK;
}

static wid_status add_dense_rows(mask_builder *builder, unsigned dense, unsigned sparse,
                                 wid_error **error) {
    builder->rows.count = 0;
    TRY(add_row(builder, 0, 0, sparse, error));
    for (unsigned slot = ROW_SLOTS; slot < dense; slot++)
        for (uint32_t parent = 0; parent < 1U << (slot - ROW_SLOTS); parent++)
            TRY(add_row(builder, parent, slot, sparse, error));
    return WID_OK;
}

/* A slot is set by a word that has, or else lacks, a letter at a place. */
typedef struct {
    unsigned place;
    letter shown;
    bool if_same;
} slot_test;

/* The slots from `first` on. */
typedef struct {
    unsigned first, count;
    slot_test tests[MOST_SLOTS];
} sparse_slots;

static void list_sparse_slots(shown_word shown, unsigned dense, sparse_slots *slots) {
    slots->first = MAX(dense, ROW_SLOTS);
    slots->count = 0;
    for (unsigned i = dense; i < shown.length; i++)
        slots->tests[slots->count++] = (slot_test){i, shown.word[i], false};
    for (unsigned i = 0; shown.preview && i < shown.length; i++)
        if (shown.preview[i] != shown.word[i])
            slots->tests[slots->count++] = (slot_test){i, shown.preview[i], true};
}

static wid_status descend(mask_builder *builder, const sparse_slots *slots, const letter *other,
                          uint32_t *row, wid_error **error) {
    for (unsigned i = 0; i < slots->count; i++) {
        if ((other[slots->tests[i].place] == slots->tests[i].shown) != slots->tests[i].if_same)
            continue;
        size_t link = (size_t)*row * slots->count + i;
        if (!builder->children.items[link]) {
            builder->children.items[link] = (uint32_t)builder->rows.count;
            TRY(add_row(builder, *row, slots->first + i, slots->count, error));
        }
        *row = builder->children.items[link];
    }
    return WID_OK;
}

/* Gives each word the place of its mask: its row times ROW_MASKS, plus its place in the row. */
static wid_status place_words(mask_builder *builder, const candidate_set *words, shown_word shown,
                              wid_error **error) {
    unsigned dense = MIN(shown.length, DENSE_SLOTS);
    sparse_slots slots;
    list_sparse_slots(shown, dense, &slots);
    TRY(add_dense_rows(builder, dense, slots.count, error));
    TRY(ARRAY_RESERVE(builder->masks, words->count + MASKS_AT_ONCE, error));
    uint32_t *masks = builder->masks.items;
    candidates_masks(words, shown.word, 0, dense, masks);
    for (size_t i = 0; slots.count > 0 && i < words->count; i++) {
        uint32_t row = masks[i] / ROW_MASKS;
        TRY(descend(builder, &slots, words->letters + i * shown.length, &row, error));
        masks[i] = row * ROW_MASKS + masks[i] % ROW_MASKS;
    }
    return WID_OK;
}

static wid_status add_frequencies(mask_builder *builder, const candidate_set *words, mask_row *rows,
                                  wid_error **error) {
    size_t count = builder->rows.count * ROW_MASKS;
    TRY(ARRAY_RESERVE(builder->sums, count * LANES, error));
    double *sums = builder->sums.items, scale = 1 / builder->lexicon->total_frequency;
    candidates_sum_by_pattern(words, builder->masks.items,
                              builder->lexicon->frequencies + words->first, count, sums);
    sums[0] = 0; /* the word itself */
    for (size_t mask = 0; mask < count; mask++)
        rows[mask / ROW_MASKS].frequencies[mask % ROW_MASKS] = sums[mask] * scale;
    return WID_OK;
}

static void find_commonest(const mask_builder *builder, const candidate_set *words,
                           uint32_t *restrict commonest) {
    const uint32_t *masks = builder->masks.items, *rising = builder->rising[words->length];
    for (size_t i = 0; i < words->count; i++)
        commonest[masks[rising[i]]] = words->first + rising[i];
}

static bool is_rarer(const void *a, const void *b, const void *frequencies) {
    return ((const double *)frequencies)[*(const uint32_t *)a] <
           ((const double *)frequencies)[*(const uint32_t *)b];
}

static wid_status find_words(mask_builder *builder, unsigned length, wid_error **error) {
    if (builder->of_length[length])
        return WID_OK;
    candidate_set *words = ARENA_NEW(&builder->pool, candidate_set, 1);
    TRY_ALLOC(words, error);
    TRY(candidates_build(words, (candidate_source){builder->lexicon, NULL, 1}, length,
                         &builder->pool, error));
    uint32_t *rising = ARENA_RAW(&builder->pool, uint32_t, words->count);
    TRY_ALLOC(rising, error);
    for (uint32_t i = 0; i < words->count; i++)
        rising[i] = i;
    TRY(sort_items(rising, words->count, sizeof *rising, is_rarer,
                   builder->lexicon->frequencies + words->first, error));
    builder->rising[length] = rising;
    builder->of_length[length] = words;
    return WID_OK;
}

wid_status mask_tree_build(mask_builder *builder, shown_word shown, arena *pool, mask_tree *tree,
                           wid_error **error) {
    TRY(find_words(builder, shown.length, error));
    TRY(place_words(builder, builder->of_length[shown.length], shown, error));
    size_t count = builder->rows.count;
    mask_row *rows = ARENA_RAW(pool, mask_row, count);
    uint32_t *commonest = ARENA_RAW(pool, uint32_t, count * ROW_MASKS);
    TRY_ALLOC(rows && commonest, error);
    memcpy(rows, builder->rows.items, count * sizeof *rows);
    TRY(add_frequencies(builder, builder->of_length[shown.length], rows, error));
    find_commonest(builder, builder->of_length[shown.length], commonest);
    *tree = (mask_tree){rows, commonest, (uint32_t)count};
    return WID_OK;
}

void mask_builder_free(mask_builder *builder) {
    arena_free(&builder->pool);
    memory_free(builder->masks.items);
    memory_free(builder->sums.items);
    memory_free(builder->rows.items);
    memory_free(builder->children.items);
}

weighted_word mask_tree_heaviest(mask_tree tree, const wid_lexicon *lexicon, const double *factors,
                                 double *products) {
    weighted_word best = {NOT_FOUND, 0};
    row_factors first = row_factors_of(factors);
    mask_tree_columns(tree, factors, products);
    for (uint32_t i = 0; i < tree.row_count * ROW_MASKS; i++) {
        uint32_t row = i / ROW_MASKS, mask = i % ROW_MASKS;
        double factor = products[row] * (mask < LANES ? first.low : first.high)[mask % LANES];
        if (tree.rows[row].frequencies[mask] * factor <= best.weight)
            continue;
        double weight = lexicon->frequencies[tree.commonest[i]] / lexicon->total_frequency * factor;
        if (weight > best.weight)
            best = (weighted_word){tree.commonest[i], weight};
    }
    return best;
}
