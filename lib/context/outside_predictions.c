/* A table of cloze norms, or of another model's top words, becomes part of a text. A table of
 * surprisals is handed on to outside_surprisals.c. */
#include "base/sort.h"
#include "context/outside_surprisals.h"
#include "context/surprisal_values.h"
#include "context/word_finder.h"
#include "ngram/ngram.h"
#include "table/roles.h"
#include "table/sheet.h"
#include "text/passage_finder.h"
#include "wordident/stimuli.h"

#include <string.h>

#define CANDIDATE_HEADERS "candidate response prediction"
#define PROBABILITY_HEADERS "probability cloze proportion response_proportion"

/* Rounded probabilities may add up to this, and are then scaled down to 1. */
static const double LARGEST_SUM = 1.05;
enum { ROWS_PER_REPORT = 1 << 16 };

typedef struct {
    size_t token, row;
    outside_prediction predicted;
} entry;

typedef struct {
    wid_text *text;
    const wid_ngram *model; /* may be NULL */
    const wid_options *options;
    field candidate, probability;
    word_finder words;
    passage_finder passages;
    ARRAY(entry) entries;
    buffer spelling;
    size_t not_words;
} prediction_reader;

static wid_status find_fields(prediction_reader *job, const wid_table *table, wid_error **error) {
    const wid_options *options = job->options;
    field_spec candidate = {CANDIDATE_HEADERS, OPTION_CANDIDATE_COLUMN, false};
    field_spec probability = {PROBABILITY_HEADERS, OPTION_PROBABILITY_COLUMN, false};
    TRY(field_find(table, candidate, options, &job->candidate, error));
    TRY(field_find(table, probability, options, &job->probability, error));
    TRY(word_finder_open(&job->words, table, options, error));
    if (job->words.word.cells == job->candidate.cells)
        job->words.word.cells = NULL;
    return job->words.place.cells ? WID_OK : word_finder_refuse("predictions", "", error);
}

static bool has_suffix(slice text, const char *suffix) {
    size_t size = strlen(suffix);
    return text.size > size && slice_starts_with(slice_after(text, text.size - size), suffix);
}

/* GPT-2 writes a space as Ġ and a line end as Ċ, but Maltese words begin with those letters too.
 * The other marks are those of SentencePiece, WordPiece and subword-nmt. */
static bool is_tokenizers_piece(const prediction_reader *job, slice raw) {
    slice spelling = buffer_text(&job->spelling);
    if (slice_starts_with(raw, "Ġ") || slice_starts_with(raw, "Ċ"))
        return (!job->model || ngram_find(job->model, spelling) == NOT_FOUND) &&
               string_set_find(&job->text->types, spelling) == NOT_FOUND;
    return slice_starts_with(raw, "▁") ||
           (slice_starts_with(raw, "##") && raw.size > 2 && raw.bytes[2] != '#') ||
           has_suffix(raw, "@@") || has_suffix(raw, "</w>");
}

static wid_status read_row(prediction_reader *job, size_t row, uint32_t passage,
                           wid_error **error) {
    entry next = {.row = row};
    TRY(word_finder_find(&job->words, job->text, row, passage, &next.token, error));
    char scratch[NUMBER_TEXT_SIZE];
    bool is_word = false;
    slice candidate = field_text(job->candidate, row, scratch);
    TRY(word_normalise(candidate, job->text->rules, &job->spelling, &is_word, error));
    if (is_tokenizers_piece(job, unicode_trim(candidate)))
        return FIELD_FAIL(job->candidate, row, error,
                          "that has a tokenizer's mark, and predictions must be for whole words; "
                          "join the pieces and remove the marks, or if it is a word, write it in "
                          "lower case");
    job->not_words += !is_word;
    if (!is_word)
        return WID_OK;
    TRY(field_real(job->probability, row, &next.predicted.probability, error));
    if (next.predicted.probability < 0 || next.predicted.probability > 1)
        return FIELD_FAIL(job->probability, row, error,
                          "a probability is from 0 to 1, not a count, a percentage or a logarithm");
    if (next.predicted.probability == 0)
        return WID_OK;
    TRY(text_add_type(job->text, buffer_text(&job->spelling), &next.predicted.type, error));
    TRY_PUSH(job->entries, next, error);
    return WID_OK;
}

static bool comes_before(const void *first, const void *second, const void *context) {
    (void)context;
    const entry *a = first, *b = second;
    return a->token != b->token ? a->token < b->token : a->predicted.type < b->predicted.type;
}

