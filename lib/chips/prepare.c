/* Work done between trials. The slow part of a step is splitting a pattern that has many
 * candidates, and such patterns are those of which little has been seen: a glance or two from the
 * side. */
#include "chips/reader.h"

/* A pattern with fewer candidates is quick enough to split when it is met. */
enum { WORTH_PREPARING = 200 };

static void glance(const workshop *shop, int32_t start, int eye, symbol *seen) {
    for (int offset = 0; offset <= (int)shop->priors.words.longest; offset++) {
        symbol shown = symbol_shown(shop->page.truth.items[start + offset],
                                    retina_clarity(&shop->eye, offset - eye));
        seen[offset] = MAX(seen[offset], shown);
    }
}

static wid_status split_if_large(workshop *shop, const symbol *seen) {
    pattern *found = NULL;
    TRY(pattern_of(shop, seen, (int32_t)shop->priors.words.longest + 1, &found));
    if (found->candidates.count < WORTH_PREPARING)
        return WID_OK;
    return pattern_split(shop, found, shop->priors.model->order > 1 || shop->scope != 0);
}

static wid_status prepare_word(workshop *shop, int32_t start, int32_t next_start) {
    int reach = shop->eye.reach;
    symbol approaching[LONGEST_WORD + 1] = {0};
    for (int eye = -reach - 1; eye < next_start - start + reach; eye++) {
        symbol alone[LONGEST_WORD + 1] = {0};
        glance(shop, start, eye, alone);
        glance(shop, start, eye, approaching);
        TRY(split_if_large(shop, approaching));
        TRY(split_if_large(shop, alone));
    }
    return WID_OK;
}

/* Stops, with CACHE_FULL, while there is still room for the reading itself. */
static wid_status prepare_passage(workshop *shop) {
    const wid_passage *passage = shop->priors.passage;
    for (size_t word = 0; word < passage->word_count; word++) {
        TRY(prepare_word(shop, passage->starts[word], passage->starts[word + 1]));
        if (shop->store.used > shop->store.size / 4 * 3)
            return CACHE_FULL;
    }
    return WID_OK;
}

wid_status wid_chips_prepare(wid_chips *reader, wid_error **error) {
    REQUIRE(reader, error);
    TRY(reader_enter(reader, error));
    workshop *shop = &reader->shop;
    TRY(ARRAY_RESERVE(reader->identified, (size_t)shop->page.length, error));
    reader->plan.back.may_grow = false;
    aimer_prepare(&reader->plan.aim);
    reader->reached = MIN(reader->reached, HAS_FOCUS);
    if (prepare_passage(shop) == CACHE_FULL) {
        cache_clear(&shop->store);
        prepare_passage(shop); /* as much of it as fits */
    }
    return WID_OK;
}
