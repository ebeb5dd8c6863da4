/* From a user's table to trials. */
#include "fitting/acuity/trials.h"

#include "base/number.h"
#include "table/numeral.h"
#include "table/roles.h"
#include "table/sheet.h"

#include <math.h>

typedef struct {
    wid_trials *trials;
    trials_source source;
    const wid_options *options;
    wid_table *chosen, *table, *items;
    field word, fixation, correct, response, subject, exposure, group;
    size_t first_row; /* among the trials */
    size_t not_trials, without_outcome, disagreeing;
    size_t scored;          /* trials that have a value in the column `correct` */
    size_t typed, answered; /* responses that are not blank, and that are words of the lexicon */
    buffer spelling;
    string_set codes, item_words, stimuli, responses;
    ARRAY(uint32_t) word_of_code;
    uint32_t *ids;
} reader;

static const field_spec STIMULUS = {"word stimulus target", OPTION_STIMULUS_COLUMN, false};
static const field_spec ITEM = {"item item_id item_code", OPTION_ITEM_COLUMN, false};

/* A column with our own name is taken before any with another usual name. */
static wid_status find(const reader *in, const wid_table *table, field_spec spec, field *found,
                       wid_error **error) {
    char ours[32] = {0};
    for (size_t i = 0; spec.names[i] > ' '; i++)
        ours[i] = spec.names[i];
    TRY(field_find(table, (field_spec){ours, spec.option, true}, in->options, found, error));
    return found->cells ? WID_OK : field_find(table, spec, in->options, found, error);
}

static wid_status find_words(reader *in, wid_error **error) {
    if (in->source.is_design) {
        field_spec list = {WORD_HEADERS " stimulus target", OPTION_STIMULUS_COLUMN, false};
        return field_find_list(in->chosen, list, in->options, &in->table, &in->word, error);
    }
    in->table = retain(in->chosen);
    return find(in, in->table, in->source.items ? ITEM : STIMULUS, &in->word, error);
}

static wid_status find_outcomes(reader *in, wid_error **error) {
    field_spec response = {"response answer", OPTION_RESPONSE_COLUMN, true};
    TRY(find(in, in->table, response, &in->response, error));
    field_spec correct = {"correct corr accuracy", OPTION_CORRECT_COLUMN,
                          in->response.cells != NULL};
    TRY(find(in, in->table, correct, &in->correct, error));
    if (!option_is_set(in->options, OPTION_PER))
        return WID_OK;
    return field_find(in->table, (field_spec){"group", OPTION_PER, false}, in->options, &in->group,
                      error);
}

/* Several files without a column of participants are taken as a file for each. */
static wid_status find_columns(reader *in, wid_error **error) {
    TRY(find_words(in, error));
    field_spec fixation = {"fixation fixation_position viewing_position position",
                           OPTION_FIXATION_COLUMN, in->source.is_design};
    field_spec subject = {SUBJECT_HEADERS, OPTION_SUBJECT_COLUMN, true};
    field_spec exposure = {"exposure", OPTION_EXPOSURE_COLUMN, true};
    TRY(find(in, in->table, fixation, &in->fixation, error));
    TRY(find(in, in->table, exposure, &in->exposure, error));
    TRY(find(in, in->table, subject, &in->subject, error));
    roles_take_files_as_subjects(&in->subject);
    return in->source.is_design ? WID_OK : find_outcomes(in, error);
}

/* Leaves the word in `spelling`. */
static wid_status read_word(reader *in, field source, size_t row, bool *is_word,
                            wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    wid_status status = word_normalise(field_text(source, row, scratch), in->source.lexicon->rules,
                                       &in->spelling, is_word, error);
    return sheet_context(source.table, row, status, error);
}

static slice spelling_of(const reader *in) {
    return buffer_text(&in->spelling);
}

