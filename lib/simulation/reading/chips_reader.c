/* Mr. Chips with motor error: fixate, plan, land, and so on to the end. */
#include "chips/chips.h"
#include "simulation/reading/reader.h"

enum { FIXATIONS_PER_CHECK = 32, MOST_FIXATIONS_PER_WORD = 10000 };

static wid_status create(const wid_ngram *model, const wid_acuity *acuity,
                         const wid_options *options, void **state, wid_error **error) {
    (void)acuity;
    wid_chips *reader = NULL;
    TRY(wid_chips_new(model, options, &reader, error));
    *state = reader;
    return WID_OK;
}

static void destroy(void *state) {
    wid_chips_free(state);
}

static wid_status check_progress(const wid_chips *reader, const reading_task *job, size_t fixations,
                                 wid_error **error) {
    size_t count = 0;
    const chips_identification *found = chips_identifications(reader, &count);
    int64_t focus = wid_chips_focus(reader);
    if (fixations - (count > 0 ? found[count - 1].fixations : 0) > MOST_FIXATIONS_PER_WORD)
        return FAIL(error, WID_ERROR_LIMIT,
                    "the word at position %lld took over %d fixations; show more letters with the "
                    "option `retina`, or lower `noise`, `noise_floor` or `alpha`",
                    (long long)focus, MOST_FIXATIONS_PER_WORD);
    double done = (double)focus / (double)wid_passage_length(job->passage);
    return reading_task_progress(job, MIN(done, 1), error);
}

/* What was identified where no word starts belongs to no word. */
static wid_status record_identifications(const wid_chips *reader, const wid_passage *passage,
                                         recording *into, wid_error **error) {
    size_t count = 0, word = 0;
    const chips_identification *found = chips_identifications(reader, &count);
    for (size_t i = 0; i < count; i++) {
        while (word + 1 < passage->word_count && passage->starts[word] < found[i].position)
            word++;
        if (passage->starts[word] != found[i].position)
            continue;
        const char *mistake = found[i].correct ? NULL : chips_spelling(reader, found[i].word).bytes;
        TRY(recording_identify(into, word, mistake, found[i].confidence, error));
    }
    return WID_OK;
}

static wid_status read_passage(void *state, const reading_task *job, recording *into,
                               wid_error **error) {
    wid_chips *reader = state;
    random_stream random = random_open(job->seed, RANDOM_MOTOR, job->reader, job->passage->index);
    wid_chips_set_cancel(reader, worker_is_cancelled, job->self);
    TRY(wid_chips_begin(reader, job->passage, error));
    for (int64_t eye = 0, target = 0;;
         eye = motor_land(chips_motor(reader), eye, target, &random)) {
        TRY(recording_add_position(into, eye, error));
        TRY(wid_chips_fixate(reader, eye, error));
        if (wid_chips_finished(reader))
            return record_identifications(reader, job->passage, into, error);
        if (into->positions.count % FIXATIONS_PER_CHECK == 0)
            TRY(check_progress(reader, job, into->positions.count, error));
        TRY(wid_chips_plan(reader, &target, error));
    }
}

const reader_kind chips_reader_kind = {"Mr. Chips", false, create, destroy, read_passage};
