#include "lexicon/word_list.h"

#include "table/roles.h"

#include "base/unicode.h"

static wid_status reserve(word_list *list, size_t rows, wid_error **error) {
    list->rows = NEW_RAW(size_t, rows);
    list->ids = NEW_RAW(uint32_t, rows);
    TRY_ALLOC(list->rows && list->ids, error);
    return WID_OK;
}

static wid_status take_lexicon(const wid_lexicon *lexicon, word_list *list, wid_error **error) {
    TRY(reserve(list, lexicon->size, error));
    for (; list->count < lexicon->size; list->count++) {
        list->rows[list->count] = list->count;
        list->ids[list->count] = (uint32_t)list->count;
    }
    return string_set_copy(&lexicon->spellings, &list->spellings, error);
}

static wid_status take_row(word_list *list, size_t row, word_rules rules, buffer *word,
                           wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    bool is_word = false;
    TRY(word_normalise(field_text(list->words, row, scratch), rules, word, &is_word, error));
    slice spelling = buffer_text(word);
    if (!is_word)
        return WID_OK;
    TRY(string_set_add(&list->spellings, spelling, &list->ids[list->count], error));
    list->rows[list->count++] = row;
    return WID_OK;
}

static wid_status take_rows(word_list *list, word_rules rules, wid_error **error) {
    buffer word = {0};
    wid_status status = reserve(list, list->table->rows, error);
    for (size_t row = 0; status == WID_OK && row < list->table->rows; row++)
        status = take_row(list, row, rules, &word, error);
    memory_free(word.items);
    return status;
}

static wid_status find_words(const wid_table *table, const wid_options *options, word_list *list,
                             wid_error **error) {
    const field_spec spec = {WORD_HEADERS " stimulus", OPTION_STIMULUS_COLUMN, false};
    wid_table *chosen = NULL;
    TRY(sheet_select(table, options, &chosen, error));
    wid_status status = field_find_list(chosen, spec, options, &list->table, &list->words, error);
    wid_table_free(chosen);
    return status;
}

static wid_status report_left_out(word_list *list, wid_error **error) {
    size_t count = list->table->rows - list->count, first = 0;
    while (first < list->count && list->rows[first] == first)
        first++;
    char scratch[NUMBER_TEXT_SIZE];
    slice example = unicode_excerpt(field_text(list->words, first, scratch));
    if (list->count == 0)
        return FAIL(error, WID_ERROR_INPUT,
                    "\"%.*s\" is not one word%s; hyphens and other punctuation are part of a word "
                    "only with the option `split_at_spaces`",
                    SLICE_ARGS(example),
                    count > 1 ? ", and nor is any other string of the list" : "");
    return notes_count(&list->notes, count, error,
                       "listed strings that are not one word, such as \"%.*s\", were left out",
                       SLICE_ARGS(example));
}

wid_status word_list_read(const wid_lexicon *lexicon, const wid_table *table,
                          const wid_options *options, word_list *list, wid_error **error) {
    TRY(notes_extend(&list->notes, &lexicon->notes, error));
    if (!table)
        return take_lexicon(lexicon, list, error);
    TRY(find_words(table, options, list, error));
    TRY(notes_extend(&list->notes, &list->table->notes, error));
    TRY(roles_note(list->table, options, &list->notes, error));
    TRY(take_rows(list, lexicon->rules, error));
    if (list->table->rows == 0)
        return FAIL(error, WID_ERROR_INPUT, "the list of words is empty");
    return list->count < list->table->rows ? report_left_out(list, error) : WID_OK;
}

void word_list_free(word_list *list) {
    wid_table_free(list->table);
    string_set_free(&list->spellings);
    memory_free(list->rows);
    memory_free(list->ids);
    notes_free(&list->notes);
}
