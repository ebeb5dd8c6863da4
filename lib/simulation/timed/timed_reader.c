/* The timed reader with its noise and motor error: fixate, land, and so on to the end. */
#include "motor/motor.h"
#include "simulation/reading/reader.h"
#include "timed/timed.h"

enum { FIXATIONS_PER_CHECK = 8 };

typedef struct {
    wid_timed *reader;
    motor motor_error;
    random_stream noise;
} noisy_reader;

static void destroy(void *state) {
    if (state)
        wid_timed_free(((noisy_reader *)state)->reader);
    memory_free(state);
}

static wid_status create(const wid_ngram *model, const wid_acuity *acuity,
                         const wid_options *options, void **state, wid_error **error) {
    noisy_reader *made = NEW(noisy_reader, 1);
    TRY_ALLOC(made, error);
    made->motor_error = motor_from(options, TIMED_NOISE_FLOOR, TIMED_NOISE);
    wid_status status =
        wid_timed_new(model, acuity, timed_draw_noise, &made->noise, options, &made->reader, error);
    if (status != WID_OK)
        destroy(made);
    *state = status == WID_OK ? made : NULL;
    return status;
}

static wid_status record_identifications(wid_timed *reader, size_t words, recording *into,
                                         wid_error **error) {
    for (size_t word = 0; word < words; word++) {
        timed_identification found;
        TRY(timed_identify(reader, word, &found, error));
        TRY(recording_identify(into, word, found.correct ? NULL : found.spelling, found.confidence,
                               error));
    }
    return WID_OK;
}

/* The eye starts in the middle of the first word. A landing off the text goes to its end. */
static wid_status move_eye(noisy_reader *own, const reading_task *job, recording *into,
                           wid_error **error) {
    random_stream random = random_open(job->seed, RANDOM_MOTOR, job->reader, job->passage->index);
    int64_t length = wid_passage_length(job->passage), eye = job->passage->starts[1] / 2 - 1;
    for (int64_t furthest = eye;; furthest = MAX(furthest, eye)) {
        double duration = 0;
        int64_t target = 0;
        TRY(wid_timed_fixate(own->reader, eye, &duration, &target, error));
        TRY(recording_add_position(into, eye, error));
        TRY(recording_add_duration(into, duration, error));
        if (wid_timed_finished(own->reader))
            return WID_OK;
        if (into->positions.count % FIXATIONS_PER_CHECK == 0)
            TRY(reading_task_progress(job, (double)furthest / (double)length, error));
        int64_t landing = motor_land(&own->motor_error, eye, target, &random);
        eye = MAX(0, MIN(landing, length - 1));
    }
}

static wid_status read_passage(void *state, const reading_task *job, recording *into,
                               wid_error **error) {
    noisy_reader *own = state;
    own->noise = random_open(job->seed, RANDOM_EVIDENCE, job->reader, job->passage->index);
    TRY(wid_timed_begin(own->reader, job->passage, error));
    if (job->preview)
        TRY(wid_timed_preview(own->reader, job->target.first, job->preview, error));
    TRY(move_eye(own, job, into, error));
    return record_identifications(own->reader, job->passage->word_count, into, error);
}

const reader_kind timed_reader = {"the timed reader", true, create, destroy, read_passage};
