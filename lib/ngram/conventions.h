/* What a model's unigrams show about how it treats the words that it lacks (see word.h). These
 * functions need the words to have been weighed. */
#ifndef NGRAM_CONVENTIONS_H
#define NGRAM_CONVENTIONS_H

#include "ngram/build.h"

/* Whether the model's source was split at apostrophes. */
bool ngram_seems_split_at_apostrophes(const wid_ngram *model);

/* Whether <unk> is too likely to be one word, and so stands for all unknown words together. */
bool ngram_unk_seems_shared(const wid_ngram *model);

/* How many words of its language the model is taken to lack. */
int64_t ngram_missing_words(const wid_ngram *model);

/* Has that many words share <unk>, with a note if it is more than one. */
wid_status ngram_set_unknown_types(wid_ngram *model, int64_t types, wid_error **error);

#endif
