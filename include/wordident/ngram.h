/** @file
 * Back-off n-gram language models of order 1 to 5.
 */
#ifndef WORDIDENT_NGRAM_H
#define WORDIDENT_NGRAM_H

#include "wordident/lexicon.h"

WID_BEGIN_DECLS

/** A language model. */
typedef struct wid_ngram wid_ngram;

/** Estimates an interpolated modified Kneser-Ney model (Chen & Goodman 1998). */
WID_API wid_status wid_ngram_train(const wid_text *corpus, const wid_options *options,
                                   wid_ngram **model, wid_error **error);

/** Does wid_text_load() and wid_ngram_train() in less memory, as the text is not kept. */
WID_API wid_status wid_ngram_train_files(const char *const *paths, int64_t count,
                                         const wid_options *options, wid_ngram **model,
                                         wid_error **error);

/** Makes the order-1 model of a lexicon's relative frequencies. */
WID_API wid_status wid_ngram_from_lexicon(const wid_lexicon *lexicon, wid_ngram **model,
                                          wid_error **error);

/** Makes a model whose vocabulary also has the new words of `lexicon`. They divide a share of the
 * unigram mass by frequency. */
WID_API wid_status wid_ngram_extend(const wid_ngram *model, const wid_lexicon *lexicon,
                                    const wid_options *options, wid_ngram **extended,
                                    wid_error **error);

/** Reads an ARPA file, plain or gzipped. */
WID_API wid_status wid_ngram_load(const char *path, const wid_options *options, wid_ngram **model,
                                  wid_error **error);

/** Reads ARPA from memory. */
WID_API wid_status wid_ngram_parse(const char *bytes, int64_t size, const wid_options *options,
                                   wid_ngram **model, wid_error **error);

/** Writes an ARPA file, gzipped if `path` ends in `.gz`. Loading it gives the same results to the
 * bit. */
WID_API wid_status wid_ngram_save(const wid_ngram *model, const char *path,
                                  const wid_options *options, wid_error **error);

/** Writes ARPA to a callback. */
WID_API wid_status wid_ngram_write(const wid_ngram *model, wid_write_fn write, void *user,
                                   const wid_options *options, wid_error **error);

WID_API void wid_ngram_free(wid_ngram *model);

/** The number of words in the model's longest n-grams. */
WID_API int32_t wid_ngram_order(const wid_ngram *model);

/** The model's ordinary words, with their unigram probabilities as frequencies. */
WID_API const wid_lexicon *wid_ngram_lexicon(const wid_ngram *model);

/** Makes the table called `name`, with notes on anything irregular in the source. */
WID_API wid_status wid_ngram_table(const wid_ngram *model, const char *name, wid_table **table,
                                   wid_error **error);

/** Gives each word of `text` its `surprisal` in bits, in a table that also has its `passage`,
 * `word_index`, `word`, and whether it is `unknown`. */
WID_API wid_status wid_ngram_score(const wid_ngram *model, const wid_text *text,
                                   const wid_options *options, wid_table **table,
                                   wid_error **error);

/** Gives every ordinary `word` its `probability` after `beginning`, the start of a passage, with
 * the likeliest first. */
WID_API wid_status wid_ngram_predict(const wid_ngram *model, const char *beginning,
                                     wid_table **table, wid_error **error);

/** Draws one passage of ordinary words from the model. */
WID_API wid_status wid_ngram_generate(const wid_ngram *model, const wid_options *options,
                                      wid_text **text, wid_error **error);

WID_END_DECLS
#endif
