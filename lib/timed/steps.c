#include "timed/steps.h"

#include <string.h>

/* Far off any text, and small enough to add to. */
static const int64_t FARTHEST = INT64_C(1) << 40;
static const double LONGEST_GIVEN_DURATION = 1e9;

wid_status wid_timed_new(const wid_ngram *model, const wid_acuity *acuity, wid_noise_fn noise,
                         void *user, const wid_options *options, wid_timed **reader,
                         wid_error **error) {
    REQUIRE(model && reader, error);
    wid_timed *made = NEW(wid_timed, 1);
    TRY_ALLOC(made, error);
    made->noise = (noise_source){
        noise, user, random_open(option_integer(options, OPTION_SEED), RANDOM_FIXATIONS, 0, 0)};
    timed_reader_init(&made->reader, &made->setting.eye);
    wid_status status = timed_setting_init(&made->setting, model, acuity, options, error);
    memcpy(made->reader.weights, made->setting.readers.values, sizeof made->reader.weights);
    if (status != WID_OK)
        wid_timed_free(made);
    *reader = status == WID_OK ? made : NULL;
    return status;
}

void wid_timed_free(wid_timed *reader) {
    if (!reader)
        return;
    timed_reader_free(&reader->reader);
    page_free(&reader->shown);
    timed_setting_free(&reader->setting);
    memory_free(reader);
}

wid_status wid_timed_begin(wid_timed *reader, const wid_passage *passage, wid_error **error) {
    REQUIRE(reader && passage, error);
    reader->stage = NO_PASSAGE;
    reader->is_looking = false;
    TRY(page_make(&reader->setting.maker, passage, NULL, &reader->shown, error));
    TRY(timed_reader_begin(&reader->reader, &reader->shown, error));
    reader->stage = READING;
    return WID_OK;
}

wid_status timed_require_passage(const wid_timed *reader, wid_error **error) {
    if (reader->stage == NO_PASSAGE)
        return FAIL(error, WID_ERROR_ARGUMENT, "the reader has no passage; begin one first");
    return WID_OK;
}

wid_status wid_timed_preview(wid_timed *reader, int64_t word, const wid_passage *preview,
                             wid_error **error) {
    REQUIRE(reader && preview, error);
    TRY(timed_require_passage(reader, error));
    REQUIRE(word >= 0 && word < reader->shown.word_count, error);
    if (reader->reader.past.count > 0)
        return FAIL(error, WID_ERROR_ARGUMENT, "a preview must be set before the first look");
    page_preview before = reader->shown.preview;
    TRY(page_set_preview(&reader->setting.maker, (size_t)word, preview, &reader->shown, error));
    wid_status status = timed_reader_begin(&reader->reader, &reader->shown, error);
    if (status != WID_OK)
        reader->shown.preview = before;
    return status;
}

wid_status wid_timed_fixate(wid_timed *reader, int64_t position, double *duration, int64_t *target,
                            wid_error **error) {
    REQUIRE(reader && duration && target, error);
    TRY(timed_require_passage(reader, error));
    int32_t next = 0;
    double lasted = 0;
    reader->is_looking = false;
    TRY(timed_reader_fixate(&reader->reader, &reader->noise,
                            MAX(-FARTHEST, MIN(position, FARTHEST)), &lasted, &next, error));
    if (next == LEAVING)
        reader->stage = FINISHED;
    *duration = lasted;
    *target = reader->stage == FINISHED ? position : next;
    return WID_OK;
}

wid_status wid_timed_look(wid_timed *reader, int64_t position, double duration, wid_error **error) {
    REQUIRE(reader && duration >= 0 && duration <= LONGEST_GIVEN_DURATION, error);
    TRY(timed_require_passage(reader, error));
    position = MAX(-FARTHEST, MIN(position, FARTHEST));
    if (!reader->is_looking || position != reader->looked_at)
        timed_reader_land(&reader->reader, position);
    timed_reader_look(&reader->reader, position, duration);
    reader->is_looking = true;
    reader->looked_at = position;
    return WID_OK;
}

int32_t wid_timed_finished(const wid_timed *reader) {
    return reader ? reader->stage == FINISHED : -1;
}
