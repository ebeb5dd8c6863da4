/** @file
 * Back-off n-gram language models of order 1 to 5.
 *
 * A model's *ordinary words* are the tokens that its word rules could find in a text, and that have
 * a unigram probability above 0. Only they are predicted, generated, or candidates for a reader.
 *
 * **Training.** Each passage is counted between `<s>` and `</s>`. Unigrams are interpolated with a
 * uniform distribution, which gives `<unk>` its probability. If an order's three discounts are
 * undefined or negative, as in a small corpus, it uses 0.5, 1 and 1.5, with a note. KenLM's `lmplz`
 * takes one n-gram of each lower order by its raw count in estimating them, so it can differ a
 * little.
 *
 * **Unknown words** are `<unk>`, also as context. If that has no probability, it gets the rarest
 * ordinary word's, as does a word that is impossible where it stands (ours). Sometimes `<unk>`
 * stands for all unknown words together: in a corpus that contains it, in IRSTLM's files, and in a
 * file of at least 200 words in which it is likelier than most. As IRSTLM does, we then share it
 * among the rest of ten million words. The option `unknown_types` overrules that.
 *
 * **Apostrophes** (ours). A list or another toolkit's model counts as split unless its whole words
 * with apostrophes are more frequent than the pieces that splitting leaves. A missing word with an
 * apostrophe then has the probability of its likeliest two or three parts in turn. Lexical
 * statistics, acuity models and target words use only whole words.
 *
 * **Generating** draws exactly from the ordinary words, and starts again from `<s>` if none can
 * follow. **Extending** keeps the probabilities of longer n-grams, and adjusts back-off weights so
 * that each context's total stays as it was (ours).
 *
 * **ARPA files.** Ours begin with comments that give the format's version and the word rules.
 * Format 2 is written only for a model that is Turkish, is split at apostrophes or shares `<unk>`.
 * Training rounds to seven decimal places. Another toolkit's file keeps case if at least 1% of its
 * tokens mix capitals and small letters. In such a file:
 *
 * - Text before the data, spaces for tabs, any order of n-grams and marks in capitals are accepted.
 * - A log probability of -99 or less is a probability of 0, and one above 0 by at most 0.0001 is 0.
 * - A missing back-off weight is 1, and so is a log weight from 99 to 100, as Sphinx writes.
 * - A missing mark is added, and so is a missing prefix of an n-gram, with a note.
 * - Tokens that are not words, or repeat another's normalised spelling, are never candidates.
 * - Anything else that is wrong is an error that names the line. Binary formats are not read.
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
