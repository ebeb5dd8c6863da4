/* What reading and writing ARPA files share. */
#ifndef NGRAM_ARPA_H
#define NGRAM_ARPA_H

#include "ngram/build.h"

/* The comments that our files have before \data\. Format 2 adds the last three. It is written only
 * if one of them makes a difference, since a reader of format 1 would pass over them. */
#define ARPA_FORMAT_COMMENT "# wordident format "
#define ARPA_KEEP_CASE_COMMENT "# wordident keep_case "
#define ARPA_SPLIT_COMMENT "# wordident split_at_spaces "
#define ARPA_TURKISH_COMMENT "# wordident turkish "
#define ARPA_APOSTROPHES_COMMENT "# wordident split_at_apostrophes "
#define ARPA_UNKNOWN_TYPES_COMMENT "# wordident unknown_types "

/* The tokens of a file as they are written there, the three marks among them. */
typedef struct {
    const string_set *spellings;
    const double *log_probabilities;
    word_rules rules;
    bool infers_case; /* the file does not state whether case is kept */
} arpa_tokens;

/* Spells the tokens by the word rules, and then does what ngram_new does. */
wid_status arpa_new_model(arpa_tokens tokens, unsigned order, uint32_t *ids, wid_ngram **model,
                          wid_error **error);

#endif
