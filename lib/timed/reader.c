#include "timed/reader.h"

#include <math.h>

/* Far more than any fitted reader needs. */
enum { MOST_FIXATIONS_A_WORD = 200, MOST_DURATION_DRAWS = 100 };

void timed_reader_init(timed_reader *reader, const eyesight *eye) {
    *reader = (timed_reader){.known = {.eye = eye, .level = cpu_best_level()}};
    reader->terms =
        (term_source){reader->weights, &reader->past, &reader->known, .level = cpu_best_level()};
    history_init(&reader->past);
}

void timed_reader_use(timed_reader *reader, timed_model model, double *gradient) {
    reader->terms.known = model == MODEL_READER ? &reader->known : NULL;
    reader->terms.gradient = gradient;
    reader->terms.words = NULL;
    reader->known.with_slopes = gradient != NULL;
}

void timed_reader_free(timed_reader *reader) {
    history_free(&reader->past);
    knowledge_free(&reader->known);
}

wid_status timed_reader_begin(timed_reader *reader, const page *on, wid_error **error) {
    TRY(history_begin(&reader->past, on, error));
    return reader->terms.known ? knowledge_begin(&reader->known, on, reader->weights, error)
                               : WID_OK;
}

void timed_reader_land(timed_reader *reader, int64_t position) {
    history_land(&reader->past, page_nearest(reader->past.on, position));
    if (reader->terms.known)
        knowledge_land(&reader->known, reader->past.now.position);
}

void timed_reader_look(timed_reader *reader, int64_t position, double duration) {
    const double typical = 200;
    history *past = &reader->past;
    double before = MIN(past->now.duration, LONGEST_LOOK);
    history_dwell(past, duration);
    double added = isnan(duration) ? typical : MIN(past->now.duration, LONGEST_LOOK) - before;
    if (reader->terms.known)
        knowledge_look(&reader->known, &past->on->lines[past->now.line], position, added);
}

static wid_status draw_normal(noise_source *noise, double *value, wid_error **error) {
    if (!noise->function)
        *value = random_normal(&noise->stream);
    else if (noise->function(noise->user, value, 1) != 0)
        return FAIL(error, WID_ERROR_CANCELLED, "cancelled");
    else if (!isfinite(*value))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the noise function gave a number that is not finite");
    return WID_OK;
}

static wid_status draw_uniform(noise_source *noise, double *value, wid_error **error) {
    if (!noise->function) {
        *value = random_uniform(&noise->stream);
        return WID_OK;
    }
    TRY(draw_normal(noise, value, error));
    *value = erfc(-*value * M_SQRT1_2) / 2;
    return WID_OK;
}

static wid_status draw_duration(timed_reader *reader, noise_source *noise, double *duration,
                                wid_error **error) {
    duration_mixture mixture = duration_expect(&reader->terms);
    for (int draws = 0; draws < MOST_DURATION_DRAWS; draws++) {
        double uniform = 0, normal = 0;
        TRY(draw_uniform(noise, &uniform, error));
        TRY(draw_normal(noise, &normal, error));
        *duration = duration_draw(&mixture, uniform, normal);
        if (*duration >= SHORTEST_DURATION && *duration <= LONGEST_DURATION)
            return WID_OK;
    }
    *duration = MAX(SHORTEST_DURATION, MIN(*duration, LONGEST_DURATION));
    return WID_OK;
}

static wid_status draw_landing(timed_reader *reader, noise_source *noise, int32_t *position,
                               wid_error **error) {
    double uniform = 0;
    TRY(draw_uniform(noise, &uniform, error));
    *position = landing_draw(&reader->choice, uniform);
    return WID_OK;
}

wid_status timed_reader_start(timed_reader *reader, noise_source *noise, int32_t *position,
                              wid_error **error) {
    landing_expect_entry(&reader->terms, 0, &reader->choice);
    return draw_landing(reader, noise, position, error);
}

wid_status timed_reader_fixate(timed_reader *reader, noise_source *noise, int64_t position,
                               double *duration, int32_t *next, wid_error **error) {
    const history *past = &reader->past;
    if (past->count > MOST_FIXATIONS_A_WORD * ((size_t)past->on->word_count + 1))
        return FAIL(error, WID_ERROR_LIMIT,
                    "the timed reader has made over %d fixations a word without finishing; check "
                    "its parameters",
                    MOST_FIXATIONS_A_WORD);
    timed_reader_land(reader, position);
    TRY(draw_duration(reader, noise, duration, error));
    timed_reader_look(reader, position, *duration);
    landing_expect_step(&reader->terms, &reader->choice);
    TRY(draw_landing(reader, noise, next, error));
    if (*next != LEAVING || past->now.line + 1 == past->on->line_count)
        return WID_OK;
    landing_expect_entry(&reader->terms, past->now.line + 1, &reader->choice);
    return draw_landing(reader, noise, next, error);
}
