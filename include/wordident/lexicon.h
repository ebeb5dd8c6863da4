/** @file
 * Lexicons: distinct spellings with frequencies.
 *
 * In a frequency list, the words are under a header such as `word`, `spelling` or `ortho`, and the
 * frequencies under one that starts with `freq`, or such as `count`. Without a header, they are the
 * first column that is not numbers, and the column of numbers. In a list of one column each row
 * counts once, as it does if `frequency_column` is `none`.
 *
 * A column of logarithms is refused unless `frequency_scale` is set. It is known by its name, by a
 * negative value, or by its range: some values are not whole, and the largest is between 1 and 10
 * (25 in a list of 1,000 rows or more) and under 25 times the mean.
 *
 * Entries that the word rules would split or trim, rows without a frequency, words of frequency 0
 * and a last row that is the total of the others are left out and counted. Entries with an
 * apostrophe at one end stay in the table `clitics`, for the scoring that ngram.h describes. A
 * column `word_rules` restores the rules of a saved lexicon.
 */
#ifndef WORDIDENT_LEXICON_H
#define WORDIDENT_LEXICON_H

#include "wordident/text.h"

WID_BEGIN_DECLS

/** Words with their frequencies, and the word rules that they obey. */
typedef struct wid_lexicon wid_lexicon;

/** Counts the words of a corpus. */
WID_API wid_status wid_lexicon_from_text(const wid_text *corpus, wid_lexicon **lexicon,
                                         wid_error **error);

/** Takes a frequency list, or a plain list in which each row counts once. */
WID_API wid_status wid_lexicon_from_table(const wid_table *list, const wid_options *options,
                                          wid_lexicon **lexicon, wid_error **error);

/** Takes `count` words and their frequencies. */
WID_API wid_status wid_lexicon_from_arrays(const char *const *words, const double *frequencies,
                                           int64_t count, const wid_options *options,
                                           wid_lexicon **lexicon, wid_error **error);

/** Reads a frequency list from a file. It goes by `model_encoding` and `words_where`, as `encoding`
 * and `where` are for a job's other files. */
WID_API wid_status wid_lexicon_load(const char *path, const wid_options *options,
                                    wid_lexicon **lexicon, wid_error **error);

WID_API void wid_lexicon_free(wid_lexicon *lexicon);

/** The number of distinct words. */
WID_API int64_t wid_lexicon_size(const wid_lexicon *lexicon);

/** Looks a word up, by the lexicon's word rules. A missing word has frequency 0. */
WID_API wid_status wid_lexicon_frequency(const wid_lexicon *lexicon, const char *word,
                                         double *frequency, wid_error **error);

/** Makes the table called `name`, with notes on the rows that were left out. */
WID_API wid_status wid_lexicon_table(const wid_lexicon *lexicon, const char *name,
                                     wid_table **table, wid_error **error);

WID_END_DECLS
#endif
