/* Work done between trials. A step is slow when it meets a new pattern with many candidates, and
 * such patterns are those of which little has been seen: a fixation or two from the side. */
#include "chips/gains.h"
#include "chips/reader.h"

/* A pattern with fewer candidates is quick enough to work out when it is met. */
enum { WORTH_PREPARING = 100 };

static void add_fixation(const workspace *ws, int32_t start, int eye, symbol *seen) {
    for (int offset = 0; offset <= (int)ws->priors.words.longest; offset++) {
        symbol shown = symbol_shown(ws->input.truth.items[start + offset],
                                    retina_clarity(&ws->eye, offset - eye));
        seen[offset] = MAX(seen[offset], shown);
    }
}

static wid_status prepare_pattern(wid_chips *reader, size_t word, const symbol *seen) {
    workspace *ws = &reader->ws;
    if (ws->store.used > ws->store.size / 8 * 7)
        return CACHE_FULL; /* the rest is for the reading itself */
    pattern *found = NULL;
    TRY(pattern_of(ws, seen, (int32_t)ws->priors.words.longest + 1, &found));
    if (found->candidates.count < WORTH_PREPARING)
        return WID_OK;
    ngram_state state = context_state_for(&ws->priors, word, ws->priors.true_states.items[word]);
    belief *posterior = NULL;
    TRY(belief_after(ws, found, state, &posterior));
    return belief_find_gains(posterior, &reader->plan.outcomes, ws, NULL);
}

/* Readers come at a word from before it. Only the first, where a trial may begin anywhere, is also
 * prepared for a single fixation from any side. */
static wid_status prepare_word(wid_chips *reader, size_t word) {
    const workspace *ws = &reader->ws;
    const int32_t *start = &ws->priors.passage->starts[word];
    symbol seen[LONGEST_WORD + 1] = {0};
    for (int eye = -ws->eye.reach - 1; eye < start[1] - start[0] + ws->eye.reach; eye++) {
        if (word == 0)
            memset(seen, 0, sizeof seen);
        add_fixation(ws, start[0], eye, seen);
        TRY(prepare_pattern(reader, word, seen));
    }
    return WID_OK;
}

static bool prepare_passage(wid_chips *reader) {
    for (size_t word = 0; word < reader->ws.priors.passage->word_count; word++)
        if (prepare_word(reader, word) != WID_OK)
            return false;
    return true;
}

wid_status wid_chips_prepare(wid_chips *reader, wid_error **error) {
    REQUIRE(reader, error);
    TRY(reader_enter(reader, error));
    TRY(ARRAY_RESERVE(reader->identified, (size_t)reader->ws.input.length, error));
    reader->ws.may_grow = false;
    aimer_prepare(&reader->plan.aim);
    reader->reached = MIN(reader->reached, HAS_FOCUS);
    if (!prepare_passage(reader)) {
        cache_clear(&reader->ws.store);
        prepare_passage(reader); /* as much of it as fits */
    }
    return WID_OK;
}
