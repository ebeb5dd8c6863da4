/** @file
 * Lexicons: distinct spellings with frequencies.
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
