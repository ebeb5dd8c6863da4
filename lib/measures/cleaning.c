#include "measures/cleaning.h"

#include "table/rows.h"

#include <math.h>

static const struct {
    const char *name, *unit, *description;
    bool is_noted; /* false if it has a note already, or applies to nearly all data */
} STEPS[CLEANING_STEPS] = {
    [CLEANING_WHERE] = {"where", "rows", "that fail a condition were left out", false},
    [CLEANING_NO_PASSAGE] = {"no_passage", "rows", "with no passage of the text were left out",
                             false},
    [CLEANING_NO_SUBJECT] = {"no_subject", "rows", "with no subject were left out", true},
    [CLEANING_OTHER_EYE] = {"other_eye", "rows", "of the other eye were left out", true},
    [CLEANING_NO_FIXATION] = {"no_fixation", "rows",
                              "that stand for a trial with no fixation were left out", true},
    [CLEANING_NO_LINE] = {"no_line", "fixations", "that were assigned to no line were left out",
                          true},
    [CLEANING_NO_DURATION] = {"no_duration", "fixations",
                              "that came without a duration are in no time", true},
    [CLEANING_MERGED] = {"merged", "fixations", "that were short were merged into a neighbour",
                         true},
    [CLEANING_SHORT] = {"too_short", "fixations", "that were too short were left out", true},
    [CLEANING_LONG] = {"too_long", "fixations", "that were too long lost their duration", true},
    [CLEANING_BLINK] = {"at_blink", "fixations", "next to a blink lost their duration", true},
    [CLEANING_OFF_TEXT] = {"off_text", "fixations", "off the text count for no word", true},
    [CLEANING_STRAY] = {"stray", "fixations", "made before reading began start no first pass",
                        true},
    [CLEANING_EMPTY_TRIAL] = {"empty_trial", "trials", "with no fixation left were left out", true},
    [CLEANING_BLINK_STEP] = {"across_blink", "steps", "across a blink do not count", false},
    [CLEANING_FIRST_PASS] = {"invalid_first_pass", "first passes",
                             "that lack a valid step in or out have no durations", false},
    [CLEANING_SHARED_AREA] = {"shared_area", "words",
                              "that share an interest area have no measures", true},
    [CLEANING_EXCLUDED] = {"excluded", "words", "at an edge or at punctuation are in no mean",
                           false},
};

wid_status cleaning_add_notes(const cleaning_log *log, note_list *notes, wid_error **error) {
    for (cleaning_step step = 0; step < CLEANING_STEPS; step++)
        if (STEPS[step].is_noted)
            TRY(notes_count(notes, log->counts[step], error, "%s %s", STEPS[step].unit,
                            STEPS[step].description));
    return WID_OK;
}

typedef struct {
    const cleaning_log *log;
    const note_list *notes;
} cleaning_report;

static wid_status list_steps(const void *data, row_list *rows, wid_error **error) {
    const cleaning_report *report = data;
    const cleaning_log *log = report->log;
    for (cleaning_step step = 0; step < CLEANING_STEPS; step++)
        if (log->totals[step] > 0)
            TRY_ROW(rows, error, WORDS(STEPS[step].name),
                    NUMBER(log->limits[step] > 0 ? log->limits[step] : NAN),
                    NUMBER(log->counts[step]), NUMBER(log->totals[step]),
                    NUMBER(100.0 * (double)log->counts[step] / (double)log->totals[step]),
                    WORDS(STEPS[step].unit), WORDS(STEPS[step].description));
    return notes_extend(&rows->notes, report->notes, error);
}

wid_status cleaning_table(const cleaning_log *log, const note_list *notes, wid_table **table,
                          wid_error **error) {
    static const row_column COLUMNS[] = {TEXT_COLUMN("step"),       REAL_COLUMN("limit"),
                                         INTEGER_COLUMN("count"),   INTEGER_COLUMN("out_of"),
                                         REAL_COLUMN("percent"),    TEXT_COLUMN("unit"),
                                         TEXT_COLUMN("description")};
    return rows_build(COLUMNS, COUNT_OF(COLUMNS), list_steps, &(cleaning_report){log, notes}, table,
                      error);
}
