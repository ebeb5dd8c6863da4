/* A table of cloze norms, or of another model's top words, becomes part of a text. */
#include "base/sort.h"
#include "ngram/ngram.h"
#include "table/roles.h"
#include "text/passage_finder.h"
#include "text/spelling.h"
#include "wordident/stimuli.h"

#include <string.h>

/* Rounded probabilities may add up to this, and are then scaled down to 1. */
static const double LARGEST_SUM = 1.05;
enum { ROWS_PER_REPORT = 1 << 16 };

typedef struct {
    size_t token, row;
    outside_prediction predicted;
} entry;

typedef struct {
    wid_text *text;
    const wid_ngram *model;
    const wid_options *options;
    field place, word, candidate, probability;
    int64_t first_place;
    passage_finder passages;
    ARRAY(entry) entries;
    buffer spelling;
    size_t not_words;
} prediction_reader;

static wid_status find_fields(prediction_reader *job, const wid_table *table, wid_error **error) {
    const wid_options *options = job->options;
    field_spec candidate = {"candidate response prediction", OPTION_CANDIDATE_COLUMN, false};
    field_spec probability = {"probability cloze proportion response_proportion",
                              OPTION_PROBABILITY_COLUMN, false};
    TRY(field_find(table, candidate, options, &job->candidate, error));
    TRY(field_find(table, probability, options, &job->probability, error));
    TRY(field_find(table, (field_spec){"word", OPTION_COUNT, true}, options, &job->word, error));
    if (job->word.cells == job->candidate.cells)
        job->word.cells = NULL;
    TRY(field_find(table, (field_spec){"word_index", OPTION_COUNT, true}, options, &job->place,
                   error));
    job->first_place = !job->place.cells;
    if (!job->place.cells)
        TRY(field_find(table, (field_spec){"word_number", OPTION_COUNT, true}, options, &job->place,
                       error));
    if (!job->place.cells)
        return FAIL(error, WID_ERROR_INPUT,
                    "the predictions need a column `word_index`, which counts a passage's words "
                    "from 0, or `word_number`, which counts them from 1");
    return WID_OK;
}

static wid_status find_token(const prediction_reader *job, size_t row, uint32_t passage,
                             size_t *token, wid_error **error) {
    const wid_text *text = job->text;
    int64_t place = 0, first = job->first_place;
    int64_t count = (int64_t)(text->passage_starts[passage + 1] - text->passage_starts[passage]);
    TRY(field_integer(job->place, row, &place, error));
    if (place < first || place >= first + count)
        return FIELD_FAIL(job->place, row, error, "its passage's words count from %lld to %lld",
                          (long long)first, (long long)(first + count - 1));
    *token = text->passage_starts[passage] + (size_t)(place - first);
    if (field_is_blank(job->word, row))
        return WID_OK;
    char scratch[32];
    slice actual = string_set_get(&text->types, text->tokens[*token]);
    if (spelling_agrees(field_text(job->word, row, scratch), actual))
        return WID_OK;
    return FIELD_FAIL(job->word, row, error,
                      "the text has \"%s\" there; number the words as its table `words` does",
                      actual.bytes);
}

static bool has_suffix(slice text, const char *suffix) {
    size_t size = strlen(suffix);
    return text.size > size && slice_starts_with(slice_after(text, text.size - size), suffix);
}

/* GPT-2 writes a space as Ġ and a line end as Ċ, but Maltese words begin with those letters too.
 * The other marks are those of SentencePiece, WordPiece and subword-nmt. */
static bool is_tokenizers_piece(const prediction_reader *job, slice raw) {
    slice spelling = {job->spelling.items, job->spelling.count};
    if (slice_starts_with(raw, "Ġ") || slice_starts_with(raw, "Ċ"))
        return ngram_find(job->model, spelling) == NOT_FOUND &&
               string_set_find(&job->text->types, spelling) == NOT_FOUND;
    return slice_starts_with(raw, "▁") ||
           (slice_starts_with(raw, "##") && raw.size > 2 && raw.bytes[2] != '#') ||
           has_suffix(raw, "@@") || has_suffix(raw, "</w>");
}

static wid_status read_row(prediction_reader *job, size_t row, uint32_t passage,
                           wid_error **error) {
    entry next = {.row = row};
    TRY(find_token(job, row, passage, &next.token, error));
    char scratch[32];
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
    TRY(text_add_type(job->text, (slice){job->spelling.items, job->spelling.count},
                      &next.predicted.type, error));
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
    if (job->not_words > 0)
        TRY(notes_add(notes, job->not_words, error,
                      "predictions that are not one word were left out: %zu", job->not_words));
    return store(job, error);
}

wid_status wid_text_with_predictions(const wid_text *text, const wid_ngram *model,
                                     const wid_table *predictions, const wid_options *options,
                                     wid_text **result, wid_error **error) {
    REQUIRE(text && model && predictions && result, error);
    prediction_reader job = {.model = model, .options = options};
    TRY(text_copy(text, wid_ngram_lexicon(model)->rules, &job.text, error));
    wid_table *clean = NULL;
    wid_status status = sheet_select(predictions, NULL, &clean, error);
    if (status == WID_OK)
        status = read_predictions(&job, clean, error);
    wid_table_free(clean);
    passage_finder_free(&job.passages);
    memory_free(job.entries.items);
    memory_free(job.spelling.items);
    if (status != WID_OK)
        wid_text_free(job.text);
    *result = status == WID_OK ? job.text : NULL;
    return status;
}
