/* The count of all that was left out of people's data. */
#ifndef MEASURES_CLEANING_H
#define MEASURES_CLEANING_H

#include "table/table.h"

/* In the order in which they are taken. */
typedef enum {
    CLEANING_WHERE,
    CLEANING_NO_PASSAGE,
    CLEANING_NO_SUBJECT,
    CLEANING_OTHER_EYE,
    CLEANING_NO_FIXATION,
    CLEANING_NO_LINE,
    CLEANING_NO_DURATION,
    CLEANING_MERGED,
    CLEANING_SHORT,
    CLEANING_LONG,
    CLEANING_BLINK,
    CLEANING_OFF_TEXT,
    CLEANING_STRAY,
    CLEANING_EMPTY_TRIAL,
    CLEANING_BLINK_STEP,
    CLEANING_FIRST_PASS,
    CLEANING_SHARED_AREA,
    CLEANING_EXCLUDED,
    CLEANING_STEPS
} cleaning_step;

/* A step that was not taken has a total of 0. */
typedef struct {
    size_t counts[CLEANING_STEPS], totals[CLEANING_STEPS];
    double limits[CLEANING_STEPS]; /* in ms; 0 if it has none */
} cleaning_log;

static inline void cleaning_count(cleaning_log *log, cleaning_step step, size_t count,
                                  size_t total) {
    log->counts[step] += count;
    log->totals[step] += total;
}

/* Adds a note for each step that changed some fixation. */
wid_status cleaning_add_notes(const cleaning_log *log, note_list *notes, wid_error **error);

wid_status cleaning_table(const cleaning_log *log, const note_list *notes, wid_table **table,
                          wid_error **error);

#endif
