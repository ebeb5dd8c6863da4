#include "acuity/distances.h"

#include <string.h>

bool is_one_letter(slice text) {
    for (size_t i = 0; i < text.size; i++)
        if ((unsigned char)text.bytes[i] <= ' ')
            return false;
    return text.size && letter_size(text) == text.size;
}

wid_status letter_pairs_add(letter_pairs *list, slice shown, slice answered, double value,
                            wid_error **error) {
    letter_pair pair = {.value = value};
    TRY(string_set_add(&list->letters, shown, &pair.shown, error));
    TRY(string_set_add(&list->letters, answered, &pair.answered, error));
    if (list->letters.count > MOST_CONFUSABLE_LETTERS)
        return FAIL(error, WID_ERROR_LIMIT, "a confusion matrix can have at most %d letters",
                    MOST_CONFUSABLE_LETTERS);
    TRY_PUSH(list->pairs, pair, error);
    return WID_OK;
}

void letter_pairs_free(letter_pairs *list) {
    string_set_free(&list->letters);
    memory_free(list->pairs.items);
}

static double *equal_matrix(size_t count) {
    double *matrix = NEW_RAW(double, count *count);
    for (size_t i = 0; matrix && i < count * count; i++)
        matrix[i] = i % (count + 1) != 0;
    return matrix;
}

wid_status distances_equal(const string_set *letters, letter_distances *distances,
                           wid_error **error) {
    TRY(string_set_copy(letters, &distances->letters, error));
    TRY_ALLOC(distances->values = equal_matrix(letters->count), error);
    return WID_OK;
}

wid_status distances_copy(const letter_distances *from, letter_distances *distances,
                          wid_error **error) {
    size_t count = from->letters.count;
    if (!count)
        return WID_OK;
    TRY(distances_equal(&from->letters, distances, error));
    memcpy(distances->values, from->values, count * count * sizeof(double));
    return WID_OK;
}

bool distances_scale(letter_distances *distances) {
    size_t count = distances->letters.count;
    double sum = 0;
    for (size_t i = 0; i < count * count; i++)
        sum += distances->values[i];
    for (size_t i = 0; sum > 0 && i < count * count; i++)
        distances->values[i] *= (double)(count * (count - 1)) / sum;
    return sum > 0;
}

void distances_free(letter_distances *distances) {
    string_set_free(&distances->letters);
    memory_free(distances->values);
}

/* Gives each letter of the lexicon its row among `letters`. Published matrices are often of
 * capitals, so a row also serves for the letter that the lexicon's rules make of it. */
static wid_status match_letters(const string_set *letters, const wid_lexicon *lexicon,
                                buffer *spelling, uint32_t *rows, wid_error **error) {
    size_t matches = 0;
    for (uint32_t a = 0; a < lexicon->alphabet.count; a++)
        rows[a] = string_set_find(letters, string_set_get(&lexicon->alphabet, a));
    for (uint32_t row = 0; row < letters->count; row++) {
        bool is_word = false;
        TRY(word_normalise(string_set_get(letters, row), lexicon->rules, spelling, &is_word,
                           error));
        slice text = buffer_text(spelling);
        uint32_t a = is_word ? string_set_find(&lexicon->alphabet, text) : NOT_FOUND;
        if (a != NOT_FOUND && rows[a] == NOT_FOUND)
            rows[a] = row;
        matches += a != NOT_FOUND;
    }
    if (matches < 2)
        return FAIL(error, WID_ERROR_INPUT,
                    "the confusion matrix and the lexicon have no pair of letters in common");
    return WID_OK;
}

static wid_status gather(const letter_distances *distances, const uint32_t *rows, size_t count,
                         double **matrix, wid_error **error) {
    TRY_ALLOC(*matrix = equal_matrix(count), error);
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < count; b++)
            if (rows[a] != NOT_FOUND && rows[b] != NOT_FOUND)
                (*matrix)[a * count + b] =
                    distances->values[(size_t)rows[a] * distances->letters.count + rows[b]];
    return WID_OK;
}

wid_status distances_for_lexicon(const letter_distances *distances, const wid_lexicon *lexicon,
                                 double **matrix, wid_error **error) {
    size_t count = lexicon->alphabet.count;
    *matrix = NULL;
    if (!distances->letters.count)
        return WID_OK;
    if (count > MOST_CONFUSABLE_LETTERS)
        return FAIL(
            error, WID_ERROR_LIMIT,
            "the lexicon has %zu different letters; with a confusion matrix the limit is %d", count,
            MOST_CONFUSABLE_LETTERS);
    buffer spelling = {0};
    uint32_t *rows = NEW(uint32_t, count);
    wid_status status = rows ? match_letters(&distances->letters, lexicon, &spelling, rows, error)
                             : OUT_OF_MEMORY(error);
    if (status == WID_OK)
        status = gather(distances, rows, count, matrix, error);
    memory_free(spelling.items);
    memory_free(rows);
    return status;
}
