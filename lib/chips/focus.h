/* Moving the focus (Bicknell & Levy 2012, the end of appendix B). After a word is identified, the
 * focus goes to the position beyond the frontier to which the most prefix weight leads. Ours: a tie
 * goes to the leftmost, and only positions count where a word fits or the passage is over. */
#ifndef CHIPS_FOCUS_H
#define CHIPS_FOCUS_H

#include "chips/posterior.h"

/* The last word that was identified. Its own end is usually the next focus, and that can often be
 * shown without weighing the other prefixes. */
typedef struct {
    int32_t end;
    double probability;       /* of the candidates that end there, or less, given its prefixes */
    double total;             /* the same for all the candidates */
    int32_t most_other_words; /* by which the other prefixes have since been extended */
} last_word;

typedef struct {
    posterior *word;
    linear_model *linear;
    interrupt *watch;

    /* At least this share of the prefixes beyond the frontier leads to the focus. New input sets it
     * to 0. */
    double share;
    last_word last;

    double ceiling; /* see linear_model_ceiling */
    uint64_t ceiling_serial;
} focus_chooser;

/* Notes the word that is being identified in focus, before the frontier moves. */
wid_status focus_note_word(focus_chooser *chooser, uint32_t best, summary whole, int32_t frontier,
                           wid_error **error);

/* The lattice is extended to `frontier`. Unless the passage is over, the posterior is left at the
 * new focus, with a possible candidate. */
wid_status focus_choose(focus_chooser *chooser, int32_t frontier, int32_t *focus,
                        wid_error **error);

#endif
