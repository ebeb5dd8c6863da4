/* Measures what pruning costs the timed reader in accuracy. A pruned and an exact reader meet the
 * same looks and noise, and after each look the confidences of the latest four words are compared.
 *
 *     timed_pruning MODEL TEXT PRUNING      TEXT has a sentence on each line */
#include "base/random.h"
#include "bench.h"
#include "timed/timed.h"

#include <math.h>

enum { PRUNED, EXACT, READERS };
enum { SACCADE = 6, LOOKS_PER_FIXATION = 2, LOOK_MS = 100 };

static int32_t draw(void *stream, double *values, int64_t count) {
    random_normals(stream, values, (size_t)count);
    return 0;
}

typedef struct {
    double count, sum, over_1_percent, over_10_percent, other_word;
} errors;

static void compare(wid_timed *readers[READERS], errors *found) {
    wid_table *tables[READERS];
    for (int i = 0; i < READERS; i++)
        check(wid_timed_table(readers[i], "identified", &tables[i], &error));
    int64_t rows = wid_table_row_count(tables[EXACT]);
    for (int64_t row = rows > 4 ? rows - 4 : 0; row < rows; row++) {
        double miss = fabs(wid_table_number(tables[PRUNED], "confidence", row) -
                           wid_table_number(tables[EXACT], "confidence", row));
        found->count++;
        found->sum += miss;
        found->over_1_percent += miss > 0.01;
        found->over_10_percent += miss > 0.1;
        found->other_word += strcmp(wid_table_text(tables[PRUNED], "word", row),
                                    wid_table_text(tables[EXACT], "word", row)) != 0;
    }
    for (int i = 0; i < READERS; i++)
        wid_table_free(tables[i]);
}

static void read_passage(wid_timed *readers[READERS], const wid_passage *passage, errors *found) {
    for (int i = 0; i < READERS; i++)
        check(wid_timed_begin(readers[i], passage, &error));
    for (int64_t look = 0; look / LOOKS_PER_FIXATION * SACCADE < wid_passage_length(passage);
         look++) {
        for (int i = 0; i < READERS; i++)
            check(wid_timed_look(readers[i], look / LOOKS_PER_FIXATION * SACCADE, LOOK_MS, &error));
        compare(readers, found);
    }
}

int main(int argc, char **argv) {
    if (argc != 4)
        return fputs("usage: timed_pruning MODEL TEXT PRUNING\n", stderr), EXIT_FAILURE;
    wid_options *options = NULL;
    wid_ngram *model = NULL;
    wid_text *text = NULL;
    check(wid_options_new(&options, &error));
    check(wid_options_set(options, "lines", "1", &error));
    check(wid_ngram_load(argv[1], NULL, &model, &error));
    check(wid_text_load((const char *const *)argv + 2, 1, options, &text, &error));
    wid_timed *readers[READERS];
    random_stream streams[READERS];
    for (int i = 0; i < READERS; i++) {
        streams[i] = random_open(1, RANDOM_EVIDENCE, 0, 0);
        check(wid_options_set(options, "pruning", i == PRUNED ? argv[3] : "0", &error));
        check(wid_timed_new(model, NULL, draw, &streams[i], options, &readers[i], &error));
    }
    errors found = {0};
    for (int64_t index = 0; index < wid_text_passage_count(text); index++) {
        wid_passage *passage = NULL;
        check(wid_text_passage(text, index, &passage, &error));
        read_passage(readers, passage, &found);
        wid_passage_free(passage);
    }
    printf("%.0f confidences: mean error %.5f; %.2f%% off by over 0.01, %.2f%% by over 0.1; "
           "%.2f%% with another likeliest word\n",
           found.count, found.sum / found.count, 100 * found.over_1_percent / found.count,
           100 * found.over_10_percent / found.count, 100 * found.other_word / found.count);
    for (int i = 0; i < READERS; i++)
        wid_timed_free(readers[i]);
    wid_text_free(text);
    wid_ngram_free(model);
    wid_options_free(options);
    return EXIT_SUCCESS;
}
