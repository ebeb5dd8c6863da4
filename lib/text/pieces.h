/* Cutting a passage as shown into the pieces that eye trackers' software draws boxes round. */
#ifndef TEXT_PIECES_H
#define TEXT_PIECES_H

#include "text/text.h"

typedef ARRAY(shown_range) piece_list;

typedef enum {
    PIECES_RUNS,      /* what lies between white space */
    PIECES_LETTERS,   /* each letter or mark of punctuation */
    PIECES_POSITIONS, /* those, and each space */
    PIECES_LINES      /* empty ones too */
} piece_kind;

/* Appends to `pieces`. */
wid_status pieces_cut(slice shown, piece_kind kind, piece_list *pieces, wid_error **error);

static inline slice piece_text(slice shown, shown_range piece) {
    return (slice){shown.bytes + piece.offset, piece.size};
}

/* True if the first letter that has a direction is of a script such as Hebrew or Arabic. */
bool runs_leftward(slice shown);

#endif
