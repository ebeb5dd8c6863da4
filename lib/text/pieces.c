#include "text/pieces.h"

#include <utf8proc.h>

wid_status pieces_cut(slice shown, piece_kind kind, piece_list *pieces, wid_error **error) {
    bool is_open = false;
    if (kind == PIECES_LINES)
        TRY_PUSH(*pieces, (shown_range){0}, error);
    int32_t position = 0;
    for (slice rest = shown; rest.size > 0;) {
        slice letter = rest;
        uint32_t offset = (uint32_t)(rest.bytes - shown.bytes);
        bool is_space = unicode_take_letter(&rest) == KIND_SPACE;
        int32_t point = unicode_take_point(&letter), start = position;
        uint32_t next = (uint32_t)(rest.bytes - shown.bytes);
        position += point != ZERO_WIDTH_SPACE;
        if (kind == PIECES_LINES && point == '\n') {
            TRY_PUSH(*pieces, ((shown_range){position, position, next, 0}), error);
        } else if (kind == PIECES_LINES || (kind == PIECES_RUNS && is_open && !is_space)) {
            shown_range *last = &pieces->items[pieces->count - 1];
            last->end = position;
            last->size = next - last->offset;
        } else if (!is_space || (kind == PIECES_POSITIONS && position > start)) {
            TRY_PUSH(*pieces, ((shown_range){start, position, offset, next - offset}), error);
        }
        is_open = !is_space;
    }
    return WID_OK;
}

bool runs_leftward(slice shown) {
    while (shown.size > 0) {
        int direction = utf8proc_get_property(unicode_take_point(&shown))->bidi_class;
        if (direction == UTF8PROC_BIDI_CLASS_L)
            return false;
        if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL)
            return true;
    }
    return false;
}
