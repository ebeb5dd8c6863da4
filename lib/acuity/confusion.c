/* From a user's confusion matrix C, with rows that sum to 1, to distances between letters (ours):
 *
 *     D(a, b) = -1/2 log(C_ab C_ba / (C_aa C_bb))
 *
 * A negative distance becomes 0, and all are scaled to a mean of 1. They relax the assumption that
 * the 2010 acuity paper makes about its expression 1, that all letters are equally confusable. */
#include "acuity/distances.h"
#include "base/unicode.h"
#include "table/field.h"

#include <math.h>
#include <string.h>

static wid_status read_letter(field source, size_t row, char scratch[NUMBER_TEXT_SIZE], slice *text,
                              wid_error **error) {
    *text = field_text(source, row, scratch);
    return is_one_letter(*text) ? WID_OK : FIELD_FAIL(source, row, error, "expected one letter");
}

static wid_status read_count(field source, size_t row, double *count, wid_error **error) {
    *count = 0;
    if (!field_is_blank(source, row))
        TRY(field_real(source, row, count, error));
    if (*count < 0 || *count > 1e100)
        return FIELD_FAIL(source, row, error, "expected a count or a share, from 0 to 1e100");
    return WID_OK;
}

static wid_status read_list(const field columns[3], letter_pairs *list, wid_error **error) {
    for (size_t row = 0; row < columns->table->rows; row++) {
        char scratch[2][NUMBER_TEXT_SIZE];
        slice shown, answered;
        double count = 0;
        TRY(read_letter(columns[0], row, scratch[0], &shown, error));
        TRY(read_letter(columns[1], row, scratch[1], &answered, error));
        TRY(read_count(columns[2], row, &count, error));
        TRY(letter_pairs_add(list, shown, answered, count, error));
    }
    return WID_OK;
}

/* A header is a row's letter in any case, unless some row has it just as it is. */
static slice spell_as_rows_do(slice header, field rows) {
    const string_set *letters = &rows.cells->dictionary;
    if (string_set_find(letters, header) != NOT_FOUND)
        return header;
    for (uint32_t i = 0; i < letters->count; i++)
        if (unicode_equal_ignoring_case(header, string_set_get(letters, i)))
            return string_set_get(letters, i);
    return header;
}

/* The letters take the order of the rows, so that the order of the columns changes nothing. */
static wid_status add_row_letters(field rows, letter_pairs *list, wid_error **error) {
    for (size_t row = 0; row < rows.table->rows; row++) {
        char scratch[NUMBER_TEXT_SIZE];
        slice shown = field_text(rows, row, scratch);
        if (is_one_letter(shown))
            TRY(letter_pairs_add(list, shown, shown, 0, error));
    }
    return WID_OK;
}

/* Rows and columns that no letter heads, such as totals, are passed over. */
static wid_status read_grid(field rows, const wid_options *options, letter_pairs *list,
                            wid_error **error) {
    const wid_table *table = rows.table;
    for (size_t i = 0; i < table->columns.count; i++) {
        field counts = field_at(table, i, options);
        slice answered = slice_of(counts.cells->name);
        if (counts.cells == rows.cells || !is_one_letter(answered))
            continue;
        if (list->pairs.count == 0)
            TRY(add_row_letters(rows, list, error));
        answered = spell_as_rows_do(answered, rows);
        for (size_t row = 0; row < table->rows; row++) {
            char scratch[NUMBER_TEXT_SIZE];
            double count = 0;
            slice shown = field_text(rows, row, scratch);
            if (!is_one_letter(shown))
                continue;
            TRY(read_count(counts, row, &count, error));
            TRY(letter_pairs_add(list, shown, answered, count, error));
        }
    }
    return WID_OK;
}

