#include "fitting/acuity/observed.h"

#include "base/sort.h"

#include <math.h>

/* Exposures are told apart only if they are few enough to be conditions. */
enum { MOST_EXPOSURES = 12 };

static bool has_few_exposures(const experiment *reduced) {
    double seen[MOST_EXPOSURES + 1] = {0};
    size_t count = 0;
    for (size_t i = 0; i < reduced->trial_count && count <= MOST_EXPOSURES; i++) {
        size_t at = 0;
        for (seen[count] = reduced->trials[i]->exposure; seen[at] != seen[count];)
            at++;
        count += at == count;
    }
    return count <= MOST_EXPOSURES;
}

static bool tally_before(const void *first, const void *second, const void *unused) {
    const position_tally *a = first, *b = second;
    const double keys[][2] = {{a->part, b->part},
                              {a->length, b->length},
                              {a->word, b->word},
                              {a->exposure, b->exposure},
                              {a->place, b->place}};
    (void)unused;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1];
    return false;
}

static void tally_cells(const experiment *reduced, bool by_word, position_tally *cells) {
    bool by_exposure = has_few_exposures(reduced);
    for (size_t i = 0; i < reduced->trial_count; i++) {
        const trial *row = reduced->trials[i];
        position_tally *cell = &cells[reduced->cell_of[i]];
        cell->part = row->part;
        cell->length = trial_length(reduced->plan.trials, row);
        cell->candidate_count = (uint32_t)trial_candidate_count(reduced->plan.trials, row);
        cell->word = by_word ? row->word : 0;
        cell->place = round(2 * row->fixation);
        cell->exposure = by_exposure ? row->exposure : 0;
        cell->trials++;
        cell->right += row->correct;
        cell->fixations += row->fixation;
    }
}

static wid_status add_expectations(likelihood *model, const acuity_curve *curve, size_t which,
                                   position_tally *cells, wid_error **error) {
    const experiment *reduced = model->reduced;
    if (curve)
        TRY(likelihood_evaluate(model, curve, error));
    for (size_t i = 0; i < reduced->cell_count; i++) {
        double accuracy = curve ? with_lapses(1 / (1 + model->odds[i]), curve->values[LAPSE],
                                              cells[i].candidate_count)
                                : NAN;
        cells[i].expected[which] = cells[i].trials * accuracy;
    }
    return WID_OK;
}

static wid_status merge(const position_tally *cells, size_t count, position_list *list,
                        wid_error **error) {
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || tally_before(&cells[i - 1], &cells[i], NULL)) {
            TRY_PUSH(*list, cells[i], error);
            continue;
        }
        position_tally *sum = &list->items[list->count - 1];
        sum->trials += cells[i].trials;
        sum->right += cells[i].right;
        sum->fixations += cells[i].fixations;
        for (size_t k = 0; k < MOST_COMPARED; k++)
            sum->expected[k] += cells[i].expected[k];
    }
    return WID_OK;
}

static wid_status tally(likelihood *model, const acuity_curve *const *curves, bool by_word,
                        position_tally *cells, position_list *list, wid_error **error) {
    size_t count = model->reduced->cell_count;
    TRY_ALLOC(cells && model->odds, error);
    tally_cells(model->reduced, by_word, cells);
    for (size_t k = 0; k < MOST_COMPARED; k++)
        TRY(add_expectations(model, curves[k], k, cells, error));
    TRY(sort_items(cells, count, sizeof *cells, tally_before, NULL, error));
    return merge(cells, count, list, error);
}

wid_status tally_positions(likelihood *model, const acuity_curve *const curves[MOST_COMPARED],
                           bool by_word, position_list *list, wid_error **error) {
    position_tally *cells = NEW(position_tally, model->reduced->cell_count);
    model->odds = NEW(double, model->reduced->cell_count);
    wid_status status = tally(model, curves, by_word, cells, list, error);
    memory_free(cells);
    memory_free(model->odds);
    model->odds = NULL;
    return status;
}
