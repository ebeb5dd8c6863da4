/* Steps the timed reader through a sentence. It draws its own noise, and the eye lands where it
 * aims.
 *
 *     step_timed_reader MODEL "the king rode into the forest" */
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

static void print_belief(wid_timed *reader) {
    wid_table *words = NULL;
    check(wid_timed_table(reader, "identified", &words, &error));
    for (int64_t row = 0; row < wid_table_row_count(words); row++)
        printf(" %s%s", wid_table_text(words, "word", row),
               wid_table_number(words, "confidence", row) < 0.9 ? "?" : "");
    printf("\n");
    wid_table_free(words);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: step_timed_reader MODEL SENTENCE\n");
        return EXIT_FAILURE;
    }
    wid_ngram *model = NULL;
    wid_passage *passage = NULL;
    wid_timed *reader = NULL;
    check(wid_ngram_load(argv[1], NULL, &model, &error));
    check(wid_passage_new(argv[2], NULL, &passage, &error));
    check(wid_timed_new(model, NULL, NULL, NULL, NULL, &reader, &error));

    check(wid_timed_begin(reader, passage, &error));
    for (int64_t eye = 1, target = 0; !wid_timed_finished(reader); eye = target) {
        double duration = 0;
        check(wid_timed_fixate(reader, eye, &duration, &target, &error));
        printf("%3.0f ms at %2lld:", duration, (long long)eye);
        print_belief(reader);
    }

    wid_timed_free(reader);
    wid_passage_free(passage);
    wid_ngram_free(model);
    return EXIT_SUCCESS;
}
