#include "eyetracking/eyes.h"

#include "base/unicode.h"

/* The choices of the option `eye`. */
enum { EYE_AUTO, EYE_LEFT, EYE_RIGHT };

typedef struct {
    const fixation_row *first; /* that names its eye */
    bool has_both;
} trial_eyes;

/* EYE_AUTO for any other label, since trackers disagree on which eye is 0, 1 or 2. */
static int side_of(field eye, size_t row) {
    char scratch[NUMBER_TEXT_SIZE];
    slice cell = field_text(eye, row, scratch);
    static const char *const NAMES[] = {"l", "left", "r", "right"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (unicode_equal_ignoring_case(cell, slice_of(NAMES[i])))
            return i < 2 ? EYE_LEFT : EYE_RIGHT;
    return EYE_AUTO;
}

static bool is_same_eye(field eye, size_t row, size_t other) {
    char scratch[2][NUMBER_TEXT_SIZE];
    return slice_equals(field_label(eye, row, scratch[0]), field_label(eye, other, scratch[1])) ||
           (side_of(eye, row) != EYE_AUTO && side_of(eye, row) == side_of(eye, other));
}

static wid_status find_binocular(field eye, int wanted, const fixation_list *list,
                                 trial_eyes *trials, wid_error **error) {
    for (const fixation_row *next = list->items; next < list->items + list->count; next++) {
        trial_eyes *seen = &trials[next->trial];
        if (field_is_blank(eye, next->row))
            continue;
        seen->first = seen->first ? seen->first : next;
        if (is_same_eye(eye, next->row, seen->first->row))
            continue;
        seen->has_both = true;
        if (side_of(eye, next->row) == EYE_AUTO || side_of(eye, seen->first->row) == EYE_AUTO)
            return FIELD_FAIL(eye, next->row, error,
                              "its trial has two eyes, which are not called left and right; choose "
                              "one with the option `where`");
        if (wanted == EYE_AUTO)
            return FIELD_FAIL(eye, next->row, error,
                              "its trial has both eyes; set the option `eye` to left or right");
    }
    return WID_OK;
}

wid_status keep_one_eye(field eye, size_t trials, const wid_options *options, fixation_list *list,
                        wid_error **error) {
    int wanted = option_choice(options, OPTION_EYE);
    if (!eye.cells && wanted != EYE_AUTO)
        return FAIL(
            error, WID_ERROR_INPUT,
            "the option `eye` needs a column `eye`, or one named by the option `eye_column`");
    if (!eye.cells)
        return WID_OK;
    trial_eyes *seen = NEW(trial_eyes, trials);
    TRY_ALLOC(seen, error);
    wid_status status = find_binocular(eye, wanted, list, seen, error);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!seen[list->items[i].trial].has_both || side_of(eye, list->items[i].row) == wanted)
            list->items[kept++] = list->items[i];
    list->count = kept;
    memory_free(seen);
    return status;
}
