#include "simulation/reading/reader.h"

#include <math.h>

wid_status recording_add_position(recording *into, int64_t position, wid_error **error) {
    TRY_PUSH(into->positions, (int32_t)MAX(-INT32_MAX, MIN(position, INT32_MAX)), error);
    return WID_OK;
}

wid_status recording_add_timed(recording *into, double milliseconds, uint32_t line,
                               wid_error **error) {
    TRY_PUSH(into->durations, milliseconds, error);
    TRY_PUSH(into->lines, line, error);
    return WID_OK;
}

wid_status recording_identify(recording *into, size_t word, const char *mistaken_for,
                              double confidence, wid_error **error) {
    into->confidences.items[word] = confidence;
    into->correct.items[word] = !mistaken_for;
    into->certain_words += !mistaken_for && confidence == 1;
    if (mistaken_for)
        TRY_PUSH(into->misreadings, ((misreading){(uint32_t)word, mistaken_for}), error);
    return WID_OK;
}

void recording_free(recording *done) {
    memory_free(done->positions.items);
    memory_free(done->durations.items);
    memory_free(done->lines.items);
    memory_free(done->confidences.items);
    memory_free(done->correct.items);
    memory_free(done->misreadings.items);
    analysis_free(&done->scratch);
}

wid_status recording_begin(recording *into, size_t words, wid_error **error) {
    into->positions.count = into->durations.count = into->lines.count = into->misreadings.count = 0;
    into->certain_words = 0;
    TRY(ARRAY_RESERVE(into->confidences, words, error));
    TRY(ARRAY_RESERVE(into->correct, words, error));
    for (size_t word = 0; word < words; word++) {
        into->confidences.items[word] = NAN;
        into->correct.items[word] = 0;
    }
    return WID_OK;
}

trial recording_trial(const recording *made, const wid_scanpaths *paths, size_t passage) {
    return (trial){.passage = (uint32_t)passage,
                   .fixation_count = (uint32_t)made->positions.count,
                   .positions = made->positions.items,
                   .durations = paths->kind.timed ? made->durations.items : NULL,
                   .lines = paths->lines ? made->lines.items : NULL};
}

wid_status reading_task_run(const reader_kind *kind, void *state, const reading_task *job,
                            recording *into, wid_scanpaths *paths, wid_error **error) {
    const wid_passage *passage = job->passage;
    TRY(recording_begin(into, passage->word_count, error));
    TRY(kind->read(state, job, into, error));
    if (into->positions.count > INT32_MAX)
        return FAIL(error, WID_ERROR_LIMIT, "a passage took over %d fixations; divide it",
                    INT32_MAX);
    bool certain = into->certain_words == passage->word_count;
    size_t reader = (size_t)(job->reader - (uint64_t)paths->first_reader);
    trial path = recording_trial(into, paths, passage->index);
    path.reader = (uint32_t)reader;
    path.confidences = certain ? NULL : into->confidences.items;
    path.correct = certain ? NULL : into->correct.items;
    path.misreadings = into->misreadings.items;
    path.misreading_count = (uint32_t)into->misreadings.count;
    trial_slot slot = {.index = reader * paths->text->passage_count + passage->index,
                       .first_word = reader * paths->text->token_count + passage->first_token,
                       .thread = worker_index(job->self)};
    return scanpaths_record(paths, &path, slot, &into->scratch, error);
}

wid_status reading_new_scanpaths(const wid_ngram *model, const wid_text *text, scanpath_kind kind,
                                 size_t readers, const wid_options *options, wid_scanpaths **paths,
                                 wid_error **error) {
    TRY(scanpaths_new(text, model, kind, options, paths, error));
    wid_scanpaths *made = *paths;
    made->reader_count = readers;
    made->trial_count = readers * made->text->passage_count;
    made->word_count = readers * made->text->token_count;
    return scanpaths_reserve(made, parallel_worker_count(options, made->trial_count), error);
}
