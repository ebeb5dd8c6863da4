#include "base/random.h"
#include "lexicon/neighbours.h"
#include "reference/lexical.h"
#include "support/support.h"

#include <math.h>
#include <string.h>

enum { MOST_WORDS = 1500, STRINGS = 40 };

typedef struct {
    size_t words, letters, shortest, longest;
} shape;

/* Too few words, dense and sparse ones, several blocks of a length, and the longest words. */
static const shape shapes[] = {
    {12, 3, 1, 4},    {21, 26, 1, 9},   {300, 2, 1, 9},  {1500, 4, 5, 7},   {900, 26, 1, 2},
    {1500, 25, 3, 4}, {600, 16, 1, 14}, {200, 3, 1, 70}, {22, 5, 240, 250}, {1500, 8, 3, 12},
};

typedef struct {
    string_set spellings;
    const char *words[MOST_WORDS];
    double frequencies[MOST_WORDS];
    char texts[STRINGS][LONGEST_WORD + 1];
    const char *strings[STRINGS];
    literal_lexicon literal;
    wid_lexicon *lexicon;
} random_case;

static void random_string(random_stream *random, shape kind, char *text) {
    size_t length = kind.shortest + random_below(random, kind.longest - kind.shortest + 1);
    for (size_t i = 0; i < length; i++)
        text[i] = (char)('a' + random_below(random, kind.letters));
    text[length] = '\0';
}

static void open_case(random_case *made, shape kind) {
    random_stream random = random_open(1, RANDOM_SAMPLING, kind.words, kind.letters);
    char text[LONGEST_WORD + 1];
    for (uint32_t i = 0, id = 0; i < kind.words; i++) {
        random_string(&random, kind, text);
        ASSERT_OK(string_set_add(&made->spellings, slice_of(text), &id, ERR));
    }
    uint32_t count = made->spellings.count;
    for (uint32_t i = 0; i < count; i++) {
        made->words[i] = string_set_get(&made->spellings, i).bytes;
        made->frequencies[i] = (double)(1 + random_below(&random, 5));
    }
    /* Half are words. The others may have a letter and a length that no word has. */
    shape wider = {0, MIN(kind.letters + 1, 26), 1, MIN(kind.longest + 3, LONGEST_WORD)};
    for (size_t i = 0; i < STRINGS; i++) {
        random_string(&random, wider, made->texts[i]);
        made->strings[i] = i % 2 ? made->texts[i] : made->words[random_below(&random, count)];
    }
    made->literal = (literal_lexicon){made->words, made->frequencies, count};
    ASSERT_OK(
        wid_lexicon_from_arrays(made->words, made->frequencies, count, NULL, &made->lexicon, ERR));
}

static void close_case(random_case *made) {
    wid_lexicon_free(made->lexicon);
    string_set_free(&made->spellings);
}

static wid_table *list_of(const char *const *strings, int64_t count) {
    wid_table *list = NULL;
    ASSERT_OK(wid_table_new(count, &list, ERR));
    ASSERT_OK(wid_table_add_text(list, "word", strings, ERR));
    return list;
}

/* Frees `list`. */
static wid_table *describe(const wid_lexicon *lexicon, wid_table *list, const char *name,
                           const char *settings) {
    wid_table *table = NULL;
    ASSERT_OK(wid_lexicon_statistics(lexicon, list, name, test_options(settings), &table, ERR));
    wid_table_free(list);
    return table;
}

static bool same(double a, double b) {
    return a == b || (isnan(a) && isnan(b));
}

REPEATED_TEST(neighbourhoods_are_those_of_the_definitions, COUNT_OF(shapes)) {
    random_case made = {0};
    open_case(&made, shapes[_i]);
    wid_table *table = describe(made.lexicon, list_of(made.strings, STRINGS), "words", "");
    ck_assert_int_eq(wid_table_row_count(table), STRINGS);
    for (int row = 0; row < STRINGS; row++) {
        literal_statistics expected = literal_describe(made.literal, made.strings[row]);
        ck_assert_str_eq(wid_table_text(table, "word", row), made.strings[row]);
        ck_assert(wid_table_number(table, "frequency", row) == expected.frequency);
        ck_assert(wid_table_number(table, "neighbours", row) == expected.neighbours);
        ck_assert(wid_table_number(table, "higher_neighbours", row) == expected.higher_neighbours);
        ck_assert(same(wid_table_number(table, "old20", row), expected.old20));
    }
    wid_table_free(table);
    close_case(&made);
}
END_TEST

REPEATED_TEST(ambiguity_is_that_of_the_definition, COUNT_OF(shapes)) {
    random_case made = {0};
    open_case(&made, shapes[_i]);
    wid_table *table = describe(made.lexicon, list_of(made.strings, STRINGS), "ambiguity", "");
    int64_t row = 0;
    for (const char **string = made.strings; string < made.strings + STRINGS; string++) {
        for (size_t fixation = 1; fixation <= strlen(*string); fixation++, row++) {
            ck_assert(wid_table_number(table, "fixation", row) == (double)fixation);
            ck_assert(wid_table_number(table, "ambiguity", row) ==
                      literal_ambiguity(made.literal, *string, fixation));
        }
    }
    ck_assert_int_eq(wid_table_row_count(table), row);
    wid_table_free(table);
    close_case(&made);
}
END_TEST

