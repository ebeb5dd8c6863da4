/* Other tools cut a text at spaces or into tokens, and number the pieces in their own ways or not
 * at all. So where the numbers do not fit, the rows are matched with the words by their letters. */
#include "context/outside_surprisals.h"

#include "base/arena.h"
#include "base/number.h"
#include "context/surprisal_values.h"
#include "context/word_finder.h"
#include "table/roles.h"
#include "text/passage_finder.h"
#include "text/spelling.h"

#include <float.h>
#include <math.h>

/* The ways to match rows with words, in the order in which they are tried. */
typedef enum { BY_NUMBER, BY_PASSAGE_SPELLING, BY_TEXT_SPELLING, METHODS } method;

enum { ROWS_PER_REPORT = 1 << 16 };

/* How far the rows have spelt a passage. */
typedef struct {
    size_t next, end; /* tokens */
    slice rest;       /* what is left of the token before `next` */
    size_t last_row;
} cursor;

typedef struct {
    wid_text *text;
    const wid_table *table;
    const wid_options *options;
    arena pool;
    double *row_bits;
    word_finder words;
    passage_finder passages;

    cursor *cursors;
    double *word_bits; /* NaN if a row of the word has no value */
    bool *has_row;
    size_t shared_rows, letterless_rows;
} surprisal_reader;

static slice spelling_at(const wid_text *text, size_t token) {
    return string_set_get(&text->types, text->tokens[token]);
}

/* minicons gives a first token, which it cannot score, the value 0. */
static double bits_of(const surprisal_reader *job, size_t row, bool is_first) {
    return is_first && job->row_bits[row] == 0 ? NAN : job->row_bits[row];
}

static wid_status take_numbered_row(surprisal_reader *job, size_t row, uint32_t passage,
                                    wid_error **error) {
    size_t token = 0;
    TRY(word_finder_find(&job->words, job->text, row, passage, &token, error));
    double bits = bits_of(job, row, token == job->text->passage_starts[passage]);
    if (isnan(bits))
        return WID_OK;
    if (job->has_row[token] && bits != job->word_bits[token])
        return FIELD_FAIL(job->words.place, row, error,
                          "an earlier row gives this word another surprisal");
    job->word_bits[token] = bits;
    job->has_row[token] = true;
    return WID_OK;
}

/* The row's text, without the marks of a tokenizer that would count as letters. */
static slice piece_of(const surprisal_reader *job, size_t row, char scratch[NUMBER_TEXT_SIZE]) {
    static const char *const SPECIAL[] = {"<s>", "</s>", "[CLS]", "[SEP]", "<bos>", "<eos>", "Ċ"};
    slice piece = field_text(job->words.word, row, scratch);
    bool is_special = slice_starts_with(piece, "<|");
    for (size_t i = 0; i < COUNT_OF(SPECIAL); i++)
        is_special |= slice_equals(piece, slice_of(SPECIAL[i]));
    return is_special ? slice_of("") : piece;
}

/* Moves on to a word that has letters left. False at the end of the passage. */
static bool find_letters(const wid_text *text, cursor *at) {
    while (!spelling_has_letters(at->rest) && at->next < at->end)
        at->rest = spelling_at(text, at->next++);
    return spelling_has_letters(at->rest);
}

static bool is_finished(const wid_text *text, cursor at) {
    return !find_letters(text, &at);
}

/* GPT-2 writes a space as Ġ, which is also a letter of Maltese. */
static slice without_space_mark(const wid_text *text, cursor at, slice piece) {
    find_letters(text, &at);
    bool is_mark = slice_starts_with(piece, "Ġ") && !slice_starts_with(at.rest, "Ġ") &&
                   !slice_starts_with(at.rest, "ġ");
    return is_mark ? slice_after(piece, sizeof "Ġ" - 1) : piece;
}

static wid_status follow_piece(const surprisal_reader *job, size_t row, slice piece, cursor *at,
                               wid_error **error) {
    while (spelling_has_letters(piece)) {
        if (!find_letters(job->text, at))
            return FIELD_FAIL(job->words.word, row, error,
                              "the rows before this one already spell its whole passage");
        if (!spelling_take_common(&piece, &at->rest))
            return FIELD_FAIL(job->words.word, row, error,
                              "the text has \"%s\" there; give a row for every word, in order, or "
                              "number the words in a column `word_index`",
                              spelling_at(job->text, at->next - 1).bytes);
    }
    return WID_OK;
}

/* The pieces of a word add up, and the words of a piece share it equally. */
static wid_status take_spelt_row(surprisal_reader *job, size_t row, uint32_t passage,
                                 wid_error **error) {
    char scratch[NUMBER_TEXT_SIZE];
    cursor *at = &job->cursors[passage];
    slice piece = without_space_mark(job->text, *at, piece_of(job, row, scratch));
    bool is_inside_word = spelling_has_letters(at->rest);
    if (!is_inside_word && !spelling_has_letters(piece)) {
        job->letterless_rows++;
        return WID_OK;
    }
    size_t first = at->next - is_inside_word;
    double bits = bits_of(job, row, at->next == job->text->passage_starts[passage]);
    TRY(follow_piece(job, row, piece, at, error));
    at->last_row = row;
    job->shared_rows += at->next - first > 1;
    for (size_t token = first; token < at->next; token++) {
        job->word_bits[token] += bits / (double)(at->next - first);
        job->has_row[token] = true;
    }
    return WID_OK;
}

