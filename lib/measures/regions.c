#include "measures/regions.h"

#include "context/surprisal.h"
#include "measures/measure_columns.h"

wid_status regions_require(const wid_scanpaths *paths, wid_error **error) {
    if (paths->regions.all.count > 0)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "the text has no targets or other regions; in a table of stimuli, put each in "
                "[brackets], or a target in a column `target`");
}

wid_status regions_require_target(const wid_scanpaths *paths, size_t passage, wid_error **error) {
    const size_t *first = paths->regions.first_of_passage + passage;
    if (first[0] == first[1] || paths->targets[passage].count > 0)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "passage %zu has several regions; name the one to compare, as in "
                "[target=these words], or see the table `regions`",
                passage);
}

static area area_of(const wid_scanpaths *paths, size_t passage, word_range words) {
    const area *first = scanpaths_areas(paths, passage).items + words.first;
    const area *last = first + words.count - 1;
    return (area){first->from, first->first, last->first + last->letters - first->first};
}

wid_status region_measure_trial(const wid_scanpaths *paths, const trial *path, word_range words,
                                analysis *into, double values[WORD_MEASURES], wid_error **error) {
    area_list all = scanpaths_areas(paths, path->passage);
    const area thirds[] = {all.items[0], area_of(paths, path->passage, words),
                           all.items[words.first + words.count], all.items[all.count]};
    TRY(analysis_run(into, path, (area_list){thirds, 3}, paths->kind.strict, error));
    scanpaths_measure_words(paths, into, 1, words, values);
    return WID_OK;
}

wid_status region_measure(view *of, size_t index, const region *which, double values[WORD_MEASURES],
                          wid_error **error) {
    TRY(view_report_trial(of, index, error));
    return region_measure_trial(of->paths, &of->paths->trials[index], which->words, &of->current,
                                values, error);
}

static size_t first_token_of(const wid_scanpaths *paths, const region *which) {
    return scanpaths_first_token(paths, which->passage) + (size_t)which->words.first;
}

static wid_status spell(const wid_scanpaths *paths, const region *which, buffer *spelling,
                        wid_error **error) {
    const uint32_t *tokens = paths->text->tokens + first_token_of(paths, which);
    spelling->count = 0;
    for (int32_t i = 0; i < which->words.count; i++) {
        TRY(buffer_append(spelling, slice_of(i > 0 ? " " : ""), error));
        TRY(buffer_append(spelling, string_set_get(&paths->text->types, tokens[i]), error));
    }
    return WID_OK;
}

static wid_status put_spellings(const wid_scanpaths *paths, const region *const *rows, size_t count,
                                column *to, wid_error **error) {
    buffer spelling = {0};
    wid_status status = WID_OK;
    for (size_t row = 0; row < count && status == WID_OK; row++) {
        status = spell(paths, rows[row], &spelling, error);
        if (status == WID_OK)
            status = column_set_text(to, row, buffer_text(&spelling), error);
    }
    memory_free(spelling.items);
    return status;
}

wid_status regions_describe(view *of, const region *const *rows, bool named,
                            const char *words_column, wid_table *table, wid_error **error) {
    column *names = named ? table_add_text(table, "region", &of->paths->regions.names) : NULL;
    column *spellings = table_add_text(table, words_column, NULL);
    int64_t *indices = table_add_integers(table, "word_index");
    int64_t *lengths = table_add_integers(table, "length");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        if (names)
            names->codes[row] = (int32_t)rows[row]->name;
        indices[row] = rows[row]->words.first;
        lengths[row] = area_of(of->paths, rows[row]->passage, rows[row]->words).letters;
    }
    return put_spellings(of->paths, rows, table->rows, spellings, error);
}

/* A region's surprisal is its words' sum, and its Zipf value is their mean. */
wid_status regions_add_model_columns(view *of, const region *const *rows, wid_table *table,
                                     wid_error **error) {
    if (!of->paths->model)
        return WID_OK;
    double *zipf_by_type = NULL;
    TRY(view_need_surprisals(of, error));
    TRY(view_zipf_values(of, &zipf_by_type, error));
    uint8_t *unknown = table_add_flags(table, "unknown");
    double *zipf = table_add_reals(table, "zipf");
    double *surprisal = table_add_reals(table, "surprisal");
    column *sources = surprisal_add_sources(of->paths->text, table);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        int32_t count = rows[row]->words.count;
        size_t first = first_token_of(of->paths, rows[row]);
        for (size_t token = first; token < first + (size_t)count; token++) {
            zipf[row] += zipf_by_type[of->paths->text->tokens[token]] / count;
            surprisal[row] += of->surprisals[token];
        }
        unknown[row] = isnan(zipf[row]) != 0;
        TRY(surprisal_put_source(sources, row, of->paths->text, first, (size_t)count, error));
    }
    return WID_OK;
}

wid_status regions_add_measures(view *of, wid_table *table, wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    const region **rows = ARENA_RAW(&of->pool, const region *, table->rows);
    size_t *trials = ARENA_RAW(&of->pool, size_t, table->rows);
    TRY_ALLOC(rows && trials, error);
    for (size_t index = 0, row = 0; index < paths->trial_count; index++) {
        const size_t *first = paths->regions.first_of_passage + paths->trials[index].passage;
        for (size_t i = first[0]; i < first[1]; i++, row++) {
            rows[row] = &paths->regions.all.items[i];
            trials[row] = index;
        }
    }
    TRY(regions_describe(of, rows, true, "words", table, error));
    TRY(regions_add_model_columns(of, rows, table, error));
    measure_columns to = measure_columns_add(paths, table);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        double values[WORD_MEASURES];
        TRY(region_measure(of, trials[row], rows[row], values, error));
        measure_columns_put(&to, row, analysis_reached(&of->current, 1), values);
    }
    return WID_OK;
}
