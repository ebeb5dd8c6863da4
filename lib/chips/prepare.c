/* Work done between trials. A step is slow when it meets a new pattern with many candidates, and
 * such patterns are those of which little has been seen: a glance or two from the side. */
#include "chips/prospects.h"
#include "chips/reader.h"

/* A pattern with fewer candidates is quick enough to work out when it is met. */
enum { WORTH_PREPARING = 100 };

static void glance(const workshop *shop, int32_t start, int eye, symbol *seen) {
    for (int offset = 0; offset <= (int)shop->priors.words.longest; offset++) {
        symbol shown = symbol_shown(shop->page.truth.items[start + offset],
                                    retina_clarity(&shop->eye, offset - eye));
        seen[offset] = MAX(seen[offset], shown);
    }
}

static wid_status prepare_pattern(wid_chips *reader, size_t word, const symbol *seen) {
    workshop *shop = &reader->shop;
    if (shop->store.used > shop->store.size / 8 * 7)
        return CACHE_FULL; /* the rest is for the reading itself */
    pattern *found = NULL;
    TRY(pattern_of(shop, seen, (int32_t)shop->priors.words.longest + 1, &found));
    if (found->candidates.count < WORTH_PREPARING)
        return WID_OK;
    ngram_state state =
        context_state_for(&shop->priors, word, shop->priors.true_states.items[word]);
    belief *held = NULL;
    TRY(belief_after(shop, found, state, &held));
    return belief_find_prospects(held, &reader->plan.outcomes, shop, NULL);
}

/* Readers come at a word from before it. Only the first, where a trial may begin anywhere, is also
 * prepared for a single glance from any side. */
static wid_status prepare_word(wid_chips *reader, size_t word) {
    const workshop *shop = &reader->shop;
    const int32_t *start = &shop->priors.passage->starts[word];
    symbol seen[LONGEST_WORD + 1] = {0};
    for (int eye = -shop->eye.reach - 1; eye < start[1] - start[0] + shop->eye.reach; eye++) {
        if (word == 0)
            memset(seen, 0, sizeof seen);
        glance(shop, start[0], eye, seen);
        TRY(prepare_pattern(reader, word, seen));
    }
    return WID_OK;
}

static bool prepare_passage(wid_chips *reader) {
    for (size_t word = 0; word < reader->shop.priors.passage->word_count; word++)
        if (prepare_word(reader, word) != WID_OK)
            return false;
    return true;
}

wid_status wid_chips_prepare(wid_chips *reader, wid_error **error) {
    REQUIRE(reader, error);
    TRY(reader_enter(reader, error));
    TRY(ARRAY_RESERVE(reader->identified, (size_t)reader->shop.page.length, error));
    reader->shop.may_grow = false;
    aimer_prepare(&reader->plan.aim);
    reader->reached = MIN(reader->reached, HAS_FOCUS);
    if (!prepare_passage(reader)) {
        cache_clear(&reader->shop.store);
        prepare_passage(reader); /* as much of it as fits */
    }
    return WID_OK;
}
