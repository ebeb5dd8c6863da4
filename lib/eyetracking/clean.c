#include "eyetracking/clean.h"

/* A trial starts astray if one of its first few fixations on the text goes back FAR_BACK words from
 * the first, or most of the way from a LEAP of so many words (ours). */
enum { MOST_STRAY = 4, FAR_BACK = 2, LEAP = 6 };

uint32_t count_stray(const fixation_row *rows, size_t count, area_list words) {
    uint32_t stray = 0, seen = 0;
    int32_t previous = 0, restart = 0; /* a fixation on this word or before it begins anew */
    for (uint32_t i = 0; i < count && seen <= MOST_STRAY; i++) {
        int32_t word = area_at(words, rows[i].position, -1);
        if (word < 0 || word == words.count)
            continue;
        if (seen++ == 0) {
            restart = word - FAR_BACK;
        } else if (word - previous >= LEAP) {
            restart = (previous + word) / 2;
        } else if (word <= restart) {
            stray = i;
            restart = word - 1;
        }
        previous = word;
    }
    return stray;
}

/* NULL unless `other` is in the same trial. */
static fixation_row *neighbour(const fixation_row *of, fixation_row *other) {
    return other && other->trial == of->trial ? other : NULL;
}

/* INFINITY if the two cannot be merged. */
static double distance_between(const fixation_row *earlier, const fixation_row *later) {
    if (!earlier || !later || earlier->position == NO_POSITION || later->position == NO_POSITION ||
        earlier->line != later->line || isnan(earlier->duration + later->duration) ||
        (earlier->blinks & BLINK_AFTER) || (later->blinks & BLINK_BEFORE))
        return INFINITY;
    return fabs((double)later->position - earlier->position);
}

/* Gives a fixation's time to the nearer neighbour, or to the longer if they are equally near. */
static bool merge(const fixation_row *brief, fixation_row *before, fixation_row *after,
                  double within) {
    double back = distance_between(before, brief), on = distance_between(brief, after);
    if (MIN(back, on) > within)
        return false;
    bool to_earlier = back == on ? before->duration >= after->duration : back < on;
    (to_earlier ? before : after)->duration += brief->duration;
    return true;
}

/* The step that now joins the neighbours crosses any blink that was beside the removed fixation. */
static void pass_on_blinks(const fixation_row *removed, fixation_row *before, fixation_row *after) {
    if (before && (removed->blinks & BLINK_BEFORE))
        before->blinks |= BLINK_AFTER;
    if (after && (removed->blinks & BLINK_AFTER))
        after->blinks |= BLINK_BEFORE;
}

static void remove_fixations(fixation_list *list, cleaning_step step, double within,
                             cleaning_log *log) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const fixation_row *next = &list->items[i];
        fixation_row *before = neighbour(next, kept > 0 ? &list->items[kept - 1] : NULL);
        fixation_row *after = neighbour(next, i + 1 < list->count ? &list->items[i + 1] : NULL);
        bool goes = step == CLEANING_NO_LINE ? next->discarded : next->duration < log->limits[step];
        if (goes && (step != CLEANING_MERGED || merge(next, before, after, within)))
            pass_on_blinks(next, before, after);
        else
            list->items[kept++] = *next;
    }
    cleaning_count(log, step, list->count - kept, list->count);
    list->count = kept;
}

/* Removing such a fixation would make its word look skipped, or its gaze look short. */
static void drop_durations(fixation_list *list, cleaning_step step, cleaning_log *log) {
    for (fixation_row *next = list->items; next < list->items + list->count; next++) {
        bool dropped = step == CLEANING_LONG ? next->duration > log->limits[step]
                                             : next->blinks && !isnan(next->duration);
        next->duration = dropped ? NAN : next->duration;
        cleaning_count(log, step, dropped, 1);
    }
}

static wid_status check_options(const wid_options *options, scanpath_kind kind, wid_error **error) {
    static const option_id TIMED[] = {OPTION_MERGE_SHORTER_THAN, OPTION_SHORTEST_FIXATION,
                                      OPTION_LONGEST_FIXATION};
    for (size_t i = 0; i < COUNT_OF(TIMED); i++)
        if (option_is_set(options, TIMED[i]) && !kind.timed)
            return FAIL(error, WID_ERROR_INPUT, "the option `%s` needs a column of durations",
                        option_name(TIMED[i]));
    bool merges = option_is_set(options, OPTION_MERGE_SHORTER_THAN);
    if (!merges && option_is_set(options, OPTION_MERGE_WITHIN))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `merge_within` goes with the option `merge_shorter_than`");
    if (merges && kind.approximate)
        return FAIL(error, WID_ERROR_INPUT,
                    "the option `merge_shorter_than` needs each fixation's letter, which its "
                    "interest area does not tell");
    return WID_OK;
}

wid_status clean_fixations(fixation_list *list, bool has_lines, const wid_options *options,
                           wid_scanpaths *paths, wid_error **error) {
    TRY(check_options(options, paths->kind, error));
    cleaning_log *log = &paths->cleaning;
    if (has_lines)
        remove_fixations(list, CLEANING_NO_LINE, 0, log);
    for (size_t i = 0; paths->kind.timed && i < list->count; i++)
        cleaning_count(log, CLEANING_NO_DURATION, isnan(list->items[i].duration) != 0, 1);
    log->limits[CLEANING_MERGED] = option_real_or(options, OPTION_MERGE_SHORTER_THAN, 0);
    log->limits[CLEANING_SHORT] = option_real_or(options, OPTION_SHORTEST_FIXATION, 0);
    log->limits[CLEANING_LONG] = option_real_or(options, OPTION_LONGEST_FIXATION, 0);
    double within = (double)option_integer(options, OPTION_MERGE_WITHIN);
    for (cleaning_step step = CLEANING_MERGED; step <= CLEANING_SHORT; step++)
        if (log->limits[step] > 0)
            remove_fixations(list, step, within, log);
    if (log->limits[CLEANING_LONG] > 0)
        drop_durations(list, CLEANING_LONG, log);
    if (option_flag(options, OPTION_DROP_BLINKS))
        drop_durations(list, CLEANING_BLINK, log);
    if (list->count == 0)
        return FAIL(error, WID_ERROR_INPUT,
                    "every fixation is too short, or is assigned to no line");
    return WID_OK;
}
