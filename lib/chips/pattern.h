/* A pattern is what has been seen from a word's start to the first known space, such as "th## " or
 * "w#??". A text meets few of them, so each keeps its candidates and all that follows from them. */
#ifndef CHIPS_PATTERN_H
#define CHIPS_PATTERN_H

#include "chips/workspace.h"

typedef struct pattern_layout pattern_layout;
typedef struct belief belief;

typedef struct {
    word_set candidates;
    const double *shares; /* of `base`, for each candidate */
    double base;          /* the candidates' summed context_base */

    /* Among the candidates that have a share. */
    uint32_t based_count, likeliest;
    unsigned longest;

    /* Worked out when first needed. */
    pattern_layout *layout;
    belief *without_context;
    uint64_t unknowns_checked_for; /* a passage's serial */
    bool has_listed_unknowns;

    unsigned size;
    const symbol *seen;
} pattern;

/* The pattern of `size` symbols from a word's start, after which nothing has been seen. */
wid_status pattern_of(workspace *ws, const symbol *seen, int32_t size, pattern **found);

/* The pattern that begins at `start`, which is inside the passage. */
static inline wid_status pattern_at(workspace *ws, int32_t start, pattern **found) {
    return pattern_of(ws, ws->input.seen.items + start, ws->input.seen_end - start, found);
}

#endif