static wid_status add_stimulus(reader *in, field source, size_t row, string_set *set, uint32_t *id,
                               wid_error **error) {
    bool is_word = false;
    TRY(read_word(in, source, row, &is_word, error));
    if (!is_word)
        return FIELD_FAIL(source, row, error, "expected one word");
    size_t letters = letter_count(spelling_of(in));
    if (letters > LONGEST_STIMULUS) {
        error_set(error, WID_ERROR_LIMIT, "a stimulus can have at most %d letters, not %zu",
                  LONGEST_STIMULUS, letters);
        return sheet_context(source.table, row, WID_ERROR_LIMIT, error);
    }
    return string_set_add(set, spelling_of(in), id, error);
}

static wid_status read_items(reader *in, wid_error **error) {
    field codes, words;
    TRY(sheet_select(in->source.items, NULL, &in->items, error));
    TRY(find(in, in->items, ITEM, &codes, error));
    TRY(find(in, in->items, STIMULUS, &words, error));
    TRY(roles_note(in->items, in->options, &in->trials->notes, error));
    for (size_t row = 0; row < in->items->rows; row++) {
        char scratch[NUMBER_TEXT_SIZE];
        uint32_t code = 0, word = 0;
        if (field_is_blank(codes, row))
            continue;
        TRY(string_set_add(&in->codes, field_key(codes, row, scratch), &code, error));
        TRY(add_stimulus(in, words, row, &in->item_words, &word, error));
        if (code == in->word_of_code.count)
            TRY_PUSH(in->word_of_code, word, error);
        if (in->word_of_code.items[code] != word)
            return FIELD_FAIL(codes, row, error, "an earlier row gives this item another word");
    }
    return WID_OK;
}

/* The word that the table of items gives to the code in a cell, or else nothing. */
static slice word_of_item(const reader *in, field source, size_t row) {
    char scratch[NUMBER_TEXT_SIZE];
    uint32_t code = string_set_find(&in->codes, field_key(source, row, scratch));
    if (code >= in->word_of_code.count)
        return slice_of("");
    return string_set_get(&in->item_words, in->word_of_code.items[code]);
}

static wid_status read_stimulus(reader *in, size_t row, uint32_t *id, wid_error **error) {
    if (!in->source.items)
        return add_stimulus(in, in->word, row, &in->stimuli, id, error);
    slice word = word_of_item(in, in->word, row);
    if (word.size == 0)
        return FIELD_FAIL(in->word, row, error, "the table of items has no such item");
    return string_set_add(&in->stimuli, word, id, error);
}

static wid_status read_fixation(const reader *in, size_t row, trial *read, wid_error **error) {
    int64_t first = option_integer(in->options, OPTION_FIRST_POSITION);
    double typed = 0, length = (double)letter_count(string_set_get(&in->stimuli, read->word));
    TRY(field_real(in->fixation, row, &typed, error));
    read->fixation = typed + (double)(1 - first);
    double outside = fmax(1 - read->fixation, read->fixation - length);
    bool allowed = option_flag(in->options, OPTION_ALLOW_OUTSIDE);
    if (typed == 0 && !option_is_set(in->options, OPTION_FIRST_POSITION))
        return FIELD_FAIL(in->fixation, row, error,
                          "positions count from 1; if 0 is the first letter, set the option "
                          "`first_position` to 0");
    if (outside <= (allowed ? FARTHEST_OUTSIDE : 0.5))
        return WID_OK;
    return FIELD_FAIL(in->fixation, row, error, "the word's letters are %d to %d, and %s",
                      (int)first, (int)first + (int)length - 1,
                      allowed ? "this is too far outside them"
                              : "a fixation outside them needs the option `allow_outside`");
}

static wid_status read_exposure(const reader *in, size_t row, trial *read, wid_error **error) {
    TRY(field_real(in->exposure, row, &read->exposure, error));
    if (read->exposure < 1e-9 || read->exposure > 1e9)
        return FIELD_FAIL(in->exposure, row, error, "expected an exposure above 0, up to 1e9");
    return WID_OK;
}

