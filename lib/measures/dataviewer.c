#include "measures/dataviewer.h"

#include <string.h>

typedef struct {
    const char *ours, *theirs;
    bool is_index; /* theirs counts from 1 */
} synonym;

static const synonym FOR_WORDS[] = {
    {"subject", "RECORDING_SESSION_LABEL", false},
    {"word_index", "IA_ID", true},
    {"word", "IA_LABEL", false},
    {"skipped", "IA_SKIP", false},
    {"first_pass_fixations", "IA_FIRST_RUN_FIXATION_COUNT", false},
    {"fixation_count", "IA_FIXATION_COUNT", false},
    {"regression_out", "IA_REGRESSION_OUT", false},
    {"regressions_in", "IA_REGRESSION_IN_COUNT", false},
    {"first_fixation_duration", "IA_FIRST_FIXATION_DURATION", false},
    {"gaze_duration", "IA_FIRST_RUN_DWELL_TIME", false},
    {"go_past_time", "IA_REGRESSION_PATH_DURATION", false},
    {"total_time", "IA_DWELL_TIME", false},
    {0},
};

static const synonym FOR_FIXATIONS[] = {
    {"subject", "RECORDING_SESSION_LABEL", false},
    {"fixation", "CURRENT_FIX_INDEX", true},
    {"duration", "CURRENT_FIX_DURATION", false},
    {"word_index", "CURRENT_FIX_INTEREST_AREA_ID", true},
    {"word", "CURRENT_FIX_INTEREST_AREA_LABEL", false},
    {0},
};

static wid_status rename_column(wid_table *table, synonym names, wid_error **error) {
    int64_t index = wid_table_find_column(table, names.ours);
    if (index < 0 || wid_table_find_column(table, names.theirs) >= 0)
        return WID_OK;
    column *renamed = table->columns.items[index];
    char *name = memory_copy(names.theirs, strlen(names.theirs) + 1, 1);
    TRY_ALLOC(name, error);
    memory_free(renamed->name);
    renamed->name = name;
    for (size_t row = 0; names.is_index && row < table->rows; row++)
        renamed->integers[row] += renamed->integers[row] != MISSING_INTEGER;
    return WID_OK;
}

static bool has(const wid_table *table, const char *name) {
    return wid_table_find_column(table, name) >= 0;
}

wid_status dataviewer_rename(wid_table *table, wid_error **error) {
    bool of_words = has(table, "reached") && has(table, "gaze_duration");
    if (!of_words && !(has(table, "fixation") && has(table, "saccade_in")))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `column_names` applies only to the tables `words` and `fixations`");
    for (const synonym *names = of_words ? FOR_WORDS : FOR_FIXATIONS; names->ours; names++)
        TRY(rename_column(table, *names, error));
    return WID_OK;
}
