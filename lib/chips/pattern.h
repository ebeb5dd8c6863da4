/* A *pattern* is what has been seen from a word's start to the first known space, such as "th## "
 * or "w#??", where # is some letter and ? is unseen. Its candidates are the words w with chi(I, w)
 * = 1 in equation 1 of Bicknell & Levy (2012). A text meets few distinct patterns, so each is
 * cached with its candidates and with all that is computed from them. */
#ifndef CHIPS_PATTERN_H
#define CHIPS_PATTERN_H

#include "chips/workspace.h"

typedef struct pattern_layout pattern_layout;
typedef struct belief belief;

typedef struct {
    word_set candidates;
    const double *shares; /* each candidate's context_base, divided by `base` */
    double base;          /* the candidates' summed context_base */

    /* These three are about the candidates whose share is above 0. */
    uint32_t based_count, likeliest;
    unsigned longest;

    /* Worked out when first needed. */
    pattern_layout *layout;
    belief *without_context;
    uint64_t unknowns_checked_for; /* the serial of the passage that the next line is about */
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
