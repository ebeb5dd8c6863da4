/* What the tests of scanpaths share. Tables and texts are written as CSV. */
#ifndef TESTS_MEASURES_KIT_H
#define TESTS_MEASURES_KIT_H

#include "support/support.h"

#include <math.h>
#include <stdbool.h>

wid_table *csv(const char *content);
wid_text *passage_text(const char *passage);
wid_text *stimuli_text(const char *content);
wid_status try_stimuli(const char *content, const char *settings, wid_text **text);

/* `words` seeded words of a small grammar, with a line for each sentence of six. */
wid_text *grammar_text(int words, int seed, const char *settings);
wid_ngram *grammar_model(void);

/* People's scanpaths. `boxes` and `model` may be NULL. It frees `text`. */
wid_status try_people(wid_text *text, const char *fixations, const char *boxes,
                      const wid_ngram *model, const char *settings, wid_scanpaths **paths);
wid_scanpaths *people(wid_text *text, const char *fixations, const char *settings);

wid_table *table_of(const wid_scanpaths *paths, const char *name, const char *settings);

/* Checks one column of a table that is made for the purpose. */
#define ASSERT_COLUMN(paths, name, settings, column, expected)                                     \
    do {                                                                                           \
        wid_table *table_ = table_of(paths, name, settings);                                       \
        ASSERT_CELLS(table_, column, expected);                                                    \
        wid_table_free(table_);                                                                    \
    } while (0)

/* A table as TSV, for `free`. It frees the table. */
char *written(wid_table *table);

/* A column's cells with spaces between, `.` where one is missing, and numbers to four digits. */
const char *cells(const wid_table *table, const char *column);
#define ASSERT_CELLS(table, column, expected) ck_assert_str_eq(cells(table, column), expected)

/* A wid_write_fn that appends to the `char *` that `user` points to. */
int32_t append_to_string(void *user, const char *bytes, int64_t size);

#endif
