#include "eyetracking/cells.h"

#include "base/unicode.h"
#include "table/numeral.h"

/* The choices of the option `duration_unit`. */
enum { UNIT_AUTO, UNIT_MILLISECONDS, UNIT_SECONDS, UNIT_MICROSECONDS };

/* In ms. Most fixations lie well within the usual range, and none does in another unit. */
static const double LONGEST_DURATION = 1e7, USUAL_LEAST = 5, USUAL_MOST = 20000;

/* A plain yes does not say on which side the blink was, so it counts for both. */
wid_status read_blinks(field source, size_t row, uint8_t *blinks, wid_error **error) {
    static const char *const SIDES[] = {"none", "before", "after", "both"};
    char scratch[NUMBER_TEXT_SIZE];
    slice cell = field_text(source, row, scratch);
    if (numeral_is_missing(cell))
        return WID_OK;
    for (*blinks = 0; *blinks < COUNT_OF(SIDES); ++*blinks)
        if (unicode_equal_ignoring_case(cell, slice_of(SIDES[*blinks])))
            return WID_OK;
    bool blinked = false;
    if (field_flag(source, row, &blinked, NULL) != WID_OK)
        return FIELD_FAIL(source, row, error, "it must be before, after, both, none, yes or no");
    *blinks = blinked ? BLINK_BEFORE | BLINK_AFTER : 0;
    return WID_OK;
}

static wid_status read_duration(field source, size_t row, int unit, double *duration,
                                wid_error **error) {
    *duration = NAN;
    if (field_is_blank(source, row))
        return WID_OK;
    TRY(field_real(source, row, duration, error));
    /* Whole nanoseconds, so that 0.215 s is exactly 215 ms. */
    if (unit == UNIT_SECONDS || unit == UNIT_MICROSECONDS)
        *duration = round(*duration * (unit == UNIT_SECONDS ? 1e9 : 1e3)) / 1e6;
    if (*duration < 0 || *duration > LONGEST_DURATION)
        return FIELD_FAIL(source, row, error, "a duration is from 0 to %.0f ms", LONGEST_DURATION);
    return WID_OK;
}

wid_status read_durations(field source, const wid_options *options, fixation_list *list,
                          wid_error **error) {
    int unit = option_choice(options, OPTION_DURATION_UNIT);
    size_t usual = 0, unusual = 0;
    const fixation_row *example = NULL;
    for (fixation_row *next = list->items; next < list->items + list->count; next++) {
        TRY(read_duration(source, next->row, unit, &next->duration, error));
        bool is_usual = next->duration >= USUAL_LEAST && next->duration <= USUAL_MOST;
        usual += is_usual;
        if (!is_usual && next->duration > 0 && unusual++ == 0)
            example = next;
    }
    if (unit != UNIT_AUTO || !example || unusual <= usual)
        return WID_OK;
    return FIELD_FAIL(source, example->row, error,
                      "most durations are too %s to be in milliseconds; set the option "
                      "`duration_unit` to s, ms or us",
                      example->duration < USUAL_LEAST ? "short" : "long");
}