/* A response is an item's code or a word. `word` is empty if it is neither. */
static wid_status read_response(reader *in, size_t row, slice *word, wid_error **error) {
    *word = word_of_item(in, in->response, row);
    if (word->size > 0 || !in->response.cells)
        return WID_OK;
    bool is_word = false;
    TRY(read_word(in, in->response, row, &is_word, error));
    if (is_word)
        *word = spelling_of(in);
    return WID_OK;
}

/* Unlike field_is_blank, this knows signs such as `undefined` in a column that has nothing else. */
static bool has_correct(const reader *in, size_t row) {
    char scratch[NUMBER_TEXT_SIZE];
    return !numeral_is_missing(field_text(in->correct, row, scratch));
}

/* Where both are given, `correct` decides: the experimenter may have forgiven an accent. */
static wid_status read_outcome(reader *in, size_t row, trial *read, wid_error **error) {
    slice answer;
    TRY(read_response(in, row, &answer, error));
    in->typed += !field_is_blank(in->response, row);
    if (answer.size > 0)
        TRY(string_set_add(&in->responses, answer, &read->response, error));
    bool matches = slice_equals(answer, string_set_get(&in->stimuli, read->word));
    read->correct = matches;
    if (has_correct(in, row)) {
        TRY(field_flag(in->correct, row, &read->correct, error));
        in->scored++;
    }
    in->disagreeing += in->response.cells && read->correct != matches;
    return WID_OK;
}

static wid_status read_name(field source, size_t row, string_set *names, uint32_t *id,
                            wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    slice name = field_label(source, row, scratch);
    if (!name.size)
        return FIELD_FAIL(source, row, error, "every trial needs a value here");
    return string_set_add(names, name, id, error);
}

/* Each table without a column of participants counts as one of them. */
static wid_status read_subject(reader *in, size_t row, trial *read, wid_error **error) {
    if (in->subject.cells)
        return read_name(in->subject, row, &in->trials->subjects, &read->subject, error);
    in->spelling.count = 0;
    TRY(buffer_format(&in->spelling, error, "table %zu", in->trials->parts.count + 1));
    return string_set_add(&in->trials->subjects, spelling_of(in), &read->subject, error);
}

static wid_status read_trial(reader *in, size_t row, wid_error **error) {
    trial read = {.part = (uint32_t)in->trials->parts.count, .response = NOT_FOUND};
    TRY(read_stimulus(in, row, &read.word, error));
    if (in->fixation.cells)
        TRY(read_fixation(in, row, &read, error));
    if (in->exposure.cells)
        TRY(read_exposure(in, row, &read, error));
    if (in->group.cells)
        TRY(read_name(in->group, row, &in->trials->groups, &read.group, error));
    TRY(read_outcome(in, row, &read, error));
    TRY(read_subject(in, row, &read, error));
    TRY_PUSH(in->trials->rows, read, error);
    return WID_OK;
}

static wid_status read_rows(reader *in, wid_error **error) {
    for (size_t row = 0; row < in->table->rows; row++) {
        if (row % 65536 == 0)
            TRY(options_progress(in->options, "reading trials", row, in->table->rows, error));
        if (field_is_blank(in->word, row) ||
            (in->fixation.cells && field_is_blank(in->fixation, row)))
            in->not_trials++;
        else if (in->correct.cells && !in->response.cells && !has_correct(in, row))
            in->without_outcome++;
        else
            TRY(read_trial(in, row, error));
    }
    if (in->trials->rows.count == in->first_row)
        return sheet_refuse(in->table, error, "there are no trials: no row has all that one needs");
    if (in->trials->rows.count > UINT32_MAX / 4)
        return FAIL(error, WID_ERROR_LIMIT, "there can be at most %u trials", UINT32_MAX / 4);
    return WID_OK;
}

/* Stimuli that are mostly unknown, or responses that are all unknown, are in the wrong column or
 * language, and would give a fit that looks like any other. */
