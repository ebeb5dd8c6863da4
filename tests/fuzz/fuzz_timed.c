/* The timed reader, with any model, options, noise, positions and order of calls.
 *
 * The input is a byte of options, a byte that seeds the noise, the order, the model, a form feed,
 * the text, a form feed, and then the calls. */
#include "base/random.h"
#include "steps.h"

#include <math.h>

enum { MOST_CALLS = 32 };

/* Now and then the noise is extreme, or cancels the call. */
static int32_t make_noise(void *user, double *values, int64_t count) {
    random_stream *stream = user;
    uint64_t mood = random_below(stream, 200);
    for (int64_t i = 0; i < count; i++)
        values[i] = ((double)random_below(stream, 4001) - 2000) / (mood == 1 ? 200 : 1000);
    return mood == 0;
}

static wid_status allowed(wid_status status) {
    CHECK(status != WID_ERROR_MEMORY && status != WID_ERROR_FILE);
    return status;
}

static void check_table(wid_timed *reader, unsigned choice) {
    static const char *const names[] = {"candidates", "identified", "next"};
    wid_table *table = NULL;
    double sum = 0;
    allowed(wid_timed_table(reader, names[choice % 3], &table, NULL));
    for (int64_t row = 0; row < wid_table_row_count(table); row++) {
        double share = wid_table_number(table, choice % 3 == 1 ? "confidence" : "probability", row);
        CHECK(share >= 0 && share <= 1 + 1e-6);
        sum += share;
    }
    CHECK(!table || choice % 3 != 2 || fabs(sum - 1) < 1e-9);
    wid_table_free(table);
}

static void call(wid_timed *reader, const wid_text *text, slice *input, int64_t *target) {
    static const double durations[] = {0, 1e-300, 1, 50, 250, 1e4, 1e6, 1e300};
    unsigned choice = take_number(input) % 6;
    wid_passage *passage = choice < 2 ? take_passage(input, text) : NULL;
    double duration = 0;
    if (choice == 0) {
        allowed(wid_timed_begin(reader, passage, NULL));
        *target = 0;
    } else if (choice == 1) {
        allowed(wid_timed_preview(reader, take_position(input, 0), passage, NULL));
    } else if (choice == 2 || choice == 3) {
        int64_t position = choice == 2 ? *target : take_position(input, 0);
        allowed(wid_timed_fixate(reader, position, &duration, target, NULL));
        CHECK(isfinite(duration) && duration >= 0);
    } else if (choice == 4) {
        duration = durations[take_number(input) % COUNT_OF(durations)];
        allowed(wid_timed_look(reader, take_position(input, 0), duration, NULL));
    } else {
        check_table(reader, take_number(input));
    }
    wid_passage_free(passage);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const settings[] = {"gain=1000",
                                           "gain=0 set=novelty=0",
                                           "crowding=5 set=context=1",
                                           "set=span=100",
                                           "window_left=0 window_right=1 scotoma=2",
                                           "set=duration=1200 set=duration_spread=100",
                                           "set=saccade_spread=0.01 set=skipping=30",
                                           "set=regressing_doubt=30 set=duration_doubt=-30"};
    slice input = {(const char *)data, size};
    wid_options *options = take_options(&input, settings, COUNT_OF(settings));
    random_stream noise = random_open(take_number(&input), RANDOM_TRIALS, 0, 0);
    wid_ngram *model = take_model(&input, options);
    wid_text *text = take_text(&input);
    wid_timed *reader = NULL;
    int64_t target = 0;
    if (text && wid_timed_new(model, NULL, make_noise, &noise, options, &reader, NULL) == WID_OK)
        for (int i = 0; i < MOST_CALLS && input.size; i++)
            call(reader, text, &input, &target);
    wid_ngram_free(model);
    wid_text_free(text);
    wid_options_free(options);
    wid_timed_free(reader);
    return 0;
}
