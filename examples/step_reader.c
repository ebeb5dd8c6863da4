/* Steps Mr. Chips through a sentence. Here the eye lands where he aims; in an experiment, an eye
 * tracker would supply each position.
 *
 *     cc step_reader.c $(pkg-config --cflags --libs wordident) -o step_reader
 *     ./step_reader model.arpa "The old king had a beautiful daughter"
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

static void print_belief(wid_chips *reader, int64_t eye) {
    double bits = 0;
    wid_table *candidates = NULL;
    check(wid_chips_entropy(reader, &bits, &error));
    check(wid_chips_table(reader, "candidates", &candidates, &error));
    printf("eye at %2lld: the word at %2lld has %5.2f bits of doubt, and may be \"%s\"\n",
           (long long)eye, (long long)wid_chips_focus(reader), bits,
           wid_table_text(candidates, "word", 0));
    wid_table_free(candidates);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: step_reader MODEL SENTENCE\n");
        return EXIT_FAILURE;
    }
    wid_ngram *model = NULL;
    wid_passage *passage = NULL;
    wid_chips *reader = NULL;
    check(wid_ngram_load(argv[1], NULL, &model, &error));
    check(wid_passage_new(argv[2], NULL, &passage, &error));
    check(wid_chips_new(model, NULL, &reader, &error));

    int64_t eye = 0;
    check(wid_chips_begin(reader, passage, &error));
    check(wid_chips_fixate(reader, eye, &error));
    while (!wid_chips_finished(reader)) {
        print_belief(reader, eye);
        check(wid_chips_plan(reader, &eye, &error));
        check(wid_chips_fixate(reader, eye, &error));
    }
    printf("eye at %2lld: finished\n", (long long)eye);

    wid_chips_free(reader);
    wid_passage_free(passage);
    wid_ngram_free(model);
    return EXIT_SUCCESS;
}
