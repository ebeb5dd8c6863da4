#include "helpers.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static buffer replaced(const char *text, const char *from, const char *to) {
    buffer result = {0};
    ck_assert(strstr(text, from));
    for (const char *at = strstr(text, from); at; at = strstr(text, from)) {
        ASSERT_OK(buffer_format(&result, ERR, "%.*s%s", (int)(at - text), text, to));
        text = at + strlen(from);
    }
    ASSERT_OK(buffer_append(&result, slice_of(text), ERR));
    return result;
}

static const char *const HARMLESS[][2] = {
    {"\n", "\r\n"},
    {"\n", "\r"},
    {"\n", " \t\n\n  "},
    {"\n\n", "\n"},
    {"\t", "   "},
    {"\\data\\", "\xEF\xBB\xBF\\data\\"},
    {"\\data\\", "Made by another toolkit.\n# a comment\n\\data\\"},
    {"ngram 2=", "ngram  2 =   "},
    {"\\end\\\n", "\\end\\"},
    {"<unk>", "<UNK>"},
    {"<s> the", "<S> the"},
    {"-99", "-inf"},
    {"-99", "-120.5"},
    {"-0.125", "-1.25E-01"},
    {"0\tsat </s>", "0.00001\tsat </s>\t-0.0"},
    {"<s> the cat", "<s> the cat\t-3"},
};

REPEATED_TEST(other_layouts_give_the_same_model, COUNT_OF(HARMLESS)) {
    buffer variant = replaced(SMALL_MODEL, HARMLESS[_i][0], HARMLESS[_i][1]);
    wid_ngram *clean = model_of(SMALL_MODEL), *other = model_of(variant.items);
    char *expected = arpa_of(clean, ""), *got = arpa_of(other, "");
    ck_assert_str_eq(got, expected);
    memory_free(expected);
    memory_free(got);
    memory_free(variant.items);
    wid_ngram_free(clean);
    wid_ngram_free(other);
}
END_TEST

static const char *const BROKEN[][3] = {
    {"\\data\\", "data", "no \\data\\ line"},
    {"\\data\\", "mmap lm http://kheafield.com/code", "KenLM's binary format; a model must be in"},
    {"\\data\\", "Trie Language Model\x03", "Sphinx's binary format"},
    {"\\data\\", "blmt 3", "IRSTLM's binary format"},
    {"\\data\\", "BZh91AY&SY", "bzip2 (.bz2); unpack it, as ARPA models"},
    {"\\data\\", "\xFD\x37zXZ", "compressed with xz"},
    {"\\data\\", "iARPA\n\\data\\", ":1: this is one of IRSTLM's"},
    {"\\data\\", "# wordident format 3\n\\data\\", ":1: the model has format \"3\""},
    {"\\data\\", "# wordident unknown_types 0\n\\data\\", ":1: unknown_types is a whole number"},
    {"\\data\\", "# wordident keep_case yes\n\\data\\", ":1: a word rule is 1 or 0"},
    {"ngram 2=5\n", "", ":3: expected \"ngram 2=COUNT\", not \"ngram 3=1\""},
    {"ngram 1=8", "ngram 1=-8", ":2: expected \"ngram 1=COUNT\""},
    {"ngram 1=8", "ngram 1", ":2: expected \"ngram 1=COUNT\""},
    {"ngram 2=5", "ngram 2=4", ":23: the file declares 4 2-grams but has 5"},
    {"ngram 2=5", "ngram 2=900000000000000", "declares 900000000000000 2-grams but has 5"},
    {"\\2-grams:", "\\3-grams:", ":16: expected \\2-grams:, not \"\\3-grams:\""},
    {"\\end\\\n", "", "ends before \\end\\"},
    {"-0.0625\t<s> the cat\n\n\\end\\\n", "", "cut short"},
    {"\\end\\\n", "\\end\\\nmore", ":27: nothing may follow \\end\\"},
    {"-0.75", "-0,75", ":11: expected a log10 probability"},
    {"-0.75", "nan", "not \"nan\""},
    {"-0.75", "0.75", "at most 0, not \"0.75\""},
    {"\t0.125", "\t1e9", ":11: after a 1-gram's words comes a log10 back-off"},
    {"\t0.125", "\t0.125 7", ":11: nothing may follow a back-off weight"},
    {"<unk> sat", "<unk> sat the", ":19: after a 2-gram's words"},
    {"<unk> sat", "<unk>", ":19: the line ends before word 2"},
    {"<unk> sat", "<unk> dog", ":19: the word \"dog\" is not among the 1-grams"},
    {"<unk> sat", "the cat", ":19: this 2-gram is already on line 18"},
    {"<unk> sat", "<unk> s\\t", ":19: the word \"s\\t\" is not"},
    {"\t,", "\tcat", ":14: the 1-gram \"cat\" is already on line 11"},
};

