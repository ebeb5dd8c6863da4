/* The reader's state as tables. */
#include "chips/reader.h"

#include "base/sort.h"

typedef struct {
    const vocabulary *words;
    size_t count;
    ending *candidates;
} ranking;

static bool likelier(const void *a, const void *b, const void *words) {
    const ending *first = a;
    const ending *second = b;
    return first->weight != second->weight ? first->weight > second->weight
                                           : vocabulary_precedes(words, first->word, second->word);
}

static wid_status fill_candidates(const void *subject, wid_table *table, wid_error **error) {
    const ranking *ranked = subject;
    TRY(sort_items(ranked->candidates, ranked->count, sizeof(ending), likelier, ranked->words,
                   error));
    column *words = table_add_text(table, "word", NULL);
    double *probabilities = table_add_reals(table, "probability");
    TRY(table_check(table, error));
    for (size_t i = 0; i < ranked->count; i++) {
        ending some = ranked->candidates[i];
        TRY(column_set_text(words, i, vocabulary_spelling(ranked->words, some.word), error));
        probabilities[i] = some.weight;
    }
    return WID_OK;
}

static void list_candidates(const posterior *word, ranking *ranked) {
    for (uint32_t i = 0; i < word->seen->candidates.count; i++)
        if (word->each.items[i] > 0)
            ranked->candidates[ranked->count++] =
                (ending){word->seen->candidates.words[i], EMPTY_CONTEXT, word->each.items[i]};
}

static wid_status candidates_table(wid_chips *reader, wid_table **table, wid_error **error) {
    TRY(reader_update_posterior(reader, error));
    bool finished = reader_finished(reader);
    if (!finished)
        TRY(posterior_expand(&reader->word, error));
    size_t most = finished ? 0 : reader->word.seen->candidates.count;
    ranking ranked = {&reader->priors.words, 0, NEW_RAW(ending, most)};
    TRY_ALLOC(ranked.candidates, error);
    if (!finished)
        list_candidates(&reader->word, &ranked);
    wid_status status = table_build(ranked.count, fill_candidates, &ranked, table, error);
    memory_free(ranked.candidates);
    return status;
}

static wid_status fill_identified(const void *subject, wid_table *table, wid_error **error) {
    const wid_chips *reader = subject;
    int64_t *positions = table_add_integers(table, "position");
    column *words = table_add_text(table, "word", NULL);
    double *confidences = table_add_reals(table, "confidence");
    uint8_t *correct = table_add_flags(table, "correct");
    uint8_t *accepted = table_add_flags(table, "accepted");
    int64_t *fixations = table_add_integers(table, "fixations");
    TRY(table_check(table, error));
    for (size_t i = 0; i < table->rows; i++) {
        chips_identification some = reader->identified.items[i];
        positions[i] = some.position;
        TRY(column_set_text(words, i, chips_spelling(reader, some.word), error));
        confidences[i] = some.confidence;
        correct[i] = some.correct;
        accepted[i] = some.accepted;
        fixations[i] = some.fixations;
    }
    return WID_OK;
}

static wid_status fill_landings(const void *subject, wid_table *table, wid_error **error) {
    const wid_chips *reader = subject;
    int64_t *positions = table_add_integers(table, "position");
    double *entropies = table_add_reals(table, "expected_entropy");
    TRY(table_check(table, error));
    landing_gains landings = reader->plan.landings;
    for (size_t i = 0; i < table->rows; i++) {
        positions[i] = reader->focus + landings.first + (int64_t)i;
        entropies[i] = MAX(reader->plan.entropy - landings.gains[i], 0);
    }
    return WID_OK;
}

wid_status wid_chips_table(wid_chips *reader, const char *name, wid_table **table,
                           wid_error **error) {
    REQUIRE(reader && name && table, error);
    *table = NULL;
    enum { CANDIDATES, IDENTIFIED, LANDINGS };
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    TRY(reader_require_passage(reader, error));
    if (choice == CANDIDATES)
        return candidates_table(reader, table, error);
    if (choice == IDENTIFIED)
        return table_build(reader->identified.count, fill_identified, reader, table, error);
    TRY(reader_complete_plan(reader, error));
    size_t rows = reader_finished(reader) ? 0 : reader->plan.landings.count;
    return table_build(rows, fill_landings, reader, table, error);
}
