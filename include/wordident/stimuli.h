/** @file
 * Texts that carry an experiment's design, or predictions from outside the language model.
 *
 * A target may be marked with other characters, by the option `target_marks`. A region without a
 * name gets its number from 1, and in a sentence with one region the rest is `before` and `after`.
 * Every combination of the `factors` must occur, though a factor may vary between items.
 *
 * A column `cloze` gives each target's probability, unless it has the levels of a condition. The
 * words of a target share its surprisal equally, and a cloze of 0 leaves them to the language
 * model. A table of predictions takes the place of that column.
 *
 * Candidates of one spelling add up. A sum of up to 1.05 is taken for rounding, and a larger one is
 * an error. A candidate with a tokenizer's mark is refused, unless it is a word of the model or the
 * text.
 *
 * In a table of surprisals, negative values are log probabilities. The unit may also stand in a
 * column `surprisal_unit`, or end the header. Case, punctuation and a tokenizer's marks do not
 * matter in matching its rows to the text. Several words of one row share its value equally. A
 * probability of 0 counts as missing, and so does a first word's value of 0, which is how minicons
 * marks a word that it cannot score.
 *
 * The column `surprisal_source` is `outside`, `model`, `remainder` for a word that is not among its
 * place's candidates, or `mixed` for a region.
 */
#ifndef WORDIDENT_STIMULI_H
#define WORDIDENT_STIMULI_H

#include "wordident/ngram.h"

WID_BEGIN_DECLS

/** Makes a text with a passage for each row's `text`. A row may have a target: words in [brackets],
 * or those in its `target`. `item`, `condition`, `preview` and `cloze` are understood, and all
 * columns pass through to the tables of scanpaths. */
WID_API wid_status wid_text_from_stimuli(const wid_table *table, const wid_options *options,
                                         wid_text **text, wid_error **error);

/** Makes a copy of `text` in which cloze norms or another model's predictions take the place of a
 * language model's. The copy has the word rules of `model`, or its own if that is NULL.
 *
 * A row of `predictions` has a passage, a `word_index` (from 0) or `word_number` (from 1), a
 * `candidate` and its `probability`. What a word's rows leave over goes to the language model. A
 * column `word` is checked against the text.
 *
 * Or a row has a `word` of the text and its `surprisal`, in the option `surprisal_unit`. Such rows
 * need no numbers if they spell the text in order. */
WID_API wid_status wid_text_with_predictions(const wid_text *text, const wid_ngram *model,
                                             const wid_table *predictions,
                                             const wid_options *options, wid_text **result,
                                             wid_error **error);

WID_END_DECLS
#endif
