/* A text's tables. */
#include "text/text.h"

wid_status word_rules_add_columns(word_rules rules, wid_table *summary, wid_error **error) {
    uint8_t *keep_case = table_add_flags(summary, "keep_case");
    uint8_t *split_at_spaces = table_add_flags(summary, "split_at_spaces");
    uint8_t *turkish = table_add_flags(summary, "turkish");
    TRY(table_check(summary, error));
    *keep_case = rules.keep_case;
    *split_at_spaces = rules.split_at_spaces;
    *turkish = rules.turkish;
    return WID_OK;
}

static wid_status fill_summary(const void *data, wid_table *table, wid_error **error) {
    const wid_text *text = data;
    int64_t *passages = table_add_integers(table, "passages");
    int64_t *words = table_add_integers(table, "words");
    int64_t *distinct = table_add_integers(table, "distinct_words");
    TRY(word_rules_add_columns(text->rules, table, error));
    *passages = (int64_t)text->passage_count;
    *words = (int64_t)text->token_count;
    /* Types are numbered as they first occur, and those of outside predictions come after them. */
    for (size_t i = 0; i < text->token_count; i++)
        *distinct = MAX(*distinct, (int64_t)text->tokens[i] + 1);
    return notes_extend(&table->notes, &text->notes, error);
}

typedef struct {
    int64_t *passage, *words, *length;
    column *text, *shown;
    buffer read;
} passage_columns;

static wid_status fill_passage(const wid_text *text, size_t row, passage_columns *to,
                               wid_error **error) {
    to->passage[row] = (int64_t)row;
    to->length[row] = -1;
    to->read.count = 0;
    for (size_t i = text->passage_starts[row]; i < text->passage_starts[row + 1]; i++) {
        to->words[row]++;
        to->length[row] += text->type_letters[text->tokens[i]] + 1;
        TRY(buffer_append(&to->read, string_set_get(&text->types, text->tokens[i]), error));
        TRY(buffer_append(&to->read, slice_of(" "), error));
    }
    TRY(column_set_text(to->text, row, (slice){to->read.items, to->read.count - 1}, error));
    return column_set_text(to->shown, row, text_shown(text, row), error);
}

static wid_status fill_passages(const void *data, wid_table *table, wid_error **error) {
    const wid_text *text = data;
    passage_columns to = {0};
    to.passage = table_add_integers(table, "passage");
    to.words = table_add_integers(table, "words");
    to.length = table_add_integers(table, "length");
    to.text = table_add_text(table, "text", NULL);
    to.shown = table_add_text(table, "shown", NULL);
    wid_status status = table_check(table, error);
    for (size_t row = 0; row < table->rows && status == WID_OK; row++)
        status = fill_passage(text, row, &to, error);
    memory_free(to.read.items);
    TRY(status);
    return notes_extend(&table->notes, &text->notes, error);
}

typedef struct {
    int64_t *passage, *word_index, *length, *position, *shown_position;
    column *word, *shown;
} word_columns;

static wid_status fill_words_of(const wid_passage *passage, const word_columns *to,
                                wid_error **error) {
    const word_place *places = passage_places(passage);
    for (size_t i = 0; i < passage->word_count; i++) {
        size_t row = passage->first_token + i;
        to->passage[row] = (int64_t)passage->index;
        to->word_index[row] = (int64_t)i;
        to->word->codes[row] = (int32_t)passage->tokens[i];
        to->length[row] = passage->text->type_letters[passage->tokens[i]];
        to->position[row] = passage->starts[i];
        to->shown_position[row] = places[i].word.start;
        TRY(column_set_text(to->shown, row, passage_shown_part(passage, places[i].word), error));
    }
    return WID_OK;
}

static wid_status fill_words(const void *data, wid_table *table, wid_error **error) {
    const wid_text *text = data;
    word_columns to;
    to.passage = table_add_integers(table, "passage");
    to.word_index = table_add_integers(table, "word_index");
    to.word = table_add_text(table, "word", &text->types);
    to.length = table_add_integers(table, "length");
    to.position = table_add_integers(table, "position");
    to.shown = table_add_text(table, "shown", NULL);
    to.shown_position = table_add_integers(table, "shown_position");
    TRY(table_check(table, error));
    for (size_t i = 0; i < text->passage_count; i++) {
        wid_passage *passage;
        TRY(wid_text_passage(text, (int64_t)i, &passage, error));
        wid_status status = fill_words_of(passage, &to, error);
        wid_passage_free(passage);
        TRY(status);
    }
    return notes_extend(&table->notes, &text->notes, error);
}

wid_status wid_text_table(const wid_text *text, const char *name, wid_table **table,
                          wid_error **error) {
    REQUIRE(text && name && table, error);
    int choice;
    TRY(table_choose(__func__, name, &choice, error));
    const size_t rows[] = {1, text->passage_count, text->token_count};
    const table_filler fillers[] = {fill_summary, fill_passages, fill_words};
    return table_build(rows[choice], fillers[choice], text, table, error);
}
