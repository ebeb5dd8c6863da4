/** @file
 * Lexical statistics, for choosing and matching stimuli.
 *
 * A word is never its own neighbour, an accented letter differs from the plain one, and a
 * transposition is two edits. `zipf` has no smoothing, and by default the corpus size is the sum of
 * the frequencies. At a word's last letter, `ambiguity` rests on the two outer letters alone.
 */
#ifndef WORDIDENT_LEXICAL_H
#define WORDIDENT_LEXICAL_H

#include "wordident/lexicon.h"

WID_BEGIN_DECLS

/** Makes the table called `name` for the strings in the `word` column of `words`, which need not be
 * in the lexicon, or for every word of the lexicon if `words` is NULL. Its measures are:
 *
 * - `zipf`, log10 of the frequency per billion (van Heuven et al. 2014);
 * - `neighbours`, the words one substitution away (Coltheart et al. 1977), and `higher_neighbours`,
 *   the more frequent of them;
 * - `old20`, the mean Levenshtein distance to the 20 nearest other words (Yarkoni et al. 2008);
 * - `ambiguity`, the words of that length with the same first, last, fixated and next letter, the
 *   string included if it is a word (Clark & O'Regan 1999).
 *
 * The other columns of `words` follow. The cost is at most strings times words, 256 words at a
 * time. */
WID_API wid_status wid_lexicon_statistics(const wid_lexicon *lexicon, const wid_table *words,
                                          const char *name, const wid_options *options,
                                          wid_table **table, wid_error **error);

WID_END_DECLS
#endif
