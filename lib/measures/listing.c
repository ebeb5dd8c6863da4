#include "measures/listing.h"

#include "context/surprisal.h"
#include "measures/dataviewer.h"
#include "measures/fixation_columns.h"
#include "measures/measure_columns.h"
#include "measures/regions.h"

#include <math.h>

/* Columns that do not apply are NULL. */
typedef struct {
    int64_t *index, *position, *length, *line;
    column *word, *identified;
    uint8_t *excluded, *unknown, *starts_line, *ends_line;
    double *zipf, *surprisal, *confidence, *zipf_by_type;
    column *sources;
    measure_columns measures;
} word_columns;

static wid_status add_word_columns(view *of, wid_table *table, word_columns *to,
                                   wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    to->index = table_add_integers(table, "word_index");
    to->word = table_add_text(table, "word", &paths->text->types);
    to->position = table_add_integers(table, "position");
    to->length = table_add_integers(table, "length");
    if (paths->lines) {
        to->line = table_add_integers(table, "line");
        to->starts_line = table_add_flags(table, "starts_line");
        to->ends_line = table_add_flags(table, "ends_line");
    }
    to->excluded = paths->excluded ? table_add_flags(table, "excluded") : NULL;
    if (paths->model) {
        TRY(view_need_surprisals(of, error));
        TRY(view_zipf_values(of, &to->zipf_by_type, error));
        to->unknown = table_add_flags(table, "unknown");
        to->zipf = table_add_reals(table, "zipf");
        to->surprisal = table_add_reals(table, "surprisal");
        to->sources = surprisal_add_sources(paths->text, table);
    }
    to->measures = measure_columns_add(paths, table);
    if (paths->kind.identifies) {
        to->identified = table_add_text(table, "identified", &paths->text->types);
        to->confidence = table_add_reals(table, "confidence");
    }
    return table_check(table, error);
}

static wid_status put_word(const view *of, const word_columns *to, size_t row, int32_t word,
                           wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    size_t token = scanpaths_first_token(paths, of->current.path->passage) + (size_t)word;
    uint32_t type = paths->text->tokens[token];
    to->index[row] = word;
    to->word->codes[row] = (int32_t)type;
    to->position[row] = of->current.areas.items[word].first;
    to->length[row] = of->current.areas.items[word].letters;
    if (to->line) {
        to->line[row] = paths->lines[token];
        to->starts_line[row] = word == 0 || paths->lines[token - 1] != paths->lines[token];
        to->ends_line[row] =
            word + 1 == of->current.areas.count || paths->lines[token + 1] != paths->lines[token];
    }
    if (to->excluded)
        to->excluded[row] = paths->excluded[token];
    if (to->unknown) {
        to->zipf[row] = to->zipf_by_type[type];
        to->unknown[row] = isnan(to->zipf[row]) != 0;
        to->surprisal[row] = of->surprisals[token];
    }
    double values[WORD_MEASURES];
    scanpaths_measure(paths, &of->current, word, values);
    measure_columns_put(&to->measures, row, analysis_reached(&of->current, word), values);
    return surprisal_put_source(to->sources, row, paths->text, token, 1, error);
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
            TRY(put_word(of, &to, row + (size_t)word, word, error));
        if (to.identified)
            TRY(put_identifications(&of->current, &to, row, error));
        row += (size_t)of->current.areas.count;
    }
    return WID_OK;
}

typedef struct {
    listing_kind kind;
    view_filler extend;
    void *data;
} listing;

static size_t rows_of(const view *of, listing_kind kind, size_t index) {
    const trial *path = &of->paths->trials[index];
    if (kind == LISTING_FIXATIONS)
        return path->fixation_count;
    if (kind == LISTING_WORDS)
        return (size_t)scanpaths_areas(of->paths, path->passage).count;
    if (kind == LISTING_AREAS)
        return (size_t)interest_areas_of(of->interest_areas, path->passage).count;
    const size_t *first = of->paths->regions.first_of_passage + path->passage;
    return first[1] - first[0];
}

/* Inserts the columns of the stimuli, and then those of the fixations. */
static wid_status insert_labels(view *of, const size_t *trials, size_t place, wid_table *table,
                                wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    if (!paths->text->labels)
        return view_insert_labels(paths->trial_labels, trials, place, table, error);
    size_t later = table->columns.count - place;
    size_t *passages = ARENA_RAW(&of->pool, size_t, table->rows);
    TRY_ALLOC(passages, error);
    for (size_t row = 0; row < table->rows; row++)
        passages[row] = paths->trials[trials[row]].passage;
    TRY(view_insert_labels(paths->text->labels, passages, place, table, error));
    return view_insert_labels(paths->trial_labels, trials, table->columns.count - later, table,
                              error);
}

static wid_status fill_listing(view *of, void *data, wid_table *table, wid_error **error) {
    static wid_status (*const ADD[])(view *, wid_table *,
                                     wid_error **) = {[LISTING_WORDS] = add_words,
                                                      [LISTING_FIXATIONS] = fixation_columns_add,
                                                      [LISTING_REGIONS] = regions_add_measures,
                                                      [LISTING_AREAS] = dataviewer_add_to_areas};
    const listing *job = data;
    size_t *trials = ARENA_RAW(&of->pool, size_t, table->rows);
    TRY_ALLOC(trials, error);
    for (size_t index = 0, row = 0; index < of->paths->trial_count; index++)
        for (size_t left = rows_of(of, job->kind, index); left > 0; left--)
            trials[row++] = index;
    TRY(view_add_trial_columns(of, table, trials, error));
    size_t place = table->columns.count;
    TRY(ADD[job->kind](of, table, error));
    if (job->extend)
        TRY(job->extend(of, job->data, table, error));
    if (of->dataviewer && job->kind == LISTING_WORDS)
        TRY(dataviewer_add_to_words(of, table, error));
    if (of->dataviewer && job->kind == LISTING_FIXATIONS)
        TRY(dataviewer_add_to_fixations(of, table, error));
    return insert_labels(of, trials, place, table, error);
}

wid_status listing_build(view *of, listing_kind kind, view_filler extend, void *data,
                         wid_table **table, wid_error **error) {
    if (kind == LISTING_REGIONS)
        TRY(regions_require(of->paths, error));
    of->dataviewer |= kind == LISTING_AREAS;
    if (of->dataviewer)
        TRY(view_need_interest_areas(of, error));
    size_t rows = 0;
    for (size_t index = 0; index < of->paths->trial_count; index++)
        rows += rows_of(of, kind, index);
    return view_build(of, rows, fill_listing, &(listing){kind, extend, data}, table, error);
}
