/* What reading and writing ARPA files share. */
#ifndef NGRAM_ARPA_H
#define NGRAM_ARPA_H

#include "ngram/build.h"

/* The comments that our files have before \data\. */
#define ARPA_FORMAT_COMMENT "# wordident format "
#define ARPA_FORMAT_VERSION "1"
#define ARPA_KEEP_CASE_COMMENT "# wordident keep_case "
#define ARPA_SPLIT_COMMENT "# wordident split_at_spaces "

/* The tokens of a file as they are written there, the three marks among them. */
typedef struct {
    const string_set *spellings;
    const double *log_probabilities;
    const word_rules *rules; /* NULL if the file does not state them */
} arpa_tokens;

/* Spells the tokens by the word rules, and then does what ngram_new does. */
wid_status arpa_new_model(arpa_tokens tokens, unsigned order, uint32_t *ids, wid_ngram **model,
                          wid_error **error);

#endif