static wid_status check_all_spelt(const surprisal_reader *job, method way, wid_error **error) {
    for (size_t passage = 0; passage < job->text->passage_count; passage++) {
        cursor at = job->cursors[passage];
        bool is_begun = at.next > job->text->passage_starts[passage];
        if ((is_begun || way == BY_TEXT_SPELLING) && find_letters(job->text, &at))
            return FIELD_FAIL(
                job->words.word, is_begun ? at.last_row : job->table->rows - 1, error,
                "the text goes on with \"%s\"; give a row for every word, or say which passage and "
                "`word_index` each row is for",
                spelling_at(job->text, at.next - 1).bytes);
    }
    return WID_OK;
}

static void start_again(surprisal_reader *job) {
    const wid_text *text = job->text;
    for (size_t i = 0; i < text->passage_count; i++)
        job->cursors[i] =
            (cursor){text->passage_starts[i], text->passage_starts[i + 1], slice_of(""), 0};
    for (size_t token = 0; token < text->token_count; token++) {
        job->word_bits[token] = 0;
        job->has_row[token] = false;
    }
    job->shared_rows = job->letterless_rows = 0;
    passage_finder_free(&job->passages);
    job->passages = (passage_finder){0};
}

static wid_status match(surprisal_reader *job, method way, wid_error **error) {
    const wid_text *text = job->text;
    start_again(job);
    if (way != BY_TEXT_SPELLING)
        TRY(passage_finder_open(&job->passages, job->table, text, "surprisals", job->options,
                                error));
    uint32_t passage = 0;
    for (size_t row = 0; row < job->table->rows; row++) {
        if (row % ROWS_PER_REPORT == 0)
            TRY(options_progress(job->options, "taking surprisals", row, job->table->rows, error));
        if (way != BY_TEXT_SPELLING)
            TRY(passage_finder_find(&job->passages, row, &passage, error));
        else if (passage + 1 < text->passage_count && is_finished(text, job->cursors[passage]))
            passage++;
        if (passage != NOT_FOUND)
            TRY((way == BY_NUMBER ? take_numbered_row : take_spelt_row)(job, row, passage, error));
    }
    if (way != BY_NUMBER)
        TRY(check_all_spelt(job, way, error));
    return passage_finder_report(&job->passages, &job->text->notes, error);
}

/* If no way fits, the error is that of the first one for which the table has the columns. */
static wid_status match_somehow(surprisal_reader *job, wid_error **error) {
    field id;
    TRY(passage_finder_column(job->table, job->options, &id, error));
    if (!job->words.word.cells)
        return job->words.place.cells
                   ? match(job, BY_NUMBER, error)
                   : word_finder_refuse("surprisals", ", or `word`, which spells them", error);
    method first = job->words.place.cells ? BY_NUMBER : BY_PASSAGE_SPELLING;
    if (!id.cells && job->text->passage_count > 1)
        first = BY_TEXT_SPELLING;
    for (method way = first; way < METHODS; way++) {
        wid_status status = match(job, way, error);
        if (status != WID_ERROR_INPUT)
            return status;
        if (error) {
            wid_error_free(*error);
            *error = NULL;
        }
    }
    return match(job, first, error);
}

static wid_status store(surprisal_reader *job, wid_error **error) {
    wid_text *text = job->text;
    TRY_ALLOC(text->prediction_starts = NEW(size_t, text->token_count + 1), error);
    TRY_ALLOC(text->predictions = NEW_RAW(outside_prediction, text->token_count), error);
    size_t count = 0;
    for (size_t token = 0; token < text->token_count; token++) {
        if (job->has_row[token] && !isnan(job->word_bits[token]))
            text->predictions[count++] = (outside_prediction){
                text->tokens[token], fmax(exp2(-job->word_bits[token]), DBL_MIN)};
        text->prediction_starts[token + 1] = count;
    }
    return count > 0 ? WID_OK : FAIL(error, WID_ERROR_INPUT, "no word has a surprisal");
}

static wid_status add_notes(const surprisal_reader *job, wid_error **error) {
    wid_text *text = job->text;
    TRY(notes_extend(&text->notes, &job->table->notes, error));
    TRY(roles_note(job->table, job->options, &text->notes, error));
    TRY(notes_count(&text->notes, job->shared_rows, error,
                    "surprisals of several words, as in \"well-fed\", were divided equally"));
    TRY(notes_count(&text->notes, job->letterless_rows, error,
                    "surprisals of punctuation or marks between words were left out"));
    return notes_count(&text->notes, text->token_count - text->prediction_starts[text->token_count],
                       error, "words without an outside surprisal get the model's");
}

static wid_status read_surprisals(surprisal_reader *job, wid_error **error) {
    job->row_bits = ARENA_RAW(&job->pool, double, job->table->rows);
    job->cursors = ARENA_RAW(&job->pool, cursor, job->text->passage_count);
    job->word_bits = ARENA_RAW(&job->pool, double, job->text->token_count);
    job->has_row = ARENA_RAW(&job->pool, bool, job->text->token_count);
    TRY_ALLOC(job->row_bits && job->cursors && job->word_bits && job->has_row, error);
    if (job->table->rows == 0)
        return FAIL(error, WID_ERROR_INPUT, "the table of surprisals has no rows");
    TRY(surprisal_values_read(job->table, job->options, job->row_bits, error));
    TRY(word_finder_open(&job->words, job->table, job->options, error));
    if (!job->words.word.cells)
        TRY(field_find(job->table, (field_spec){WORD_HEADERS " tokens", OPTION_COUNT, true},
                       job->options, &job->words.word, error));
    TRY(match_somehow(job, error));
    TRY(store(job, error));
    return add_notes(job, error);
}

wid_status outside_surprisals_read(wid_text *text, const wid_table *table,
                                   const wid_options *options, wid_error **error) {
    surprisal_reader job = {.text = text, .table = table, .options = options};
    wid_status status = read_surprisals(&job, error);
    passage_finder_free(&job.passages);
    arena_free(&job.pool);
    return status;
}