REPEATED_TEST(a_broken_model_is_refused_with_its_line, 2 * COUNT_OF(BROKEN)) {
    const char *const *fault = BROKEN[_i / 2];
    buffer broken = replaced(SMALL_MODEL, fault[0], fault[1]);
    buffer saved = replaced(broken.items, "\n", _i % 2 ? "\r\n" : "\n");
    wid_ngram *model = NULL;
    ASSERT_FAILS(wid_ngram_parse(saved.items, (int64_t)saved.count, NULL, &model, ERR),
                 WID_ERROR_INPUT, fault[2]);
    ck_assert_ptr_null(model);
    memory_free(broken.items);
    memory_free(saved.items);
}
END_TEST

TEST(empty_models_and_high_orders_are_refused) {
    wid_ngram *model = NULL;
    ASSERT_FAILS(wid_ngram_parse("", 0, NULL, &model, ERR), WID_ERROR_INPUT, "not an ARPA");
    const char *marks = "\\data\\\nngram 1=2\n\\1-grams:\n-1 </s>\n-99 a\n\\end\\\n";
    ASSERT_FAILS(wid_ngram_parse(marks, (int64_t)strlen(marks), NULL, &model, ERR), WID_ERROR_INPUT,
                 "no ordinary word");
    const char *six = "\\data\\\nngram 1=1\nngram 2=1\nngram 3=1\nngram 4=1\nngram 5=1\nngram 6=1";
    ASSERT_FAILS(wid_ngram_parse(six, (int64_t)strlen(six), NULL, &model, ERR), WID_ERROR_LIMIT,
                 ":7: the model's order is above the limit of 5");
}
END_TEST

static wid_ngram *model_of_three(const char *first, const char *second, const char *third) {
    buffer arpa = {0};
    ASSERT_OK(buffer_format(&arpa, ERR,
                            "\\data\\\nngram 1=3\nngram 2=1\n\\1-grams:\n-1 %s\n-2 %s\n-3 %s\n"
                            "\\2-grams:\n-0.5 %s %s\n\\end\\\n",
                            first, second, third, first, second));
    wid_ngram *model = model_of(arpa.items);
    memory_free(arpa.items);
    assert_round_trip(model);
    return model;
}

TEST(capitals_are_lowered_unless_the_case_is_mixed) {
    wid_ngram *capitals = model_of_three("DIE", "STRAßE", "[noise]");
    ck_assert(!capitals->lexicon->rules.keep_case);
    ck_assert_double_eq(log_probability_of(capitals, "die straße"), -0.5);
    ck_assert_int_eq(tally_of(&capitals->notes, "not words"), 1);
    wid_ngram *mixed = model_of_three("die", "Ölung", "Die");
    ck_assert(mixed->lexicon->rules.keep_case);
    ck_assert_double_eq(log_probability_of(mixed, "Die Ölung"), -2);
    wid_ngram *small = model_of_three("λόγος", "cafe\xCC\x81", "[NOISE]");
    ck_assert(!small->lexicon->rules.keep_case);
    ck_assert_double_eq(log_probability_of(small, "λόγοσ café"), -0.5);
    wid_ngram_free(capitals);
    wid_ngram_free(mixed);
    wid_ngram_free(small);
}
END_TEST

TEST(a_second_spelling_is_kept_but_is_no_candidate) {
    wid_ngram *model = model_of_three("it’s", "it's", "he’s");
    ck_assert_uint_eq(model->lexicon->size, 2);
    ck_assert_double_eq(log_probability_of(model, "it's"), -2);
    ck_assert_double_eq(log_probability_of(model, "he's"), -3);
    ck_assert_int_eq(tally_of(&model->notes, "second spellings"), 1);
    wid_ngram_free(model);
}
END_TEST

TEST(our_files_keep_the_word_rules) {
    wid_ngram *model = trained_on("ALL CAPS, <UNK> EXTRAORDINARILY INCOMPREHENSIBLE",
                                  "keep_case=1 split_at_spaces=1");
    ck_assert_uint_lt(word_of(model, "CAPS,"), model->lexicon->size);
    ck_assert_uint_lt(word_of(model, "<UNK>"), model->lexicon->size);
    assert_round_trip(model);
    wid_ngram_free(model);
}
END_TEST

