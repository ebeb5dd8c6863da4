/* From stimuli and options to the design of a reading experiment. */
#include "simulation/reading/experiment.h"

#include "base/sort.h"
#include "measures/contrasts.h"
#include "measures/estimate.h"
#include "measures/regions.h"
#include "simulation/reading/targets.h"

enum { USUAL_SUBJECTS = 60, MOST_TRIALS = 5000000 };

static const measure USUAL_MEASURES[] = {MEASURE_FIRST_FIXATION, MEASURE_GAZE,
                                         MEASURE_GO_PAST,        MEASURE_TOTAL_TIME,
                                         MEASURE_SKIPPED,        MEASURE_REGRESSION_OUT};

static bool has_measure(const reading_design *design, measure which) {
    for (size_t i = 0; i < design->measure_count; i++)
        if (design->measures[i] == which)
            return true;
    return false;
}

static wid_status choose_measures(reading_design *design, wid_error **error) {
    slice name;
    for (size_t i = 0; (name = option_listed_name(design->options, OPTION_MEASURES, i)).bytes;
         i++) {
        measure which = measure_find(name);
        if (which == WORD_MEASURES || !scanpaths_have(design->layout, which))
            return FAIL(error, WID_ERROR_ARGUMENT,
                        "the option `measures` has \"%.*s\"; it takes the measures of words, such "
                        "as gaze_duration and skipped",
                        SLICE_ARGS(name));
        if (!has_measure(design, which))
            design->measures[design->measure_count++] = which;
    }
    if (design->measure_count == 0)
        for (; design->measure_count < COUNT_OF(USUAL_MEASURES); design->measure_count++)
            design->measures[design->measure_count] = USUAL_MEASURES[design->measure_count];
    return WID_OK;
}

static bool needs_later_passes(const reading_design *design) {
    return has_measure(design, MEASURE_TOTAL_TIME) || has_measure(design, MEASURE_FIXATION_COUNT) ||
           has_measure(design, MEASURE_REGRESSIONS_IN) ||
           has_measure(design, MEASURE_NEVER_FIXATED);
}

static wid_status add_stimulus(reading_design *design, size_t passage, wid_error **error) {
    const wid_scanpaths *layout = design->layout;
    column *const *roles = layout->text->design->columns.items;
    word_range target = layout->targets[passage];
    area after = scanpaths_areas(layout, passage).items[target.first + target.count];
    TRY_PUSH(design->stimuli,
             ((stimulus){.item = (uint32_t)roles[DESIGN_ITEM]->codes[passage],
                         .condition = (uint32_t)roles[DESIGN_CONDITION]->codes[passage],
                         .stop = needs_later_passes(design) ? INT32_MAX : after.from}),
             error);
    stimulus *added = &design->stimuli.items[design->stimuli.count - 1];
    TRY(wid_text_passage(layout->text, (int64_t)passage, &added->passage, error));
    return page_make_stimulus(&design->setting.maker, added->passage, NULL, (size_t)target.first,
                              (size_t)target.count, &added->shown, error);
}

static bool comes_before(const void *first, const void *second, const void *unused) {
    (void)unused;
    const stimulus *a = first, *b = second;
    return a->item != b->item ? a->item < b->item : a->condition < b->condition;
}

static wid_status group_by_item(reading_design *design, wid_error **error) {
    stimulus *all = design->stimuli.items;
    TRY(sort_items(all, design->stimuli.count, sizeof *all, comes_before, NULL, error));
    for (size_t i = 0, first = 0; i < design->stimuli.count; i++) {
        first = all[i].item == all[first].item ? first : i;
        if (first == i)
            TRY_PUSH(design->first_of_item, i, error);
        design->lists = MAX(design->lists, i + 1 - first);
    }
    TRY_PUSH(design->first_of_item, design->stimuli.count, error);
    return WID_OK;
}

static wid_status take_stimuli(reading_design *design, wid_error **error) {
    const wid_text *text = design->layout->text;
    TRY(regions_require(design->layout, error));
    TRY(conditions_require(text, 2, error));
    TRY(targets_check_known(design->layout, design->options, error));
    for (size_t passage = 0; passage < text->passage_count; passage++) {
        TRY(options_progress(design->options, "preparing", passage, text->passage_count, error));
        TRY(regions_require_target(design->layout, passage, error));
        if (text->design->columns.items[DESIGN_CONDITION]->codes[passage] >= 0)
            TRY(add_stimulus(design, passage, error));
    }
    return group_by_item(design, error);
}

static wid_status choose_size(reading_design *design, wid_error **error) {
    int64_t items = (int64_t)design->first_of_item.count - 1;
    design->items = (size_t)option_integer_or(design->options, OPTION_ITEMS, items);
    design->subjects = (size_t)option_integer_or(design->options, OPTION_SUBJECTS, USUAL_SUBJECTS);
    if (design->subjects * design->items > MOST_TRIALS)
        return FAIL(error, WID_ERROR_LIMIT,
                    "an experiment can have %d trials; lower the option `subjects` or `items`",
                    MOST_TRIALS);
    return WID_OK;
}

wid_status reading_design_open(reading_design *design, const wid_ngram *model,
                               const wid_acuity *acuity, const wid_text *stimuli,
                               const wid_options *options, wid_error **error) {
    *design = (reading_design){.options = options};
    scanpath_kind kind = {.shown = true, .timed = true};
    TRY(scanpaths_new(stimuli, model, kind, options, &design->layout, error));
    TRY(choose_measures(design, error));
    TRY(timed_setting_init(&design->setting, model, acuity, options, error));
    if (acuity)
        TRY(acuity_note_undetermined(acuity, &design->layout->notes, error));
    TRY(take_stimuli(design, error));
    return choose_size(design, error);
}

void reading_design_free(reading_design *design) {
    for (size_t i = 0; i < design->stimuli.count; i++) {
        page_free(&design->stimuli.items[i].shown);
        wid_passage_free(design->stimuli.items[i].passage);
    }
    memory_free(design->stimuli.items);
    memory_free(design->first_of_item.items);
    timed_setting_free(&design->setting);
    wid_scanpaths_free(design->layout);
}
