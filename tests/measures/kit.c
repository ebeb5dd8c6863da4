#include "measures/kit.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

wid_table *csv(const char *content) {
    wid_table *table = NULL;
    if (content)
        ASSERT_OK(wid_sheet_parse(content, (int64_t)strlen(content), NULL, &table, ERR));
    return table;
}

wid_text *passage_text(const char *passage) {
    wid_text *text = NULL;
    ASSERT_OK(wid_text_from_strings(&passage, 1, NULL, &text, ERR));
    return text;
}

wid_status try_stimuli(const char *content, const char *settings, wid_text **text) {
    wid_table *table = csv(content);
    wid_status status = wid_text_from_stimuli(table, test_options(settings), text, ERR);
    wid_table_free(table);
    return status;
}

wid_text *stimuli_text(const char *content) {
    wid_text *text = NULL;
    ASSERT_OK(try_stimuli(content, "", &text));
    return text;
}

int32_t append_to_string(void *user, const char *bytes, int64_t size) {
    char **string = (char **)user;
    size_t length = *string ? strlen(*string) : 0;
    char *longer = realloc(*string, length + (size_t)size + 1);
    if (!longer)
        abort();
    memcpy(longer + length, bytes, (size_t)size);
    longer[length + (size_t)size] = '\0';
    *string = longer;
    return 0;
}

wid_text *grammar_text(int words, int seed, const char *settings) {
    static const char *const SLOTS[6][6] = {
        {"the ", "the ", "the ", "a ", "that ", "this "},
        {"old ", "old ", "odd ", "strange ", "strong ", "strained "},
        {"cat ", "cat ", "car ", "king ", "kind ", "stranger "},
        {"saw ", "sat ", "followed ", "follows ", "found ", "founded "},
        {"the ", "the ", "a ", "a ", "their ", "them "},
        {"castle\n", "castle\n", "cattle\n", "mountain\n", "mountains\n", "dog\n"}};
    random_stream random = random_open(seed, RANDOM_GENERATION, 0, 0);
    char *content = NULL;
    for (int i = 0; i < words; i++) {
        const char *word = SLOTS[i % 6][random_below(&random, 6)];
        append_to_string((void *)&content, word, (int64_t)strlen(word));
    }
    wid_text *text = NULL;
    ASSERT_OK(wid_text_parse(content, content ? (int64_t)strlen(content) : 0,
                             test_options(settings), &text, ERR));
    free(content);
    return text;
}

wid_ngram *grammar_model(void) {
    wid_text *corpus = grammar_text(1200, 99, "");
    wid_ngram *model = NULL;
    ASSERT_OK(wid_ngram_train(corpus, NULL, &model, ERR));
    wid_text_free(corpus);
    return model;
}

wid_status try_people(wid_text *text, const char *fixations, const char *boxes,
                      const wid_ngram *model, const char *settings, wid_scanpaths **paths) {
    wid_table *rows = csv(fixations), *areas = csv(boxes);
    wid_status status =
        wid_scanpaths_from_fixations(rows, areas, text, model, test_options(settings), paths, ERR);
    wid_table_free(rows);
    wid_table_free(areas);
    wid_text_free(text);
    return status;
}

wid_scanpaths *people(wid_text *text, const char *fixations, const char *settings) {
    wid_scanpaths *paths = NULL;
    ASSERT_OK(try_people(text, fixations, NULL, NULL, settings, &paths));
    return paths;
}

wid_table *table_of(const wid_scanpaths *paths, const char *name, const char *settings) {
    wid_table *table = NULL;
    ASSERT_OK(wid_scanpaths_table(paths, name, test_options(settings), &table, ERR));
    return table;
}

char *written(wid_table *table) {
    char *content = NULL;
    ASSERT_OK(wid_table_write(table, append_to_string, (void *)&content, NULL, ERR));
    wid_table_free(table);
    return content;
}

const char *cells(const wid_table *table, const char *column) {
    static char joined[4096];
    ck_assert_msg(wid_table_find_column(table, column) >= 0, "there is no column %s", column);
    size_t size = 0;
    joined[1] = '\0';
    for (int64_t row = 0; row < wid_table_row_count(table) && size < sizeof joined; row++) {
        const char *text = wid_table_text(table, column, row);
        double number = wid_table_number(table, column, row);
        size +=
            (size_t)(isnan(number)
                         ? snprintf(joined + size, sizeof joined - size, " %s", text ? text : ".")
                         : snprintf(joined + size, sizeof joined - size, " %.4g", number));
    }
    return joined + 1;
}
