/* Random scanpaths, against the definitions taken word by word. */
#include "base/random.h"
#include "measures/trial.h"
#include "support/support.h"

#include <math.h>

enum { WORDS = 12, FIXATIONS = 14 };

typedef struct {
    area words[WORDS + 1];
    int32_t positions[FIXATIONS], fixated[FIXATIONS];
    double durations[FIXATIONS];
    uint8_t blinks[FIXATIONS];
    bool strict;
} world;

static world draw_world(int seed) {
    random_stream random = random_open(seed, RANDOM_TRIALS, 0, 0);
    world made = {.strict = seed % 2};
    for (int32_t word = 0, at = 0; word <= WORDS; word++) {
        made.words[word] = (area){at - 1, at, 1 + (int32_t)random_below(&random, 7)};
        at += made.words[word].letters + 1;
    }
    for (int32_t i = 0, eye = -3; i < FIXATIONS; i++) {
        eye += (int32_t)random_below(&random, 25) - 8;
        made.positions[i] = eye;
        made.durations[i] = (double)random_below(&random, 400);
        made.blinks[i] = random_below(&random, 10) == 0 ? BLINK_BEFORE : 0;
        made.fixated[i] = -1;
        for (int word = 0; word <= WORDS; word++)
            made.fixated[i] += eye >= made.words[word].from;
    }
    return made;
}

static bool on_text(const world *in, int i) {
    return in->fixated[i] >= 0 && in->fixated[i] < WORDS;
}

static bool all_valid(const world *in, int from, int to) {
    for (int i = from; in->strict && i <= to; i++)
        if (i == 0 || i == FIXATIONS || in->blinks[i] || !on_text(in, i) || !on_text(in, i - 1))
            return false;
    return true;
}

static int first_at_or_past(const world *in, int word) {
    int i = 0;
    while (i < FIXATIONS && (in->fixated[i] < word || (in->strict && !on_text(in, i))))
        i++;
    return i;
}

static double time_of(const world *in, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += in->durations[i];
    return sum;
}

static void assert_same(double got, bool exists, double expected) {
    ck_assert_msg(exists ? got == expected : isnan(got), "%g, not %g", got,
                  exists ? expected : NAN);
}

static void check_word(const world *in, int word, const double *got) {
    int start = first_at_or_past(in, word), past = first_at_or_past(in, word + 1), end = start;
    while (end < FIXATIONS && in->fixated[end] == word)
        end++;
    bool arrived = start < FIXATIONS && all_valid(in, start, start);
    bool run = end > start && all_valid(in, start, end);
    assert_same(got[MEASURE_SKIPPED], arrived, end == start);
    assert_same(got[MEASURE_LANDING_LETTER], arrived && start > 0 && end > start,
                in->positions[start % FIXATIONS] - in->words[word].from);
    assert_same(got[MEASURE_REFIXATED], run, end > start + 1);
    assert_same(got[MEASURE_REGRESSION_OUT], run, end < FIXATIONS && in->fixated[end] < word);
    assert_same(got[MEASURE_GAZE], run, time_of(in, start, end));
    assert_same(got[MEASURE_GO_PAST], run && all_valid(in, start, past), time_of(in, start, past));
    int count = 0, on_letters = 0;
    for (int i = 0; i < FIXATIONS; i++) {
        count += in->fixated[i] == word;
        on_letters += in->fixated[i] == word && in->positions[i] >= in->words[word].first;
    }
    assert_same(got[MEASURE_FIXATION_COUNT], true, count);
    assert_same(got[MEASURE_NEVER_FIXATED], true, on_letters == 0);
}

TEST(measures_follow_their_definitions) {
    analysis result = {0};
    for (int seed = 0; seed < 600; seed++) {
        world in = draw_world(seed);
        trial path = {.fixation_count = FIXATIONS,
                      .positions = in.positions,
                      .durations = in.durations,
                      .blinks = in.blinks};
        ASSERT_OK(analysis_run(&result, &path, (area_list){in.words, WORDS}, in.strict, ERR));
        for (int word = 0; word < WORDS; word++) {
            double values[WORD_MEASURES];
            analysis_measure(&result, word, values);
            check_word(&in, word, values);
        }
    }
    analysis_free(&result);
}
