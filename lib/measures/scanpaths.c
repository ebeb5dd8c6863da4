#include "measures/scanpaths.h"

#include "measures/estimate.h"
#include "measures/summary.h"

#include <math.h>
#include <string.h>

/* A lone reader's text is cut into clusters, which must be much longer than the few words over
 * which eye movements depend on each other. */
enum { MOST_STRETCHES = 40, SHORTEST_STRETCH = 50 };

static wid_status take_text(wid_scanpaths *paths, const wid_text *text, const wid_options *options,
                            wid_error **error) {
    word_rules rules = paths->model ? wid_ngram_lexicon(paths->model)->rules : text->rules;
    TRY(text_with_rules(text, rules, &paths->text, error));
    TRY(notes_extend(&paths->notes, &paths->text->notes, error));
    if (paths->model)
        TRY(ngram_check_coverage(paths->model, paths->text, options, &paths->unknown_words,
                                 &paths->notes, error));
    TRY(layout_areas(paths->text, paths->kind.shown, &paths->areas, error));
    if (paths->kind.shown)
        TRY(layout_lines(paths->text, &paths->lines, error));
    TRY(layout_targets(paths->text, &paths->targets, error));
    TRY(layout_regions(paths->text, &paths->regions, error));
    return layout_exclusions(paths->text, options, &paths->excluded, error);
}

wid_status scanpaths_new(const wid_text *text, const wid_ngram *model, scanpath_kind kind,
                         const wid_options *options, wid_scanpaths **paths, wid_error **error) {
    wid_scanpaths *made = NEW(wid_scanpaths, 1);
    TRY_ALLOC(made, error);
    made->kind = kind;
    made->model = retain(model);
    wid_status status = take_text(made, text, options, error);
    if (status == WID_OK)
        *paths = made;
    else
        wid_scanpaths_free(made);
    return status;
}

wid_status scanpaths_reserve(wid_scanpaths *paths, size_t threads, wid_error **error) {
    size_t stretches = MIN(MOST_STRETCHES, MAX(paths->word_count / SHORTEST_STRETCH, 1));
    paths->cluster_count = paths->reader_count > 1 ? paths->reader_count : stretches;
    TRY_ALLOC(paths->tallies = NEW(summary_tally, paths->cluster_count), error);
    if (paths->kind.summary_only)
        return WID_OK;
    TRY_ALLOC(paths->trials = NEW(trial, paths->trial_count), error);
    TRY_ALLOC(paths->pools = NEW(arena, threads), error);
    paths->pool_count = threads;
    return WID_OK;
}

/* NULL stays NULL. */
static void *copied(arena *pool, const void *from, size_t count, size_t size, bool *failed) {
    if (!from || count == 0)
        return NULL;
    void *copy = arena_raw(pool, count, size);
    *failed |= !copy;
    return copy ? memcpy(copy, from, count * size) : NULL;
}

static wid_status keep(trial *kept, const trial *path, size_t words, arena *pool,
                       wid_error **error) {
    bool failed = false;
    *kept = *path;
    kept->positions = copied(pool, path->positions, path->fixation_count, sizeof(int32_t), &failed);
    kept->durations = copied(pool, path->durations, path->fixation_count, sizeof(double), &failed);
    kept->blinks = copied(pool, path->blinks, path->fixation_count, 1, &failed);
    kept->lines = copied(pool, path->lines, path->fixation_count, sizeof(uint32_t), &failed);
    kept->x = copied(pool, path->x, path->fixation_count, sizeof(double), &failed);
    kept->y = copied(pool, path->y, path->fixation_count, sizeof(double), &failed);
    kept->records =
        copied(pool, path->records, path->fixation_count, sizeof(fixation_record), &failed);
    kept->confidences = copied(pool, path->confidences, words, sizeof(double), &failed);
    kept->correct = copied(pool, path->correct, words, 1, &failed);
    misreading *errors =
        copied(pool, path->misreadings, path->misreading_count, sizeof(misreading), &failed);
    for (uint32_t i = 0; errors && i < path->misreading_count; i++) {
        const char *spelling = errors[i].spelling;
        errors[i].spelling = copied(pool, spelling, strlen(spelling) + 1, 1, &failed);
    }
    kept->misreadings = errors;
    return failed ? OUT_OF_MEMORY(error) : WID_OK;
}

wid_status scanpaths_record(wid_scanpaths *paths, const trial *path, trial_slot slot,
                            analysis *scratch, wid_error **error) {
    area_list areas = scanpaths_areas(paths, path->passage);
    TRY(analysis_run(scratch, path, areas, paths->kind.strict, error));
    summary_tally_trial(paths, scratch, slot.first_word);
    if (paths->kind.summary_only)
        return WID_OK;
    return keep(&paths->trials[slot.index], path, (size_t)areas.count, &paths->pools[slot.thread],
                error);
}

slice scanpaths_reader_name(const wid_scanpaths *paths, uint32_t reader,
                            char room[NUMBER_TEXT_SIZE]) {
    if (paths->subjects.count > 0)
        return string_set_get(&paths->subjects, reader);
    number_format_integer(paths->first_reader + reader, room);
    return slice_of(room);
}

bool scanpaths_have(const wid_scanpaths *paths, measure which) {
    if (which == MEASURE_CORRECT)
        return paths->kind.identifies;
    return paths->kind.timed || !measure_is_duration(which);
}

bool scanpaths_tell_apart(const wid_scanpaths *paths, size_t passage, word_range words) {
    if (!paths->shares_area)
        return true;
    size_t first = scanpaths_first_token(paths, passage) + (size_t)words.first;
    size_t next = first + (size_t)words.count;
    return !paths->shares_area[first] &&
           (next == paths->text->token_count || !paths->shares_area[next]);
}

static bool all_correct(const trial *path, word_range words) {
    for (int32_t word = words.first; path->correct && word < words.first + words.count; word++)
        if (!path->correct[word])
            return false;
    return true;
}

void scanpaths_measure_words(const wid_scanpaths *paths, const analysis *of, int32_t index,
                             word_range words, double values[WORD_MEASURES]) {
    analysis_measure(of, index, values);
    if (paths->kind.identifies)
        values[MEASURE_CORRECT] = all_correct(of->path, words);
    if (!scanpaths_tell_apart(paths, of->path->passage, words))
        for (measure which = 0; which < WORD_MEASURES; which++)
            values[which] = NAN;
}

void wid_scanpaths_free(wid_scanpaths *paths) {
    if (!release(paths))
        return;
    for (size_t thread = 0; thread < paths->pool_count; thread++)
        arena_free(&paths->pools[thread]);
    memory_free(paths->pools);
    memory_free(paths->trials);
    memory_free(paths->tallies);
    memory_free(paths->areas);
    memory_free(paths->lines);
    memory_free(paths->excluded);
    memory_free(paths->targets);
    region_set_free(&paths->regions);
    interest_area_set_free(&paths->interest_areas);
    memory_free(paths->shares_area);
    wid_table_free(paths->trial_labels);
    string_set_free(&paths->subjects);
    notes_free(&paths->notes);
    wid_text_free(paths->text);
    wid_ngram_free(paths->model);
    memory_free(paths);
}
