/* Trains a model on a corpus, has 1,000 readers read a sentence, and prints each word's skipping.
 *
 *     cc simulate_reader.c $(pkg-config --cflags --libs wordident) -o simulate_reader
 *     ./simulate_reader corpus.txt "The old king had a beautiful daughter"
 */
#include <wordident/wordident.h>

#include <stdio.h>
#include <stdlib.h>

static wid_error *error;

static void check(wid_status status) {
    if (status != WID_OK) {
        fprintf(stderr, "%s\n", wid_error_message(error));
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: simulate_reader CORPUS SENTENCE\n");
        return EXIT_FAILURE;
    }
    wid_options *options = NULL;
    check(wid_options_new(&options, &error));
    check(wid_options_set_real(options, "alpha", 0.9, &error));
    check(wid_options_set_integer(options, "readers", 1000, &error));
    check(wid_options_set(options, "by", "word_index,word", &error));

    const char *path = argv[1], *sentence = argv[2];
    wid_text *corpus = NULL, *text = NULL;
    wid_ngram *model = NULL;
    check(wid_text_load(&path, 1, options, &corpus, &error));
    check(wid_ngram_train(corpus, options, &model, &error));
    check(wid_text_from_strings(&sentence, 1, options, &text, &error));

    wid_scanpaths *paths = NULL;
    wid_table *words = NULL;
    check(wid_simulate_reading(model, NULL, text, options, &paths, &error));
    check(wid_scanpaths_table(paths, "breakdown", options, &words, &error));
    for (int64_t row = 0; row < wid_table_row_count(words); row++)
        printf("%-15s skipped by %3.0f%%\n", wid_table_text(words, "word", row),
               100 * wid_table_number(words, "skip_rate", row));

    wid_table_free(words);
    wid_scanpaths_free(paths);
    wid_ngram_free(model);
    wid_text_free(text);
    wid_text_free(corpus);
    wid_options_free(options);
    return EXIT_SUCCESS;
}
