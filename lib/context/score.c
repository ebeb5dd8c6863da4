/* The table of a text's surprisals. */
#include "base/parallel.h"
#include "base/search.h"
#include "context/surprisal.h"
#include "ngram/scoring.h"

/* A block of the text is cut into stretches that are scored side by side. Their length is no power
 * of two, so that they do not compete for places in the cache. */
enum { STRETCH = 200, BLOCK = STRETCH * NGRAM_BATCH };

static wid_status add_notes(const scoring *job, size_t impossible, note_list *notes,
                            wid_error **error) {
    TRY(notes_extend(notes, &job->model->notes, error));
    TRY(notes_extend(notes, &job->text->notes, error));
    TRY(scoring_note_coverage(job, notes, error));
    return notes_count(
        notes, impossible, error,
        "words to which the model gives a probability of 0 got that of its rarest word");
}

typedef struct {
    const scoring *job;
    int64_t *passages, *word_indices;
    column *words;
    double *surprisals;
    uint8_t *unknown;
    atomic_size_t impossible_count;
} score_columns;

/* The passage that holds a token. */
static size_t passage_of(const wid_text *text, size_t token) {
    size_t passage = 0;
    BISECT(passage, text->passage_count, text->passage_starts[passage + 1] <= token);
    return passage;
}

static void describe_words(const scoring *job, size_t first, size_t end, score_columns *columns) {
    const wid_text *text = job->text;
    size_t passage = passage_of(text, first);
    for (size_t row = first; row < end; row++) {
        passage += row == text->passage_starts[passage + 1];
        columns->passages[row] = (int64_t)passage;
        columns->word_indices[row] = (int64_t)(row - text->passage_starts[passage]);
        columns->words->codes[row] = (int32_t)text->tokens[row];
        columns->unknown[row] = scoring_is_unknown(job, row);
    }
}

static void record(const wid_ngram *model, double log_probability, size_t row,
                   score_columns *columns) {
    if (log_probability <= LOG_ZERO) {
        log_probability = model->least_log_probability;
        columns->impossible_count++;
    }
    columns->surprisals[row] = 0 - log_probability * BITS_PER_DIGIT;
}

static void find_surprisals(const scoring *job, size_t first, size_t end, score_columns *columns) {
    ngram_state states[NGRAM_BATCH], start = ngram_start(job->model);
    uint32_t words[NGRAM_BATCH];
    ngram_transition steps[NGRAM_BATCH];
    bool tokens_suffice = job->split.total == 0 && job->model->log_unknown_types == 0;
    for (size_t i = 0, row = first; row < end; i++, row += STRETCH)
        steps[i].next = scoring_state_before(job, row, (size_t)columns->word_indices[row]);
    for (size_t offset = 0; offset < STRETCH; offset++) {
        size_t count = 0;
        for (size_t row = first + offset; row < end; row += STRETCH, count++) {
            states[count] = columns->word_indices[row] == 0 ? start : steps[count].next;
            words[count] = job->first_tokens[job->text->tokens[row]];
        }
        ngram_follow_many(job->model, states, words, count, steps);
        for (size_t i = 0, row = first + offset; i < count; i++, row += STRETCH) {
            if (!tokens_suffice)
                steps[i] = ngram_finish_word(job->model, scoring_word(job, row), steps[i]);
            record(job->model, steps[i].log_probability, row, columns);
        }
    }
}

static wid_status score_block(void *shared, size_t block, worker *self, wid_error **error) {
    (void)self, (void)error;
    score_columns *columns = shared;
    size_t first = block * BLOCK, end = MIN(first + BLOCK, columns->job->text->token_count);
    describe_words(columns->job, first, end, columns);
    find_surprisals(columns->job, first, end, columns);
    return WID_OK;
}

/* Outside predictions are mixed with the model's passage by passage. */
static wid_status apply_predictions(const scoring *job, double *surprisals, column *sources,
                                    wid_error **error) {
    const wid_text *text = job->text;
    for (size_t token = 0; token < text->token_count; token++)
        TRY(surprisal_put_source(sources, token, text, token, 1, error));
    context priors;
    context_init(&priors, job->model);
    wid_status status = WID_OK;
    for (size_t passage = 0; status == WID_OK && passage < text->passage_count; passage++)
        status = surprisal_fill_passage(&priors, text, passage, surprisals, error);
    context_free(&priors);
    return status;
}

static wid_status fill_scores(const void *data, wid_table *table, wid_error **error) {
    const scoring *job = data;
    score_columns columns = {.job = job};
    columns.passages = table_add_integers(table, "passage");
    columns.word_indices = table_add_integers(table, "word_index");
    columns.words = table_add_text(table, "word", &job->text->types);
    columns.surprisals = table_add_reals(table, "surprisal");
    column *sources = surprisal_add_sources(job->text, table);
    columns.unknown = table_add_flags(table, "unknown");
    TRY(table_check(table, error));
    size_t blocks = (table->rows + BLOCK - 1) / BLOCK;
    TRY(parallel_for(job->options, "scoring", blocks, score_block, &columns, error));
    if (sources)
        TRY(apply_predictions(job, columns.surprisals, sources, error));
    return add_notes(job, columns.impossible_count, &table->notes, error);
}

static wid_status score(scoring *job, const wid_text *text, wid_table **table, wid_error **error) {
    TRY(scoring_open(job, text, error));
    TRY(scoring_check_coverage(job, error));
    return table_build(job->text->token_count, fill_scores, job, table, error);
}

wid_status wid_ngram_score(const wid_ngram *model, const wid_text *text, const wid_options *options,
                           wid_table **table, wid_error **error) {
    REQUIRE(model && text && table, error);
    scoring job = {.model = model, .options = options};
    wid_status status = score(&job, text, table, error);
    scoring_close(&job);
    return status;
}
