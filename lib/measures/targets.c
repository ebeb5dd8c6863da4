#include "measures/targets.h"

#include <math.h>

/* The target is the middle one of three areas, so a region is measured as a word is. */
static area_list areas_round(area_list words, word_range target, area room[4]) {
    const area *first = &words.items[target.first], *last = first + target.count - 1;
    room[0] = words.items[0];
    room[1] = (area){first->from, first->first, last->first + last->letters - first->first};
    room[2] = last[1];
    room[3] = words.items[words.count];
    return (area_list){room, 3};
}

static wid_status tally_trial(view *of, size_t index, target_tally *tallies, wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    const trial *path = &paths->trials[index];
    word_range target = paths->targets[path->passage];
    if (target.count == 0)
        return WID_OK;
    area room[4];
    TRY(view_analyse_over(of, index,
                          areas_round(scanpaths_areas(paths, path->passage), target, room), error));
    double values[WORD_MEASURES];
    analysis_measure(&of->current, 1, values);
    values[MEASURE_CORRECT] = scanpaths_accuracy(paths, path, target.first, target.count);
    target_tally *tally = &tallies[path->passage];
    tally->trials++;
    for (measure which = 0; which < WORD_MEASURES; which++)
        if (!isnan(values[which]))
            cluster_sums_add(&tally->sums[which], values[which], 1);
    return WID_OK;
}

typedef struct {
    target_tally *tallies;
    size_t *passages; /* of each row */
} target_rows;

static wid_status spell_target(const wid_scanpaths *paths, size_t passage, buffer *spelling,
                               wid_error **error) {
    word_range target = paths->targets[passage];
    const uint32_t *tokens = paths->text->tokens + scanpaths_first_token(paths, passage);
    spelling->count = 0;
    for (int32_t i = 0; i < target.count; i++)
        TRY(buffer_format(spelling, error, "%s%s", i > 0 ? " " : "",
                          string_set_get(&paths->text->types, tokens[target.first + i]).bytes));
    return WID_OK;
}

static wid_status add_descriptions(view *of, const target_rows *rows, buffer *spelling,
                                   wid_table *table, wid_error **error) {
    int64_t *passages = table_add_integers(table, "passage");
    column *spellings = table_add_text(table, "target", NULL);
    int64_t *indices = table_add_integers(table, "word_index");
    int64_t *lengths = table_add_integers(table, "length");
    int64_t *trials = table_add_integers(table, "trials");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        size_t passage = rows->passages[row];
        word_range target = of->paths->targets[passage];
        area room[4];
        passages[row] = (int64_t)passage;
        indices[row] = target.first;
        lengths[row] =
            areas_round(scanpaths_areas(of->paths, passage), target, room).items[1].letters;
        trials[row] = rows->tallies[passage].trials;
        TRY(spell_target(of->paths, passage, spelling, error));
        TRY(column_set_text(spellings, row, (slice){spelling->items, spelling->count}, error));
    }
    return WID_OK;
}

/* A region's surprisal is its words' sum, and its Zipf value is their mean. */
static wid_status add_model_columns(view *of, const target_rows *rows, wid_table *table,
                                    wid_error **error) {
    double *zipf_by_type = NULL;
    TRY(view_need_surprisals(of, error));
    TRY(view_zipf_values(of, &zipf_by_type, error));
    uint8_t *unknown = table_add_flags(table, "unknown");
    double *zipf = table_add_reals(table, "zipf");
    double *surprisal = table_add_reals(table, "surprisal");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        word_range target = of->paths->targets[rows->passages[row]];
        size_t first = scanpaths_first_token(of->paths, rows->passages[row]) + (size_t)target.first;
        for (size_t token = first; token < first + (size_t)target.count; token++) {
            zipf[row] += zipf_by_type[of->paths->text->tokens[token]] / target.count;
            surprisal[row] += of->surprisals[token];
        }
        unknown[row] = isnan(zipf[row]) != 0;
    }
    return WID_OK;
}

static wid_status add_means(const target_rows *rows, measure which, wid_table *table,
                            wid_error **error) {
    double *means = table_add_reals(table, measure_mean_name(which));
    double *errors = table_add_reals(table, estimate_name(measure_mean_name(which), "_se").text);
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        const cluster_sums *sums = &rows->tallies[rows->passages[row]].sums[which];
        means[row] = cluster_sums_mean(sums);
        errors[row] = cluster_sums_se(sums);
    }
    return WID_OK;
}

static wid_status fill_targets(view *of, void *subject, wid_table *table, wid_error **error) {
    const target_rows *rows = subject;
    buffer spelling = {0};
    wid_status status = add_descriptions(of, rows, &spelling, table, error);
    memory_free(spelling.items);
    TRY(status);
    if (of->paths->model)
        TRY(add_model_columns(of, rows, table, error));
    for (measure which = 0; which < WORD_MEASURES; which++)
        if (scanpaths_have(of->paths, which))
            TRY(add_means(rows, which, table, error));
    return view_insert_labels(of, table, 1, rows->passages, error);
}

wid_status targets_make(view *of, int variant, wid_table **table, wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    size_t passages = paths->text->passage_count, count = 0;
    target_rows rows = {ARENA_NEW(&of->pool, target_tally, passages),
                        ARENA_RAW(&of->pool, size_t, passages)};
    TRY_ALLOC(rows.tallies && rows.passages, error);
    for (size_t passage = 0; paths->targets && passage < passages; passage++)
        if (paths->targets[passage].count > 0)
            rows.passages[count++] = passage;
    if (count == 0)
        return FAIL(error, WID_ERROR_INPUT,
                    "the text has no targets; in a table of stimuli, put each in [brackets] or in "
                    "a column `target`");
    for (size_t index = 0; index < paths->trial_count; index++)
        TRY(tally_trial(of, index, rows.tallies, error));
    if (variant == TARGETS_EACH)
        return view_build(of, count, fill_targets, &rows, table, error);
    return conditions_make(of, rows.tallies, variant == TARGETS_CONTRASTS, table, error);
}