/* Stores the entries from `*next` on that are for `token`. Those of one spelling add up. */
static wid_status store_token(prediction_reader *job, size_t token, size_t *next,
                              wid_error **error) {
    size_t *starts = job->text->prediction_starts + token;
    outside_prediction *stored = job->text->predictions + starts[0];
    size_t count = 0;
    double sum = 0;
    for (; *next < job->entries.count && job->entries.items[*next].token == token; ++*next) {
        outside_prediction predicted = job->entries.items[*next].predicted;
        if (count > 0 && stored[count - 1].type == predicted.type)
            stored[count - 1].probability += predicted.probability;
        else
            stored[count++] = predicted;
        sum += predicted.probability;
    }
    if (sum > LARGEST_SUM)
        return FIELD_FAIL(
            job->probability, job->entries.items[*next - 1].row, error,
            "the probabilities for this place in the text add up to %g, not at most 1", sum);
    for (size_t i = 0; sum > 1 && i < count; i++)
        stored[i].probability /= sum;
    starts[1] = starts[0] + count;
    return WID_OK;
}

static wid_status store(prediction_reader *job, wid_error **error) {
    wid_text *text = job->text;
    if (job->entries.count == 0)
        return FAIL(error, WID_ERROR_INPUT, "no prediction is a word with a probability above 0");
    TRY(sort_items(job->entries.items, job->entries.count, sizeof(entry), comes_before, NULL,
                   error));
    TRY_ALLOC(text->prediction_starts = NEW(size_t, text->token_count + 1), error);
    TRY_ALLOC(text->predictions = NEW_RAW(outside_prediction, job->entries.count), error);
    for (size_t token = 0, next = 0; token < text->token_count; token++)
        TRY(store_token(job, token, &next, error));
    return WID_OK;
}

static wid_status read_predictions(prediction_reader *job, const wid_table *table,
                                   wid_error **error) {
    note_list *notes = &job->text->notes;
    TRY(find_fields(job, table, error));
    TRY(passage_finder_open(&job->passages, table, job->text, "predictions", job->options, error));
    TRY(roles_check(table, job->options, notes, error));
    for (size_t row = 0; row < table->rows; row++) {
        uint32_t passage = 0;
        if (row % ROWS_PER_REPORT == 0)
            TRY(options_progress(job->options, "taking predictions", row, table->rows, error));
        TRY(passage_finder_find(&job->passages, row, &passage, error));
        if (passage != NOT_FOUND)
            TRY(read_row(job, row, passage, error));
    }
    TRY(notes_extend(notes, &table->notes, error));
    TRY(passage_finder_report(&job->passages, notes, error));
    TRY(notes_count(notes, job->not_words, error,
                    "predictions that are not one word were left out"));
    return store(job, error);
}

static bool has_column(const wid_table *table, const char *headers) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (header_is_among(table->columns.items[i]->name, headers))
            return true;
    return false;
}

/* Options decide which kind of table it is, and else its headers do. */
static bool lists_surprisals(const wid_table *table, const wid_options *options) {
    if (option_is_set(options, OPTION_SURPRISAL_COLUMN) ||
        option_choice(options, OPTION_SURPRISAL_UNIT) != UNIT_AUTO)
        return true;
    if (option_is_set(options, OPTION_CANDIDATE_COLUMN) ||
        option_is_set(options, OPTION_PROBABILITY_COLUMN))
        return false;
    if (has_column(table, PROBABILITY_HEADERS) && has_column(table, CANDIDATE_HEADERS))
        return false;
    return has_column(table, SURPRISAL_HEADERS) ||
           !has_column(table, PROBABILITY_HEADERS " " CANDIDATE_HEADERS);
}

wid_status wid_text_with_predictions(const wid_text *text, const wid_ngram *model,
                                     const wid_table *predictions, const wid_options *options,
                                     wid_text **result, wid_error **error) {
    REQUIRE(text && predictions && result, error);
    prediction_reader job = {.model = model, .options = options};
    TRY(text_copy(text, model ? wid_ngram_lexicon(model)->rules : text->rules, &job.text, error));
    wid_table *clean = NULL;
    wid_status status = sheet_select(predictions, NULL, &clean, error);
    if (status == WID_OK)
        status = lists_surprisals(clean, options)
                     ? outside_surprisals_read(job.text, clean, options, error)
                     : read_predictions(&job, clean, error);
    wid_table_free(clean);
    passage_finder_free(&job.passages);
    memory_free(job.entries.items);
    memory_free(job.spelling.items);
    if (status != WID_OK)
        wid_text_free(job.text);
    *result = status == WID_OK ? job.text : NULL;
    return status;
}
