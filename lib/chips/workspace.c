#include "chips/workspace.h"

#include <string.h>

wid_status workspace_init(workspace *ws, const wid_ngram *model, const char *retina_text,
                          size_t cache_bytes, wid_error **error) {
    context_init(&ws->priors, model);
    ws->kernels = vector_kernels_for_cpu();
    TRY(retina_parse(&ws->eye, retina_text, error));
    TRY(word_index_build(&ws->known, model->lexicon, 0, error));
    return cache_init(&ws->store, cache_bytes, error);
}

void workspace_free(workspace *ws) {
    context_free(&ws->priors);
    visual_input_free(&ws->input);
    word_index_free(&ws->known);
    word_index_free(&ws->unknown);
    cache_free(&ws->store);
    arena_free(&ws->scratch);
}

static wid_status make_room(workspace *ws, size_t room, wid_error **error) {
    arena *pool = &ws->scratch;
    arena_free(pool);
    ws->room = 0;
    ws->indices = ARENA_RAW(pool, uint32_t, room);
    ws->groups = ARENA_RAW(pool, uint32_t, room);
    ws->marks = ARENA_NEW(pool, uint32_t, room);
    ws->keys = ARENA_RAW(pool, uint64_t, room);
    ws->summed = ARENA_NEW(pool, uint64_t, room / 64 + 1);
    ws->sums = ARENA_NEW(pool, double, room);
    ws->diverted = ARENA_NEW(pool, double, room);
    ws->values = ARENA_RAW(pool, double, room);
    ws->old_masses = ARENA_RAW(pool, double, room);
    ws->growths = ARENA_RAW(pool, double, room);
    ws->some_masses = ARENA_RAW(pool, double, room);
    ws->flattened = ARENA_RAW(pool, correction, room);
    ws->blended_for = NULL;
    ws->blended = ARENA_RAW(pool, correction, room);
    ws->mixed = ARENA_RAW(pool, correction, room);
    TRY_ALLOC(ws->indices && ws->groups && ws->marks && ws->keys && ws->summed && ws->sums &&
                  ws->diverted && ws->values && ws->old_masses && ws->growths && ws->some_masses &&
                  ws->flattened && ws->blended && ws->mixed,
              error);
    TRY(grouper_init(&ws->grouping, pool, room, error));
    ws->room = room;
    return WID_OK;
}

static wid_status enter_text(workspace *ws, wid_error **error) {
    const vocabulary *words = &ws->priors.words;
    size_t needed = (size_t)words->size + SPARE_ROOM;
    if (needed > ws->room)
        TRY(make_room(ws, needed + SPARE_ROOM, error)); /* the next text may need more */
    word_index_free(&ws->unknown);
    TRY(word_index_build(&ws->unknown, words->unknown, words->known->size, error));
    ws->text_serial = ws->priors.text_serial;
    return WID_OK;
}

wid_status workspace_begin(workspace *ws, const wid_passage *passage, wid_error **error) {
    const context *priors = &ws->priors;
    TRY(context_begin(&ws->priors, passage, error));
    if (ws->text_serial != priors->text_serial)
        TRY(enter_text(ws, error));
    bool has_unknown_candidates =
        priors->passage_unknowns.count > 0 || priors->has_outside_predictions;
    ws->scope = priors->unknowns_in_base ? priors->passage_serial
                : has_unknown_candidates ? priors->text_serial
                                         : 0;
    return visual_input_begin(&ws->input, priors, error);
}

wid_status workspace_count_work(workspace *ws, size_t amount, wid_error **error) {
    ws->work += amount;
    if (ws->work <= ws->work_limit)
        return WID_OK;
    return FAIL(error, WID_ERROR_LIMIT,
                "one step has too many doubtful words to weigh exactly; raise the option `alpha`, "
                "lower `lookback`, or use a wider `retina` or a model of lower order");
}

wid_status workspace_out_of_room(wid_error **error) {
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
        /* An empty slot holds group 0, whose key is set to match. So a new key and a known one take
         * the same path, with no branch to mispredict. */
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