TEST(threads_and_the_best_kernels_agree_with_the_plain_ones) {
    random_case made = {0};
    open_case(&made, shapes[COUNT_OF(shapes) - 1]);
    wid_table *words = describe(made.lexicon, NULL, "words", "threads=3");
    wid_table *letters = describe(made.lexicon, NULL, "ambiguity", "threads=3");
    const neighbour_kernels *plain = neighbour_kernels_at(CPU_PLAIN);
    arena pool = {0};
    letter_index index;
    ASSERT_OK(letter_index_build(made.lexicon, &pool, &index, ERR));
    for (uint32_t word = 0, row = 0; word < made.lexicon->size; word++) {
        probe string;
        int64_t counts[LONGEST_WORD];
        letter_index_probe(&index, string_set_get(&made.lexicon->spellings, word), &string);
        neighbourhood found =
            plain->find_neighbours(&index, &string, made.lexicon->frequencies[word]);
        ck_assert(wid_table_number(words, "old20", word) == found.old20);
        ck_assert(wid_table_number(words, "higher_neighbours", word) == found.higher_neighbours);
        plain->ambiguity(&index, &string, counts);
        for (unsigned place = 0; place < string.length; place++)
            ck_assert(wid_table_number(letters, "ambiguity", row++) == (double)counts[place]);
    }
    arena_free(&pool);
    wid_table_free(words);
    wid_table_free(letters);
    close_case(&made);
}
END_TEST

static wid_lexicon *small_lexicon(void) {
    const char *words[] = {"été", "ôté", "eta", "null"};
    const double frequencies[] = {900, 90, 9, 1};
    wid_lexicon *lexicon = NULL;
    ASSERT_OK(wid_lexicon_from_arrays(words, frequencies, 4, NULL, &lexicon, ERR));
    return lexicon;
}

static wid_table *untidy_list(void) {
    const char *strings[] = {"two words", " O\u0302TÉ", NULL, "null", "\u05d0té"};
    const int64_t items[] = {10, 11, 12, 13, 14};
    wid_table *list = list_of(strings, 5);
    ASSERT_OK(wid_table_add_numbers(list, "item", WID_COLUMN_INTEGER, items, NULL, ERR));
    ASSERT_OK(wid_table_add_numbers(list, "length", WID_COLUMN_INTEGER, items, NULL, ERR));
    return list;
}

TEST(strings_are_normalised_and_keep_their_columns) {
    wid_lexicon *lexicon = small_lexicon();
    wid_table *table = describe(lexicon, untidy_list(), "words", "");
    ck_assert_int_eq(wid_table_row_count(table), 3);
    ck_assert_int_eq(wid_table_note_tally(table, 0), 2);
    ck_assert_ptr_nonnull(strstr(wid_table_note(table, 0), "two words"));
    ck_assert_str_eq(wid_table_text(table, "word", 0), "ôté");
    ck_assert(wid_table_number(table, "length", 0) == 3);
    ck_assert(wid_table_number(table, "higher_neighbours", 0) == 1);
    ck_assert(wid_table_number(table, "higher_neighbours", 2) == 2);
    ck_assert(wid_table_number(table, "item", 1) == 13);
    ck_assert(wid_table_number(table, "input_length", 2) == 14);
    wid_table_free(table);
    wid_lexicon_free(lexicon);
}
END_TEST

TEST(zipf_is_per_billion_of_the_total_or_of_the_stated_corpus) {
    wid_lexicon *lexicon = small_lexicon();
    wid_table *table = describe(lexicon, untidy_list(), "words", "");
    wid_table *per_million = describe(lexicon, untidy_list(), "words", "corpus_size=1e6");
    ck_assert_double_eq_tol(wid_table_number(table, "zipf", 1), 6, 1e-14);
    ck_assert_double_eq_tol(wid_table_number(per_million, "zipf", 1), 3, 1e-14);
    ck_assert_double_nan(wid_table_number(table, "zipf", 2));
    wid_table_free(table);
    wid_table_free(per_million);
    wid_lexicon_free(lexicon);
}
END_TEST

TEST(bad_arguments_are_refused) {
    wid_lexicon *lexicon = small_lexicon();
    char long_string[LONGEST_WORD + 2] = {0};
    memset(long_string, 'a', LONGEST_WORD + 1);
    const char *strings[] = {"...", long_string};
    wid_table *no_word = list_of(strings, 2), *table = NULL;
    ASSERT_FAILS(wid_lexicon_statistics(NULL, NULL, "words", NULL, &table, ERR), WID_ERROR_ARGUMENT,
                 "lexicon");
    ASSERT_FAILS(wid_lexicon_statistics(lexicon, NULL, "old", NULL, &table, ERR),
                 WID_ERROR_ARGUMENT, "words ambiguity");
    ASSERT_FAILS(wid_lexicon_statistics(lexicon, no_word, "words", NULL, &table, ERR),
                 WID_ERROR_INPUT, "\"...\" is not one word, and nor is any other");
    wid_table_free(no_word);
    wid_lexicon_free(lexicon);
}
END_TEST

typedef struct {
    wid_lexicon *lexicon;
    wid_table *list;
    const char *name;
} request;

static wid_status describe_job(void *subject, wid_options *options, wid_error **error) {
    const request *job = subject;
    wid_table *table = NULL;
    TRY(wid_lexicon_statistics(job->lexicon, job->list, job->name, options, &table, error));
    wid_table_free(table);
    return WID_OK;
}

REPEATED_TEST(statistics_survive_faults, 2) {
    request job = {small_lexicon(), _i ? untidy_list() : NULL, _i ? "words" : "ambiguity"};
    assert_survives_faults(describe_job, &job, "");
    wid_table_free(job.list);
    wid_lexicon_free(job.lexicon);
}
END_TEST
