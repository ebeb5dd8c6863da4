/* What a model's unigrams show about how it treats the words that it lacks (see word.h). These
 * functions need the words to have been weighed. */
#ifndef NGRAM_CONVENTIONS_H
#define NGRAM_CONVENTIONS_H

#include "ngram/build.h"

/* Whether the model's source was split at apostrophes. */
bool ngram_seems_split_at_apostrophes(const wid_ngram *model);

/* How many words <unk> stands for. `is_class` says that it is known to have been counted for all
 * unknown words together; otherwise that is judged from its probability. */
int64_t ngram_infer_unknown_types(const wid_ngram *model, bool is_class);

wid_status ngram_set_unknown_types(wid_ngram *model, int64_t types, wid_error **error);

#endif
