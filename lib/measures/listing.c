#include "measures/listing.h"

#include "measures/estimate.h"

#include <math.h>

static int64_t integer_or_missing(double value) {
    return isnan(value) ? MISSING_INTEGER : (int64_t)value;
}

typedef struct {
    int64_t *number, *position, *word_index, *letter, *saccade_in;
    column *word;
    double *duration;
} fixation_columns;

static void put_fixation(const view *of, fixation_columns to, size_t row, uint32_t fixation) {
    const analysis *current = &of->current;
    int32_t position = current->path->positions[fixation], word = current->fixated.items[fixation];
    to.number[row] = fixation;
    to.position[row] = position == NO_POSITION ? MISSING_INTEGER : position;
    to.saccade_in[row] = analysis_is_saccade(current, fixation)
                             ? (int64_t)analysis_step(current, fixation)
                             : MISSING_INTEGER;
    if (to.duration)
        to.duration[row] = current->path->durations[fixation];
    to.word_index[row] = to.letter[row] = MISSING_INTEGER;
    if (!analysis_on_text(current, fixation))
        return;
    size_t token = scanpaths_first_token(of->paths, current->path->passage) + (size_t)word;
    to.word_index[row] = word;
    to.letter[row] = position - current->areas.items[word].first + 1;
    to.word->codes[row] = (int32_t)of->paths->text->tokens[token];
}

static wid_status add_fixations(view *of, wid_table *table, wid_error **error) {
    fixation_columns to;
    to.number = table_add_integers(table, "fixation");
    to.position = table_add_integers(table, "position");
    to.duration = of->paths->kind.timed ? table_add_reals(table, "duration") : NULL;
    to.word_index = table_add_integers(table, "word_index");
    to.word = table_add_text(table, "word", &of->paths->text->types);
    to.letter = table_add_integers(table, "letter");
    to.saccade_in = table_add_integers(table, "saccade_in");
    TRY(table_check(table, error));
    for (size_t index = 0, row = 0; index < of->paths->trial_count; index++) {
        TRY(view_analyse(of, index, error));
        for (uint32_t fixation = 0; fixation < of->current.path->fixation_count; fixation++)
            put_fixation(of, to, row++, fixation);
    }
    return WID_OK;
}

/* Columns that do not apply are NULL. */
typedef struct {
    int64_t *index, *position, *length;
    column *word, *identified;
    uint8_t *excluded, *unknown, *reached;
    double *zipf, *surprisal, *confidence, *zipf_by_type;
    void *measures[WORD_MEASURES];
} word_columns;

static void *add_measure(wid_table *table, measure which) {
    if (measure_is_rate(which))
        return table_add_flags(table, measure_name(which));
    if (measure_is_duration(which))
        return table_add_reals(table, measure_name(which));
    return table_add_integers(table, measure_name(which));
}

static void put_measure(void *cells, measure which, size_t row, double value) {
    if (measure_is_rate(which))
        ((uint8_t *)cells)[row] = isnan(value) ? MISSING_FLAG : (uint8_t)value;
    else if (measure_is_duration(which))
        ((double *)cells)[row] = value;
    else
        ((int64_t *)cells)[row] = integer_or_missing(value);
}

static wid_status add_word_columns(view *of, wid_table *table, word_columns *to,
                                   wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    to->index = table_add_integers(table, "word_index");
    to->word = table_add_text(table, "word", &paths->text->types);
    to->position = table_add_integers(table, "position");
    to->length = table_add_integers(table, "length");
    to->excluded = paths->excluded ? table_add_flags(table, "excluded") : NULL;
    if (paths->model) {
        TRY(view_need_surprisals(of, error));
        TRY(view_zipf_values(of, &to->zipf_by_type, error));
        to->unknown = table_add_flags(table, "unknown");
        to->zipf = table_add_reals(table, "zipf");
        to->surprisal = table_add_reals(table, "surprisal");
    }
    to->reached = table_add_flags(table, "reached");
    for (measure which = 0; which < WORD_MEASURES; which++)
        if (which != MEASURE_CORRECT || paths->kind.identifies)
            to->measures[which] = add_measure(table, which);
    if (paths->kind.identifies) {
        to->identified = table_add_text(table, "identified", &paths->text->types);
        to->confidence = table_add_reals(table, "confidence");
    }
    return table_check(table, error);
}