TEST(writing_keeps_all_that_was_read) {
    wid_ngram *model = model_of(SMALL_MODEL);
    char *arpa = arpa_of(model, "");
    ck_assert_str_eq(arpa, "# wordident format 2\n# wordident keep_case 0\n"
                           "# wordident split_at_spaces 0\n# wordident turkish 0\n"
                           "# wordident split_at_apostrophes 1\n# wordident unknown_types 1\n"
                           "\\data\\\nngram 1=8\nngram 2=5\nngram 3=1\n\n\\1-grams:\n"
                           "-0.75\tcat\t0.125\n-1.5\tsat\t-99\n-0.5\tthe\t-1\n-2\t<unk>\t-0.5\n"
                           "-99\t<s>\t-0.25\n-1\t</s>\n-99\tnever\n-1\t,\n\n\\2-grams:\n"
                           "-0.625\tcat never\n0\tsat </s>\n-0.25\tthe cat\t-0.25\n"
                           "-0.375\t<unk> sat\n-0.125\t<s> the\t-0.5\n\n\\3-grams:\n"
                           "-0.0625\t<s> the cat\n\n\\end\\\n");
    memory_free(arpa);
    wid_ngram_free(model);
}
END_TEST

REPEATED_TEST(a_saved_model_loads, 2) {
    const char *path = test_path(_i ? "model.arpa.gz" : "model.arpa");
    wid_ngram *model = model_of(SMALL_MODEL), *loaded = NULL;
    ASSERT_OK(wid_ngram_save(model, path, NULL, ERR));
    ASSERT_OK(wid_ngram_load(path, NULL, &loaded, ERR));
    ck_assert_double_eq(log_probability_of(loaded, "<s> the cat"), -0.0625);
    wid_ngram_free(model);
    wid_ngram_free(loaded);
    ASSERT_FAILS(wid_ngram_load(test_path("absent.arpa"), NULL, &loaded, ERR), WID_ERROR_NOT_FOUND,
                 "absent.arpa");
}
END_TEST

static int32_t full_disk(void *user, const char *bytes, int64_t size) {
    (void)user, (void)bytes, (void)size;
    return ENOSPC;
}

TEST(a_failed_write_is_an_error) {
    wid_ngram *model = model_of(SMALL_MODEL);
    ASSERT_FAILS(wid_ngram_write(model, full_disk, NULL, NULL, ERR), WID_ERROR_FILE, "space");
    wid_ngram_free(model);
}
END_TEST

/* From 1 to 20 digits, of many sizes, in both notations. */
static void draw_logarithm(random_stream *random, char text[64]) {
    double value = -random_uniform(random) * 90 / pow(10, (double)random_below(random, 4));
    int digits = (int)random_below(random, 20);
    if (random_below(random, 4) > 0)
        snprintf(text, 64, "%.*f", digits, value);
    else
        snprintf(text, 64, "%.*e", digits, value / pow(10, (double)random_below(random, 20)));
}

TEST(every_number_is_taken_as_written) {
    enum { WORDS = 3000 };
    random_stream random = random_open(1, RANDOM_TRIALS, 0, 0);
    buffer arpa = {0}, pairs = {0};
    static char numbers[WORDS][3][64];
    ASSERT_OK(
        buffer_format(&arpa, ERR, "\\data\\\nngram 1=%d\nngram 2=%d\n\\1-grams:\n", WORDS, WORDS));
    for (int i = 0; i < WORDS; i++) {
        for (int j = 0; j < 3; j++)
            draw_logarithm(&random, numbers[i][j]);
        ASSERT_OK(buffer_format(&arpa, ERR, "%s w%d %s\n", numbers[i][0], i, numbers[i][1]));
        ASSERT_OK(buffer_format(&pairs, ERR, "%s w%d w0\n", numbers[i][2], i));
    }
    ASSERT_OK(buffer_format(&arpa, ERR, "\\2-grams:\n%s\\end\\\n", pairs.items));
    wid_ngram *model = model_of(arpa.items);
    for (int i = 0; i < WORDS; i++) {
        char spelling[16];
        snprintf(spelling, sizeof spelling, "w%d", i);
        ngram_transition word = ngram_follow(model, EMPTY_CONTEXT, word_of(model, spelling));
        if (word.log_probability != strtod(numbers[i][0], NULL) ||
            ngram_successors_of(model, word.next).log_backoff != strtod(numbers[i][1], NULL) ||
            ngram_log_probability(model, word.next, word_of(model, "w0")) !=
                strtod(numbers[i][2], NULL))
            ck_abort_msg("%s, %s or %s was changed", numbers[i][0], numbers[i][1], numbers[i][2]);
    }
    assert_round_trip(model);
    wid_ngram_free(model);
    memory_free(arpa.items);
    memory_free(pairs.items);
}
END_TEST

/* The lengths lie on both sides of the longest word that a slot holds. */
TEST(words_that_differ_only_in_length_are_told_apart) {
    const char letters[] = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
    buffer corpus = {0};
    for (int length = 1; length < (int)sizeof letters; length++)
        ASSERT_OK(buffer_format(&corpus, ERR, "%.*s ", length, letters));
    wid_ngram *model = trained_on(corpus.items, "order=3");
    assert_round_trip(model);
    wid_ngram_free(model);
    memory_free(corpus.items);
}
END_TEST
