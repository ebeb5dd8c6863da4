/* What the timed reader knows and may do next, as tables. */
#include "base/sort.h"
#include "table/rows.h"
#include "timed/steps.h"

#include <math.h>

/* Less likely candidates are left out of their table. */
static const double LEAST_PROBABILITY = 0.002;

/* The candidates are listed for this many words before the fixated one. */
enum { WORDS_BEHIND = 30 };

/* A row producer gets constant data, and these use the reader's scratch. */
typedef struct {
    wid_timed *handle;
} source;

static const wid_lexicon *lexicon_of(const wid_timed *handle) {
    return handle->setting.maker.builder.lexicon;
}

/* Up to the word after the furthest one fixated. */
static int32_t words_in_tables(const wid_timed *handle) {
    int32_t count = handle->shown.word_count;
    while (count > 0 && handle->reader.past.fixations.items[count - 1] == 0)
        count--;
    return MIN(MAX(count, 1) + 1, handle->shown.word_count);
}

static const char *spelling_of(const wid_timed *handle, int32_t index, uint32_t word) {
    return word == NOT_FOUND ? wid_passage_word(handle->setting.maker.priors.passage, index)
                             : string_set_get(&lexicon_of(handle)->spellings, word).bytes;
}

static wid_status list_identified(const void *data, row_list *rows, wid_error **error) {
    const wid_timed *handle = ((const source *)data)->handle;
    for (int32_t index = 0, count = words_in_tables(handle); index < count; index++) {
        identification found = knowledge_identify(&handle->reader.known, index, lexicon_of(handle));
        TRY_ROW(rows, error, NUMBER(index), WORDS(spelling_of(handle, index, found.word)),
                NUMBER(found.confidence), NUMBER(found.word == NOT_FOUND));
    }
    return WID_OK;
}

static bool is_likelier(const void *a, const void *b, const void *unused) {
    (void)unused;
    return ((const identification *)a)->confidence > ((const identification *)b)->confidence;
}

static wid_status list_word_candidates(const wid_timed *handle, int32_t index, row_list *rows,
                                       wid_error **error) {
    const knowledge *known = &handle->reader.known;
    const wid_lexicon *lexicon = lexicon_of(handle);
    const uint32_t *first = &lexicon->first_of_length[handle->shown.words[index].length];
    double share = 1 / (1 + known->words.items[index].odds);
    enum { MOST_LISTED = 502 }; /* that can each have the least probability, and the true word */
    identification listed[MOST_LISTED] = {{NOT_FOUND, share}};
    size_t count = share >= LEAST_PROBABILITY;
    for (uint32_t word = first[0]; word < first[1] && count < MOST_LISTED; word++) {
        listed[count] =
            (identification){word, share * knowledge_odds_of(known, index, lexicon, word)};
        count += listed[count].confidence >= LEAST_PROBABILITY;
    }
    TRY(sort_items(listed, count, sizeof *listed, is_likelier, NULL, error));
    for (size_t i = 0; i < count; i++)
        TRY_ROW(rows, error, NUMBER(index), WORDS(spelling_of(handle, index, listed[i].word)),
                NUMBER(listed[i].confidence));
    return WID_OK;
}

static wid_status list_candidates(const void *data, row_list *rows, wid_error **error) {
    const wid_timed *handle = ((const source *)data)->handle;
    int32_t end = words_in_tables(handle);
    for (int32_t index = MAX(end - 2 - WORDS_BEHIND, 0); index < end; index++)
        TRY(list_word_candidates(handle, index, rows, error));
    return WID_OK;
}

/* The positions of the choice that the reader last worked out, which has the given `chance`. */
static wid_status list_positions(const wid_timed *handle, double chance, row_list *rows,
                                 wid_error **error) {
    const landing_choice *choice = &handle->reader.choice;
    for (int32_t position = choice->range.start; position < choice->range.end; position++) {
        int32_t word = handle->shown.word_at[position];
        TRY_ROW(rows, error, NUMBER(position), NUMBER(handle->shown.words[word].line), NUMBER(word),
                NUMBER(chance * landing_probability(choice, position)));
    }
    return WID_OK;
}

static wid_status list_next(const void *data, row_list *rows, wid_error **error) {
    wid_timed *handle = ((const source *)data)->handle;
    timed_reader *reader = &handle->reader;
    int32_t line = 0;
    double leaving = 1;
    if (reader->past.count > 0) {
        landing_expect_step(&reader->terms, &reader->choice);
        TRY(list_positions(handle, 1, rows, error));
        if (!landing_is_possible(&reader->choice, LEAVING))
            return WID_OK;
        leaving = landing_probability(&reader->choice, LEAVING);
        line = reader->past.now.line + 1;
    }
    if (line == handle->shown.line_count)
        return rows_add(rows, (row_value[]){NUMBER(NAN), NUMBER(NAN), NUMBER(NAN), NUMBER(leaving)},
                        error);
    landing_expect_entry(&reader->terms, line, &reader->choice);
    return list_positions(handle, leaving, rows, error);
}

wid_status wid_timed_table(wid_timed *reader, const char *name, wid_table **table,
                           wid_error **error) {
    static const row_column IDENTIFIED[] = {INTEGER_COLUMN("word_index"), TEXT_COLUMN("word"),
                                            REAL_COLUMN("confidence"), FLAG_COLUMN("correct")};
    static const row_column CANDIDATES[] = {INTEGER_COLUMN("word_index"), TEXT_COLUMN("word"),
                                            REAL_COLUMN("probability")};
    static const row_column NEXT[] = {INTEGER_COLUMN("position"), INTEGER_COLUMN("line"),
                                      INTEGER_COLUMN("word_index"), REAL_COLUMN("probability")};
    static const struct {
        const row_column *columns;
        size_t width;
        row_producer produce;
    } TABLES[] = {{IDENTIFIED, COUNT_OF(IDENTIFIED), list_identified},
                  {CANDIDATES, COUNT_OF(CANDIDATES), list_candidates},
                  {NEXT, COUNT_OF(NEXT), list_next}};
    REQUIRE(reader && name && table, error);
    *table = NULL;
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    TRY(timed_require_passage(reader, error));
    return rows_build(TABLES[choice].columns, TABLES[choice].width, TABLES[choice].produce,
                      &(source){reader}, table, error);
}
