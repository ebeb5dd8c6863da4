/* How long a prepared reader takes over one fixation and one plan, as between two frames.
 *
 *     frame_time MODEL.arpa STIMULI FIXATIONS [OPTION=VALUE...]
 *
 * The fixations are people's, as `wordident measure` takes them. One reader follows every trial,
 * and is prepared before each. Times are processor time.
 * Steps after a passage is finished cost nothing, and are left out. */
#include "bench.h"

typedef struct {
    double *steps;
    size_t count;
    double longest_preparation;
} timings;

static wid_passage *begin_trial(wid_chips *reader, const wid_text *text, int64_t index,
                                timings *times) {
    wid_passage *passage = NULL;
    double began = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    check(wid_text_passage(text, index, &passage, &error));
    check(wid_chips_begin(reader, passage, &error));
    check(wid_chips_prepare(reader, &error));
    double taken = seconds_on(CLOCK_THREAD_CPUTIME_ID) - began;
    if (taken > times->longest_preparation)
        times->longest_preparation = taken;
    return passage;
}

static void follow(wid_chips *reader, const wid_text *text, const wid_table *fixations,
                   timings *times) {
    wid_passage *passage = NULL;
    for (int64_t row = 0; row < wid_table_row_count(fixations); row++) {
        if (wid_table_number(fixations, "fixation", row) == 0) {
            wid_passage_free(passage);
            passage = begin_trial(reader, text,
                                  (int64_t)wid_table_number(fixations, "passage", row), times);
        }
        double shown = wid_table_number(fixations, "position", row);
        if (shown != shown || wid_chips_finished(reader))
            continue;
        int64_t target = 0;
        double began = seconds_on(CLOCK_THREAD_CPUTIME_ID);
        check(wid_chips_fixate(reader, wid_passage_to_read(passage, (int64_t)shown), &error));
        check(wid_chips_plan(reader, &target, &error));
        times->steps[times->count++] = seconds_on(CLOCK_THREAD_CPUTIME_ID) - began;
    }
    wid_passage_free(passage);
}

static int ascending(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

static void report(timings times) {
    qsort(times.steps, times.count, sizeof *times.steps, ascending);
    puts("steps\tmedian_ms\tp99_ms\tp999_ms\tmaximum_ms\tlongest_preparation_ms");
    printf("%zu\t%.4f\t%.4f\t%.4f\t%.4f\t%.1f\n", times.count, 1e3 * times.steps[times.count / 2],
           1e3 * times.steps[times.count * 99 / 100], 1e3 * times.steps[times.count * 999 / 1000],
           1e3 * times.steps[times.count - 1], 1e3 * times.longest_preparation);
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("usage: frame_time MODEL.arpa STIMULI FIXATIONS [OPTION=VALUE...]\n", stderr);
        return 2;
    }
    wid_options *options = options_from(argv + 4);
    wid_ngram *model = NULL;
    wid_text *text = NULL;
    wid_scanpaths *paths = NULL;
    wid_table *fixations = NULL;
    wid_chips *reader = NULL;
    check(wid_ngram_load(argv[1], options, &model, &error));
    check(wid_text_from_stimuli(sheet(argv[2]), options, &text, &error));
    check(wid_scanpaths_from_fixations(sheet(argv[3]), NULL, text, NULL, options, &paths, &error));
    check(wid_scanpaths_table(paths, "fixations", options, &fixations, &error));
    check(wid_chips_new(model, options, &reader, &error));
    timings times = {calloc((size_t)wid_table_row_count(fixations), sizeof(double)), 0, 0};
    if (!times.steps)
        return 1;
    follow(reader, text, fixations, &times);
    report(times);
    free(times.steps);
    return 0;
}
