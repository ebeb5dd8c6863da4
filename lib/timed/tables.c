/* The reader's belief as tables. */
#include "timed/reader.h"

#include "base/sort.h"

static size_t words_in_tables(const wid_timed *reader) {
    return MIN(reader->mind.furthest + 2, timed_belief_end(&reader->mind));
}

/* A table's filler gets a constant subject, and judging a word changes the reader. */
typedef struct {
    wid_timed *reader;
} source;

static wid_status fill_identified(const void *subject, wid_table *table, wid_error **error) {
    wid_timed *reader = ((const source *)subject)->reader;
    int64_t *indices = table_add_integers(table, "word_index");
    column *words = table_add_text(table, "word", NULL);
    double *confidences = table_add_reals(table, "confidence");
    uint8_t *correct = table_add_flags(table, "correct");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        timed_identification found;
        TRY(timed_identify(reader, row, &found, error));
        TRY(column_set_text(words, row, slice_of(found.spelling), error));
        indices[row] = (int64_t)row;
        confidences[row] = found.confidence;
        correct[row] = found.correct;
    }
    return WID_OK;
}

typedef struct {
    size_t index;
    uint32_t word;
    double probability;
} candidate;

typedef struct {
    const vocabulary *words;
    ARRAY(candidate) rows;
} candidate_list;

static bool comes_first(const void *a, const void *b, const void *unused) {
    (void)unused;
    const candidate *first = a, *second = b;
    return first->index != second->index ? first->index < second->index
                                         : first->probability > second->probability;
}

static wid_status list_candidates(wid_timed *reader, candidate_list *list, wid_error **error) {
    for (size_t index = reader->mind.closed.count; index < words_in_tables(reader); index++) {
        verdict best;
        TRY(timed_belief_judge(&reader->mind, index, &best, error));
        const word_belief *held = &timed_belief_slot(&reader->mind, index)->held;
        for (size_t i = 0; i < held->contenders.count; i++) {
            contender each = held->contenders.items[i];
            TRY_PUSH(list->rows,
                     ((candidate){index, held->words->words[each.index], each.probability}), error);
        }
    }
    return sort_items(list->rows.items, list->rows.count, sizeof(candidate), comes_first, NULL,
                      error);
}

static wid_status fill_candidates(const void *subject, wid_table *table, wid_error **error) {
    const candidate_list *list = subject;
    int64_t *indices = table_add_integers(table, "word_index");
    column *words = table_add_text(table, "word", NULL);
    double *probabilities = table_add_reals(table, "probability");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        candidate each = list->rows.items[row];
        TRY(column_set_text(words, row, vocabulary_spelling(list->words, each.word), error));
        indices[row] = (int64_t)each.index;
        probabilities[row] = each.probability;
    }
    return WID_OK;
}

static wid_status candidates_table(wid_timed *reader, wid_table **table, wid_error **error) {
    candidate_list list = {.words = &reader->mind.tools.priors.words};
    wid_status status = list_candidates(reader, &list, error);
    if (status == WID_OK)
        status = table_build(list.rows.count, fill_candidates, &list, table, error);
    memory_free(list.rows.items);
    return status;
}

wid_status wid_timed_table(wid_timed *reader, const char *name, wid_table **table,
                           wid_error **error) {
    REQUIRE(reader && name && table, error);
    *table = NULL;
    enum { IDENTIFIED, CANDIDATES };
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    TRY(timed_require_passage(reader, error));
    if (choice == CANDIDATES)
        return candidates_table(reader, table, error);
    return table_build(words_in_tables(reader), fill_identified, &(source){reader}, table, error);
}
