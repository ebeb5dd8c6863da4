#include "timed/language.h"

#include <stdlib.h>
#include <string.h>

enum { VOCABULARY = 1500, LONGEST = 6, FAVOURITES = 3 };

/* From 0 to `count` - 1, by Zipf's law. */
static int draw_rank(random_stream *random, int count) {
    return (int)pow(count + 1, random_uniform(random)) - 1;
}

static size_t spell(int word, char *to) {
    static const char LETTERS[] = "etaoinshrdlucmfwypvbgkqjxz0123456789";
    random_stream random = random_open(0, RANDOM_GENERATION, (uint64_t)word, 0);
    size_t length = 1 + random_below(&random, word < 30 ? 3 : LONGEST);
    for (size_t i = 0; i < length; i++)
        to[i] = LETTERS[draw_rank(&random, sizeof LETTERS - 1)];
    return length;
}

/* Half the time, a word is followed by one of its favourites. */
static int draw_next(random_stream *random, int word) {
    random_stream favourite =
        random_open(1, RANDOM_GENERATION, (uint64_t)word, random_below(random, FAVOURITES));
    return draw_rank(random_below(random, 2) ? random : &favourite, VOCABULARY);
}

char *language_sample(int seed, int words, int line) {
    random_stream random = random_open(seed, RANDOM_TRIALS, 0, 0);
    char *text = calloc((size_t)words, LONGEST + 1), *end = text;
    ck_assert_ptr_nonnull(text);
    for (int i = 1, word = 0; i <= words; i++) {
        word = draw_next(&random, word);
        end += spell(word, end);
        if (i < words)
            *end++ = i % line ? ' ' : '\n';
    }
    return text;
}

wid_text *language_text(int seed, int words, int line) {
    char *sample = language_sample(seed, words, line);
    wid_text *text = NULL;
    ASSERT_OK(wid_text_parse(sample, (int64_t)strlen(sample), test_options("lines=1"), &text, ERR));
    free(sample);
    return text;
}

wid_ngram *language_model(int order) {
    wid_text *corpus = language_text(1000, 12000, 12);
    wid_options *options = test_options("threads=1");
    wid_ngram *model = NULL;
    ASSERT_OK(wid_options_set_integer(options, "order", order, ERR));
    ASSERT_OK(wid_ngram_train(corpus, options, &model, ERR));
    wid_text_free(corpus);
    return model;
}

int32_t test_noise(void *user, double *values, int64_t count) {
    if (user)
        random_normals(user, values, (size_t)count);
    else
        memset(values, 0, (size_t)count * sizeof *values);
    return 0;
}

wid_timed *reader_on(const wid_ngram *model, const char *shown, random_stream *noise,
                     const char *settings) {
    wid_timed *reader = NULL;
    wid_passage *passage = NULL;
    ASSERT_OK(wid_timed_new(model, NULL, test_noise, noise, test_options(settings), &reader, ERR));
    ASSERT_OK(wid_passage_new(shown, NULL, &passage, ERR));
    ASSERT_OK(wid_timed_begin(reader, passage, ERR));
    wid_passage_free(passage);
    return reader;
}

double candidate_probability(wid_timed *reader, int64_t index, const char *word) {
    wid_table *table = NULL;
    ASSERT_OK(wid_timed_table(reader, "candidates", &table, ERR));
    double probability = 0;
    for (int64_t row = 0; row < wid_table_row_count(table); row++)
        if (wid_table_number(table, "word_index", row) == (double)index &&
            strcmp(wid_table_text(table, "word", row), word) == 0)
            probability = wid_table_number(table, "probability", row);
    wid_table_free(table);
    return probability;
}
