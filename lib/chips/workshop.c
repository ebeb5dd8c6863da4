#include "chips/workshop.h"

#include <string.h>

wid_status workshop_init(workshop *shop, const wid_ngram *model, const char *retina_text,
                         size_t cache_bytes, wid_error **error) {
    context_init(&shop->priors, model);
    shop->kernels = vector_kernels_for_cpu();
    TRY(retina_parse(&shop->eye, retina_text, error));
    TRY(word_index_build(&shop->known, model->lexicon, 0, error));
    return cache_init(&shop->store, cache_bytes, error);
}

void workshop_free(workshop *shop) {
    context_free(&shop->priors);
    sight_free(&shop->page);
    word_index_free(&shop->known);
    word_index_free(&shop->unknown);
    cache_free(&shop->store);
    arena_free(&shop->scratch);
}

static wid_status make_room(workshop *shop, size_t room, wid_error **error) {
    arena *pool = &shop->scratch;
    arena_free(pool);
    shop->room = 0;
    shop->indices = ARENA_RAW(pool, uint32_t, room);
    shop->groups = ARENA_RAW(pool, uint32_t, room);
    shop->marks = ARENA_NEW(pool, uint32_t, room);
    shop->keys = ARENA_RAW(pool, uint64_t, room);
    shop->summed = ARENA_NEW(pool, uint64_t, room / 64 + 1);
    shop->sums = ARENA_NEW(pool, double, room);
    shop->takings = ARENA_NEW(pool, double, room);
    shop->values = ARENA_RAW(pool, double, room);
    shop->old_masses = ARENA_RAW(pool, double, room);
    shop->growths = ARENA_RAW(pool, double, room);
    shop->some_masses = ARENA_RAW(pool, double, room);
    shop->flattened = ARENA_RAW(pool, correction, room);
    shop->blended_for = NULL;
    shop->blended = ARENA_RAW(pool, correction, room);
    shop->mixed = ARENA_RAW(pool, correction, room);
    TRY_ALLOC(shop->indices && shop->groups && shop->marks && shop->keys && shop->summed &&
                  shop->sums && shop->takings && shop->values && shop->old_masses &&
                  shop->growths && shop->some_masses && shop->flattened && shop->blended &&
                  shop->mixed,
              error);
    TRY(grouper_init(&shop->grouping, pool, room, error));
    shop->room = room;
    return WID_OK;
}

static wid_status enter_text(workshop *shop, wid_error **error) {
    const vocabulary *words = &shop->priors.words;
    size_t needed = (size_t)words->size + SPARE_ROOM;
    if (needed > shop->room)
        TRY(make_room(shop, needed + SPARE_ROOM,
                      error)); /* the next text may have more strangers */
    word_index_free(&shop->unknown);
    TRY(word_index_build(&shop->unknown, words->unknown, words->known->size, error));
    shop->text_serial = shop->priors.text_serial;
    return WID_OK;
}

wid_status workshop_begin(workshop *shop, const wid_passage *passage, wid_error **error) {
    const context *priors = &shop->priors;
    TRY(context_begin(&shop->priors, passage, error));
    if (shop->text_serial != priors->text_serial)
        TRY(enter_text(shop, error));
    bool has_unknown_candidates =
        priors->passage_unknowns.count > 0 || priors->has_outside_predictions;
    shop->scope = priors->unknowns_in_base ? priors->passage_serial
                  : has_unknown_candidates ? priors->text_serial
                                           : 0;
    return sight_begin(&shop->page, priors, error);
}

wid_status workshop_spend(workshop *shop, size_t amount, wid_error **error) {
    shop->work += amount;
    if (shop->work <= shop->allowance)
        return WID_OK;
    return FAIL(error, WID_ERROR_LIMIT,
                "one step has too many doubtful words to weigh exactly; raise the option `alpha`, "
                "lower `lookback`, or use a wider `retina` or a model of lower order");
}

wid_status workshop_out_of_room(wid_error **error) {
    return FAIL(error, WID_ERROR_LIMIT,
                "the reader's doubts do not fit in its memory; raise the option `alpha` or "
                "`memory`, or lower `lookback`");
}

/* A quarter full at most, so that nearly every key finds its slot at once. */
static unsigned table_bits(size_t count) {
    return 64 - (unsigned)__builtin_clzll(4 * count + 1);
}

wid_status grouper_init(grouper *grouping, arena *pool, size_t room, wid_error **error) {
    grouping->table = ARENA_RAW(pool, uint32_t, (size_t)1 << table_bits(room));
    grouping->distinct = ARENA_RAW(pool, uint64_t, room + 1);
    TRY_ALLOC(grouping->table && grouping->distinct, error);
    return WID_OK;
}

uint32_t grouper_run(grouper *grouping, const uint64_t *keys, size_t count, uint32_t *groups) {
    unsigned bits = table_bits(count);
    size_t mask = ((size_t)1 << bits) - 1;
    uint32_t *table = memset(grouping->table, 0, (mask + 1) * sizeof *table);
    uint64_t *distinct = grouping->distinct;
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++) {
        /* An empty slot holds 0, whose key is made to match: new or not, no branch is taken. */
        uint64_t key = distinct[0] = keys[i];
        size_t slot = key >> (64 - bits);
        while (distinct[table[slot]] != key)
            slot = (slot + 1) & mask;
        uint32_t group = table[slot];
        uint32_t is_new = group == 0;
        found += is_new;
        group |= found & -is_new;
        table[slot] = group;
        distinct[group] = key;
        groups[i] = group - 1;
    }
    return found;
}