static void put_word(const view *of, const word_columns *to, size_t row, int32_t word) {
    const wid_scanpaths *paths = of->paths;
    size_t token = scanpaths_first_token(paths, of->current.path->passage) + (size_t)word;
    uint32_t type = paths->text->tokens[token];
    to->index[row] = word;
    to->word->codes[row] = (int32_t)type;
    to->position[row] = of->current.areas.items[word].first;
    to->length[row] = of->current.areas.items[word].letters;
    if (to->excluded)
        to->excluded[row] = paths->excluded[token];
    if (to->unknown) {
        to->zipf[row] = to->zipf_by_type[type];
        to->unknown[row] = isnan(to->zipf[row]) != 0;
        to->surprisal[row] = of->surprisals[token];
    }
    to->reached[row] = analysis_reached(&of->current, word);
    double values[WORD_MEASURES];
    scanpaths_measure(paths, &of->current, word, values);
    for (measure which = 0; which < WORD_MEASURES; which++)
        if (to->measures[which])
            put_measure(to->measures[which], which, row, values[which]);
}

static wid_status put_identifications(const analysis *current, const word_columns *to,
                                      size_t first_row, wid_error **error) {
    const trial *path = current->path;
    for (size_t word = 0, row = first_row; word < (size_t)current->areas.count; word++, row++) {
        to->confidence[row] = path->confidences ? path->confidences[word] : 1;
        if (!path->correct || path->correct[word])
            to->identified->codes[row] = to->word->codes[row];
    }
    for (uint32_t i = 0; i < path->misreading_count; i++)
        TRY(column_set_text(to->identified, first_row + path->misreadings[i].word,
                            slice_of(path->misreadings[i].spelling), error));
    return WID_OK;
}

static wid_status add_words(view *of, wid_table *table, wid_error **error) {
    word_columns to = {0};
    TRY(add_word_columns(of, table, &to, error));
    for (size_t index = 0, row = 0; index < of->paths->trial_count; index++) {
        TRY(view_analyse(of, index, error));
        for (int32_t word = 0; word < of->current.areas.count; word++)
            put_word(of, &to, row + (size_t)word, word);
        if (to.identified)
            TRY(put_identifications(&of->current, &to, row, error));
        row += (size_t)of->current.areas.count;
    }
    return WID_OK;
}

typedef struct {
    listing_kind kind;
    view_filler extend;
    void *subject;
} listing;

static size_t rows_of(const wid_scanpaths *paths, listing_kind kind, size_t index) {
    const trial *path = &paths->trials[index];
    return kind == LISTING_FIXATIONS ? path->fixation_count
                                     : (size_t)scanpaths_areas(paths, path->passage).count;
}

static wid_status fill_listing(view *of, void *subject, wid_table *table, wid_error **error) {
    const listing *job = subject;
    size_t *sources = ARENA_RAW(&of->pool, size_t, table->rows);
    TRY_ALLOC(sources, error);
    for (size_t index = 0, row = 0; index < of->paths->trial_count; index++)
        for (size_t left = rows_of(of->paths, job->kind, index); left > 0; left--)
            sources[row++] = index;
    TRY(view_add_trial_columns(of, table, sources, error));
    size_t place = table->columns.count;
    TRY((job->kind == LISTING_WORDS ? add_words : add_fixations)(of, table, error));
    if (job->extend)
        TRY(job->extend(of, job->subject, table, error));
    return view_insert_labels(of, table, place, sources, error);
}

wid_status listing_build(view *of, listing_kind kind, view_filler extend, void *subject,
                         wid_table **table, wid_error **error) {
    size_t rows = 0;
    for (size_t index = 0; index < of->paths->trial_count; index++)
        rows += rows_of(of->paths, kind, index);
    return view_build(of, rows, fill_listing, &(listing){kind, extend, subject}, table, error);
}