static wid_status read_pairs(const wid_table *table, const wid_options *options, letter_pairs *list,
                             wid_error **error) {
    static const char *const names[] = {"shown", "answered", "count"};
    field columns[3];
    for (size_t i = 0; i < 3; i++)
        TRY(field_find(table, (field_spec){names[i], OPTION_COUNT, true}, options, &columns[i],
                       error));
    bool is_list = columns[0].cells && columns[1].cells && columns[2].cells;
    if (!columns[0].cells && table->columns.count > 0)
        columns[0] = field_at(table, 0, options);
    if (columns[0].cells)
        TRY(is_list ? read_list(columns, list, error)
                    : read_grid(columns[0], options, list, error));
    if (list->letters.count < 2)
        return FAIL(error, WID_ERROR_INPUT,
                    "a confusion matrix needs two or more letters, down its first column and "
                    "along its header, or in the columns shown, answered and count");
    return WID_OK;
}

/* Divides each row by its sum. An empty cell gets half of the least share that any cell has. */
static wid_status make_shares(letter_distances *matrix, wid_error **error) {
    size_t count = matrix->letters.count;
    double least = 1;
    for (uint32_t a = 0; a < count; a++) {
        double *row = matrix->values + a * count, sum = 0;
        if (!(row[a] > 0))
            return FAIL(error, WID_ERROR_INPUT,
                        "the confusion matrix never has \"%s\" answered as itself: it needs the "
                        "same letters in its rows and its columns, and the right answers too",
                        string_set_get(&matrix->letters, a).bytes);
        for (size_t b = 0; b < count; b++)
            sum += row[b];
        for (size_t b = 0; b < count; b++) {
            row[b] /= sum;
            least = row[b] > 0 ? fmin(least, row[b]) : least;
        }
    }
    for (size_t i = 0; i < count * count; i++)
        matrix->values[i] = fmax(matrix->values[i], fmax(least / 2, 1e-300));
    return WID_OK;
}

static void shares_to_distances(double *matrix, size_t count) {
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < a; b++) {
            double right = log(matrix[a * count + a]) + log(matrix[b * count + b]);
            double wrong = log(matrix[a * count + b]) + log(matrix[b * count + a]);
            matrix[a * count + b] = matrix[b * count + a] = fmax(0, (right - wrong) / 2);
        }
    for (size_t a = 0; a < count; a++)
        matrix[a * count + a] = 0;
}

static wid_status from_pairs(const letter_pairs *list, letter_distances *distances,
                             wid_error **error) {
    size_t count = list->letters.count;
    TRY(distances_equal(&list->letters, distances, error));
    memset(distances->values, 0, count * count * sizeof(double));
    for (size_t i = 0; i < list->pairs.count; i++) {
        letter_pair pair = list->pairs.items[i];
        distances->values[pair.shown * count + pair.answered] += pair.value;
    }
    TRY(make_shares(distances, error));
    shares_to_distances(distances->values, count);
    if (!distances_scale(distances))
        return FAIL(error, WID_ERROR_INPUT,
                    "in the confusion matrix, no letter is answered rightly more than wrongly");
    return WID_OK;
}

wid_status distances_from_confusion(const wid_table *confusion, const wid_options *options,
                                    letter_distances *distances, wid_error **error) {
    wid_table *clean = NULL;
    TRY(sheet_select(confusion, NULL, &clean, error));
    letter_pairs list = {0};
    wid_status status = read_pairs(clean, options, &list, error);
    wid_table_free(clean);
    if (status == WID_OK)
        status = from_pairs(&list, distances, error);
    letter_pairs_free(&list);
    return status;
}

wid_status wid_acuity_with_confusion(const wid_acuity *model, const wid_table *confusion,
                                     const wid_options *options, wid_acuity **result,
                                     wid_error **error) {
    REQUIRE(model && confusion && result, error);
    letter_distances distances = {0};
    wid_status status = distances_from_confusion(confusion, options, &distances, error);
    if (status == WID_OK)
        status = acuity_make(&model->curve, model->undetermined, &distances, result, error);
    distances_free(&distances);
    return status;
}