static wid_status check_words(const reader *in, const stimulus_lexicon *part, wid_error **error) {
    size_t unknown = 0;
    for (uint32_t i = 0; i < in->stimuli.count; i++)
        unknown += part->unknown[in->ids[i]];
    if (option_flag(in->options, OPTION_ALLOW_UNKNOWN))
        return WID_OK;
    if (2 * unknown > in->stimuli.count)
        return FAIL(
            error, WID_ERROR_INPUT,
            "the lexicon lacks %zu of the %u stimuli; item codes need a table of items, and "
            "otherwise the option `allow_unknown` accepts this",
            unknown, in->stimuli.count);
    if (in->response.cells && !in->scored && in->typed && !in->answered)
        return FAIL(error, WID_ERROR_INPUT,
                    "no response in the column %s is a word of the lexicon; name the right column "
                    "with the option `response_column` or `correct_column`",
                    in->response.cells->name);
    return WID_OK;
}

static wid_status look_up_words(reader *in, wid_error **error) {
    wid_trials *trials = in->trials;
    TRY_ALLOC(in->ids = NEW(uint32_t, in->stimuli.count), error);
    TRY(trials_add_part(trials, in->source.lexicon, &in->stimuli, in->ids, error));
    const stimulus_lexicon *part = &trials->parts.items[trials->parts.count - 1];
    for (size_t i = in->first_row; i < trials->rows.count; i++) {
        trial *row = &trials->rows.items[i];
        row->word = in->ids[row->word];
        if (row->response != NOT_FOUND)
            row->response = string_set_find(&part->lexicon->spellings,
                                            string_set_get(&in->responses, row->response));
        in->answered += row->response != NOT_FOUND;
    }
    trials->has_known_responses |= in->answered > 0;
    return check_words(in, part, error);
}

static wid_status add_notes(const reader *in, wid_error **error) {
    note_list *notes = &in->trials->notes;
    TRY(notes_extend(notes, &in->table->notes, error));
    TRY(notes_count(notes, in->not_trials, error,
                    "rows left out as not trials, since they lack a word or a fixation"));
    const char *correct = in->correct.cells ? in->correct.cells->name : "";
    TRY(notes_count(notes, in->without_outcome, error,
                    "trials left out because the column %s is empty", correct));
    TRY(notes_count(notes, in->typed - MIN(in->answered, in->typed), error,
                    "responses that are no word of the lexicon"));
    return notes_count(notes, in->disagreeing, error,
                       "trials on which the column %s was followed, though the response says "
                       "otherwise",
                       correct);
}

static wid_status note_columns(const reader *in, wid_error **error) {
    wid_trials *trials = in->trials;
    if (in->first_row > 0 && trials->has_exposures != (in->exposure.cells != NULL))
        return FAIL(error, WID_ERROR_INPUT, "only some of the tables of trials have exposures");
    trials->has_subjects |= in->subject.cells != NULL;
    trials->has_fixations = in->fixation.cells != NULL;
    trials->has_exposures = in->exposure.cells != NULL;
    trials->has_responses |= in->response.cells != NULL;
    return WID_OK;
}

static wid_status read_table(reader *in, wid_error **error) {
    TRY(sheet_select(in->source.table, in->options, &in->chosen, error));
    if (in->source.items)
        TRY(read_items(in, error));
    TRY(find_columns(in, error));
    TRY(field_check_labels(in->subject, error));
    TRY(field_check_labels(in->group, error));
    TRY(roles_check(in->table, in->options, &in->trials->notes, error));
    TRY(note_columns(in, error));
    TRY(read_rows(in, error));
    TRY(look_up_words(in, error));
    return add_notes(in, error);
}

wid_status trials_read(wid_trials *trials, trials_source source, const wid_options *options,
                       wid_error **error) {
    reader in = {trials, source, options, .first_row = trials->rows.count};
    wid_status status = read_table(&in, error);
    wid_table_free(in.chosen);
    wid_table_free(in.table);
    wid_table_free(in.items);
    string_set_free(&in.codes);
    string_set_free(&in.item_words);
    string_set_free(&in.stimuli);
    string_set_free(&in.responses);
    memory_free(in.spelling.items);
    memory_free(in.word_of_code.items);
    memory_free(in.ids);
    return status;
}
