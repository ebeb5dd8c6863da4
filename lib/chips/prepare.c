/* Work done between trials. A step is slow when it meets a new pattern with many candidates, and
 * such patterns are those of which little has been seen: a fixation or two from the side. */
#include "chips/reader.h"

/* A pattern with fewer candidates is quick enough to work out when it is met. */
enum { WORTH_PREPARING = 100 };

/* A state that lists fewer words is quick enough too. */
enum { LONG_LIST = 500 };

/* The most that is set aside for what the reading itself will cache. */
enum { ROOM_FOR_READING = 16 << 20 };

static void add_fixation(const wid_chips *reader, int32_t start, int eye, symbol *seen) {
    for (int offset = 0; offset <= (int)reader->priors.words.longest; offset++) {
        symbol shown = symbol_shown(reader->input.truth.items[start + offset],
                                    retina_clarity(&reader->eye_shape, offset - eye));
        seen[offset] = MAX(seen[offset], shown);
    }
}

static size_t room_for_reading(const wid_chips *reader) {
    return MIN(reader->budget / 8, ROOM_FOR_READING);
}

static bool is_full(const wid_chips *reader) {
    return cache_size(&reader->store) > reader->budget - room_for_reading(reader);
}

static wid_status prepare_belief(wid_chips *reader, pattern *seen, ngram_state state,
                                 wid_error **error) {
    belief *after = NULL;
    TRY(belief_after(&reader->beliefs, seen->shared, state, &after, error));
    return after->whole.possible_count > 0 ? belief_find_gains(&reader->beliefs, after, error)
                                           : WID_OK;
}

static wid_status prepare_pattern(wid_chips *reader, size_t word, const symbol *seen,
                                  wid_error **error) {
    const context *priors = &reader->priors;
    pattern *found = NULL;
    TRY(pattern_of(&reader->patterns, seen, (int32_t)priors->words.longest + 1, &found, error));
    if (found->shared->candidates.count < WORTH_PREPARING)
        return WID_OK;
    TRY(pattern_split_all(&reader->split, found, error));
    TRY(pattern_split_all(&reader->split, found->shared, error));
    return prepare_belief(reader, found,
                          context_state_for(priors, word, priors->true_states.items[word]), error);
}

/* After a word that is taken unread, the plan also needs the beliefs that follow its rivals. Those
 * of the commonest words are the slow ones, and are the same in every passage. */
static wid_status prepare_rivals(wid_chips *reader, wid_error **error) {
    const wid_ngram *model = reader->priors.model;
    if (reader->alpha == 1 || model->order == 1 || reader->priors.floored.count > 0)
        return WID_OK;
    pattern *any = NULL;
    TRY(pattern_of(&reader->patterns, NULL, 0, &any, error));
    for (ngram_state state = 1; state < model->first_of_order[2] && !is_full(reader); state++)
        if (ngram_successors_of(model, state).count >= LONG_LIST)
            TRY(prepare_belief(reader, any, state, error));
    return WID_OK;
}

/* Readers come at a word from before it. Only the first, where a trial may begin anywhere, is also
 * prepared for a single fixation from any side. */
static wid_status prepare_word(wid_chips *reader, size_t word, wid_error **error) {
    const int32_t *start = &reader->priors.passage->starts[word];
    int reach = reader->eye_shape.reach;
    symbol seen[LONGEST_WORD + 1] = {0};
    for (int eye = -reach - 1; eye < start[1] - start[0] + reach && !is_full(reader); eye++) {
        if (word == 0)
            memset(seen, 0, sizeof seen);
        add_fixation(reader, start[0], eye, seen);
        TRY(prepare_pattern(reader, word, seen, error));
    }
    return WID_OK;
}

/* As much of it as fits. */
static wid_status prepare_passage(wid_chips *reader, wid_error **error) {
    for (size_t word = 0; word < reader->priors.passage->word_count; word++)
        TRY(prepare_word(reader, word, error));
    return prepare_rivals(reader, error);
}

wid_status wid_chips_prepare(wid_chips *reader, wid_error **error) {
    REQUIRE(reader, error);
    TRY(reader_require_passage(reader, error));
    TRY(ARRAY_RESERVE(reader->identified, (size_t)reader->input.length, error));
    aimer_prepare(&reader->plan.aim);
    if (reader->alpha < 1)
        TRY(dense_prepare(&reader->prefixes.dense, error));
    TRY(prepare_passage(reader, error));
    if (is_full(reader)) {
        reader_clear_cache(reader);
        TRY(prepare_passage(reader, error));
    }
    return cache_reserve(&reader->store, room_for_reading(reader), error);
}
