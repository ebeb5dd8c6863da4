#include "base/c_locale.h"
#include "table/table.h"

wid_status notes_add(note_list *notes, size_t tally, wid_error **error, const char *format, ...) {
    TRY(ARRAY_RESERVE(*notes, notes->count + 1, error));
    va_list arguments;
    va_start(arguments, format);
    char *message = c_vformat_new(format, arguments);
    va_end(arguments);
    TRY_ALLOC(message, error);
    blank_control_characters(message);
    notes->items[notes->count++] = (note){message, (int64_t)tally};
    return WID_OK;
}

wid_status notes_count(note_list *notes, size_t count, wid_error **error, const char *format, ...) {
    if (count == 0)
        return WID_OK;
    va_list arguments;
    va_start(arguments, format);
    char *counted = c_vformat_new(format, arguments);
    va_end(arguments);
    TRY_ALLOC(counted, error);
    wid_status status = notes_add(notes, count, error, "%s: %zu", counted, count);
    memory_free(counted);
    return status;
}

wid_status notes_extend(note_list *notes, const note_list *more, wid_error **error) {
    for (size_t i = 0; i < more->count; i++)
        TRY(notes_add(notes, (size_t)more->items[i].tally, error, "%s", more->items[i].message));
    return WID_OK;
}

void notes_free(note_list *notes) {
    for (size_t i = 0; i < notes->count; i++)
        memory_free(notes->items[i].message);
    memory_free(notes->items);
    *notes = (note_list){0};
}
