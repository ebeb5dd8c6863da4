/* Reads any bytes as a table and as a frequency list. The first byte chooses the options. */
#include "fuzz.h"
#include "lexicon/lexicon.h"
#include "table/sheet.h"

#include <math.h>

static void check_cells(field source) {
    for (size_t row = 0; row < source.table->rows; row++) {
        char scratch[32];
        slice text = field_text(source, row, scratch);
        CHECK(unicode_valid_size(text) == text.size);
        CHECK(row == 0 ||
              source.table->origin->rows[row].line > source.table->origin->rows[row - 1].line);
        wid_error *error = NULL;
        double value;
        if (field_real(source, row, &value, &error) == WID_OK)
            CHECK(isfinite(value) && !field_is_blank(source, row));
        else
            CHECK(wid_error_status(error) == WID_ERROR_INPUT);
        wid_error_free(error);
    }
}

static void check_lexicon(const wid_lexicon *lexicon) {
    CHECK(lexicon->size > 0 && isfinite(lexicon->total_frequency));
    for (uint32_t word = 0; word < lexicon->size; word++) {
        CHECK(lexicon->frequencies[word] >= lexicon->least_frequency);
        CHECK(lexicon->least_frequency > 0);
        CHECK(word >= lexicon->first_of_length[lexicon->lengths[word]]);
        slice rest = string_set_get(&lexicon->spellings, word);
        for (size_t i = 0; i < lexicon->lengths[word]; i++) {
            slice first = {rest.bytes, letter_size(rest)};
            CHECK(string_set_find(&lexicon->alphabet, first) == lexicon_letters(lexicon, word)[i]);
            rest = slice_after(rest, first.size);
        }
        CHECK(rest.size == 0);
    }
}

static wid_status copy_first_row(const void *from, wid_table *to, wid_error **error) {
    return sheet_pass_through(from, NULL, 0, (size_t[]){0}, to, error);
}

static void check_table(const wid_table *table, const wid_options *options) {
    for (size_t i = 0; i < table->columns.count; i++)
        check_cells(field_at(table, i, options));
    wid_table *copy;
    CHECK(table_build(MIN(table->rows, 1), copy_first_row, table, &copy, NULL) == WID_OK);
    wid_table_free(copy);
    wid_lexicon *lexicon;
    if (wid_lexicon_from_table(table, options, &lexicon, NULL) == WID_OK)
        check_lexicon(lexicon);
    wid_lexicon_free(lexicon);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const settings[] = {
        "where=1!=a,1",       "decimal=comma",         "separator=space", "separator=comma",
        "frequency_column=2", "frequency_scale=log10", "word_column=1",   "split_at_spaces=1"};
    slice input = {(const char *)data, size};
    wid_options *options = take_options(&input, settings, COUNT_OF(settings));
    wid_table *table = NULL;
    if (wid_sheet_parse(input.bytes, (int64_t)input.size, options, &table, NULL) == WID_OK)
        check_table(table, options);
    wid_table_free(table);
    wid_options_free(options);
    return 0;
}
