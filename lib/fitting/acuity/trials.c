#include "fitting/acuity/trials.h"

#include "table/sheet.h"

void wid_trials_free(wid_trials *trials) {
    if (!release(trials))
        return;
    for (size_t i = 0; i < trials->parts.count; i++)
        stimulus_lexicon_free(&trials->parts.items[i]);
    memory_free(trials->parts.items);
    memory_free(trials->rows.items);
    string_set_free(&trials->subjects);
    string_set_free(&trials->groups);
    notes_free(&trials->notes);
    memory_free(trials);
}

wid_status trials_add_part(wid_trials *trials, const wid_lexicon *lexicon,
                           const string_set *stimuli, uint32_t *ids, wid_error **error) {
    TRY_PUSH(trials->parts, (stimulus_lexicon){0}, error);
    return stimulus_lexicon_build(&trials->parts.items[trials->parts.count - 1], lexicon, stimuli,
                                  ids, &trials->notes, error);
}

static wid_status hand_over(wid_trials *made, wid_status status, wid_trials **trials) {
    if (status == WID_OK)
        *trials = made;
    else
        wid_trials_free(made);
    return status;
}

wid_status trials_from_table(trials_source source, const wid_options *options, wid_trials **trials,
                             wid_error **error) {
    wid_trials *made = NEW(wid_trials, 1);
    TRY_ALLOC(made, error);
    return hand_over(made, trials_read(made, source, options, error), trials);
}

/* Of the rows that `where` leaves, those that are for both of two lexicons, which may be one and
 * the same. */
static wid_status rows_for(const wid_table *table, const wid_options *options, size_t first,
                           size_t second, wid_table **rows, wid_error **error) {
    wid_options *both = NULL;
    TRY(wid_options_new(&both, error));
    const char *name = option_name(OPTION_LEXICON_FOR);
    wid_status status =
        wid_options_set(both, name, option_item(options, OPTION_LEXICON_FOR, first), error);
    if (status == WID_OK && second != first)
        status =
            wid_options_set(both, name, option_item(options, OPTION_LEXICON_FOR, second), error);
    wid_table *chosen = NULL;
    if (status == WID_OK)
        status = sheet_select(table, options, &chosen, error);
    if (status == WID_OK)
        status = sheet_filter(chosen, (row_filter){OPTION_LEXICON_FOR, true}, both, rows, error);
    wid_table_free(chosen);
    wid_options_free(both);
    return status;
}

/* A trial that is for two lexicons would count twice. */
static wid_status refuse_overlap(const wid_table *const *tables, size_t part,
                                 const wid_options *options, wid_error **error) {
    for (size_t earlier = 0; earlier < part; earlier++) {
        if (tables[earlier] != tables[part])
            continue;
        wid_table *shared = NULL;
        wid_status status = rows_for(tables[part], options, earlier, part, &shared, NULL);
        wid_table_free(shared);
        if (status == WID_ERROR_MEMORY)
            return OUT_OF_MEMORY(error);
        if (status == WID_OK)
            return FAIL(error, WID_ERROR_ARGUMENT,
                        "some trials meet both \"%s\" and \"%s\" of the option `lexicon_for`, but "
                        "a trial has one lexicon",
                        option_item(options, OPTION_LEXICON_FOR, earlier),
                        option_item(options, OPTION_LEXICON_FOR, part));
    }
    return WID_OK;
}

static wid_status read_part(wid_trials *trials, trials_source source, const wid_options *options,
                            wid_error **error) {
    size_t part = trials->parts.count;
    if (!option_item(options, OPTION_LEXICON_FOR, part))
        return trials_read(trials, source, options, error);
    wid_table *rows = NULL;
    TRY(rows_for(source.table, options, part, part, &rows, error));
    source.table = rows;
    wid_status status = trials_read(trials, source, options, error);
    wid_table_free(rows);
    return status;
}

wid_status wid_trials_new(const wid_table *const *tables, const wid_lexicon *const *lexicons,
                          int64_t count, const wid_table *items, const wid_options *options,
                          wid_trials **trials, wid_error **error) {
    REQUIRE(tables && lexicons && count > 0 && trials, error);
    for (int64_t i = 0; i < count; i++)
        REQUIRE(tables[i] && lexicons[i], error);
    size_t conditions = 0;
    while (option_item(options, OPTION_LEXICON_FOR, conditions))
        conditions++;
    if (conditions != (size_t)count && (conditions || (count > 1 && tables[0] == tables[1])))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "each of the %lld lexicons needs its own table of trials, or its own value of "
                    "the option `lexicon_for`",
                    (long long)count);
    for (size_t part = 0; part < conditions; part++)
        TRY(refuse_overlap(tables, part, options, error));
    wid_trials *made = NEW(wid_trials, 1);
    TRY_ALLOC(made, error);
    wid_status status = WID_OK;
    for (int64_t i = 0; i < count && status == WID_OK; i++) {
        trials_source source = {tables[i], items, lexicons[i], false};
        status = read_part(made, source, options, error);
    }
    return hand_over(made, status, trials);
}

static wid_status set_word(column *words, size_t row, const wid_lexicon *lexicon, uint32_t word,
                           wid_error **error) {
    if (!words || word == NOT_FOUND)
        return WID_OK;
    return column_set_text(words, row, string_set_get(&lexicon->spellings, word), error);
}

wid_status trials_fill_table(const void *data, wid_table *table, wid_error **error) {
    const wid_trials *trials = data;
    const trial *rows = trials->rows.items;
    column *groups = trials->groups.count ? table_add_text(table, "group", &trials->groups) : NULL;
    int64_t *parts = trials->parts.count > 1 ? table_add_integers(table, "lexicon") : NULL;
    column *subjects =
        trials->has_subjects ? table_add_text(table, "subject", &trials->subjects) : NULL;
    column *words = table_add_text(table, "word", NULL);
    double *fixations = table_add_reals(table, "fixation");
    double *exposures = trials->has_exposures ? table_add_reals(table, "exposure") : NULL;
    column *responses = trials->has_responses ? table_add_text(table, "response", NULL) : NULL;
    uint8_t *correct = table_add_flags(table, "correct");
    TRY(table_check(table, error));
    for (size_t i = 0; i < table->rows; i++) {
        if (groups)
            groups->codes[i] = (int32_t)rows[i].group;
        if (parts)
            parts[i] = rows[i].part;
        if (subjects)
            subjects->codes[i] = (int32_t)rows[i].subject;
        if (exposures)
            exposures[i] = rows[i].exposure;
        fixations[i] = rows[i].fixation;
        correct[i] = rows[i].correct;
        TRY(set_word(words, i, trial_lexicon(trials, &rows[i]), rows[i].word, error));
        TRY(set_word(responses, i, trial_lexicon(trials, &rows[i]), rows[i].response, error));
    }
    return notes_extend(&table->notes, &trials->notes, error);
}

wid_status wid_trials_table(const wid_trials *trials, const char *name, wid_table **table,
                            wid_error **error) {
    REQUIRE(trials && name && table, error);
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    return table_build(trials->rows.count, trials_fill_table, trials, table, error);
}
