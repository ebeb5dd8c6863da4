/* Applying a model to a text: its coverage, its surprisals, and what may come next. */
#include "base/sort.h"
#include "ngram/build.h"

#include <math.h>

/* A name or two can be most of a short text. */
enum { FEWEST_UNKNOWN_TYPES_TO_REFUSE = 3 };

/* A block of the text is cut into stretches that are scored side by side. Their length is no power
 * of two, so that they do not compete for places in the cache. */
enum { STRETCH = 200, BLOCK = STRETCH * NGRAM_BATCH };

static bool is_ordinary(const wid_ngram *model, uint32_t word) {
    return word < model->lexicon->size;
}

/* The word that each of a text's types is scored as. NULL if memory ran out. */
static uint32_t *words_of_types(const wid_ngram *model, const wid_text *text) {
    uint32_t *words = NEW_RAW(uint32_t, text->types.count);
    for (uint32_t type = 0; words && type < text->types.count; type++) {
        uint32_t word = ngram_find(model, string_set_get(&text->types, type));
        words[type] = word == NOT_FOUND ? ngram_unknown_word(model) : word;
    }
    return words;
}

static wid_status check_coverage(const wid_ngram *model, const wid_text *text,
                                 const uint32_t *words, const wid_options *options,
                                 wid_error **error) {
    uint32_t examples[FEWEST_UNKNOWN_TYPES_TO_REFUSE] = {NOT_FOUND, NOT_FOUND, NOT_FOUND};
    size_t unknown = 0, found = 0;
    for (size_t i = 0; i < text->token_count; i++) {
        uint32_t type = text->tokens[i];
        if (is_ordinary(model, words[type]))
            continue;
        unknown++;
        if (found < COUNT_OF(examples) && type != examples[0] && type != examples[1])
            examples[found++] = type;
    }
    if (2 * unknown <= text->token_count || found < COUNT_OF(examples) ||
        option_flag(options, OPTION_ALLOW_UNKNOWN))
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "%zu of the text's %zu words are unknown to the model, such as \"%s\", \"%s\" and "
                "\"%s\"; check that their language and case agree, or set the option "
                "`allow_unknown`",
                unknown, text->token_count, string_set_get(&text->types, examples[0]).bytes,
                string_set_get(&text->types, examples[1]).bytes,
                string_set_get(&text->types, examples[2]).bytes);
}

wid_status ngram_check_coverage(const wid_ngram *model, const wid_text *text,
                                const wid_options *options, wid_error **error) {
    uint32_t *words = words_of_types(model, text);
    TRY_ALLOC(words, error);
    wid_status status = check_coverage(model, text, words, options, error);
    memory_free(words);
    return status;
}

typedef struct {
    const wid_ngram *model;
    const wid_options *options;
    wid_text *text; /* by the model's rules */
    uint32_t *words;
} scoring;

static wid_status scoring_open(scoring *job, const wid_text *text, wid_error **error) {
    TRY(text_with_rules(text, job->model->lexicon->rules, &job->text, error));
    job->words = words_of_types(job->model, job->text);
    TRY_ALLOC(job->words, error);
    return WID_OK;
}

static void scoring_close(scoring *job) {
    wid_text_free(job->text);
    memory_free(job->words);
}

static wid_status add_notes(const scoring *job, size_t unknown, size_t impossible, note_list *notes,
                            wid_error **error) {
    TRY(notes_extend(notes, &job->model->notes, error));
    TRY(notes_extend(notes, &job->text->notes, error));
    if (unknown > 0)
        TRY(notes_add(notes, unknown, error, "words unknown to the model: %zu of %zu", unknown,
                      job->text->token_count));
    if (impossible > 0)
        TRY(notes_add(notes, impossible, error,
                      "words to which the model gives a probability of 0 got that of its rarest "
                      "word: %zu",
                      impossible));
    return WID_OK;
}

typedef struct {
    int64_t *passages, *word_indices;
    column *words;
    double *surprisals;
    uint8_t *unknown;
    size_t unknown_count, impossible_count;
} score_columns;

static void describe_words(const scoring *job, size_t passage, score_columns *columns) {
    const wid_text *text = job->text;
    size_t first = text->passage_starts[passage], end = text->passage_starts[passage + 1];
    for (size_t row = first; row < end; row++) {
        bool is_unknown = !is_ordinary(job->model, job->words[text->tokens[row]]);
        columns->passages[row] = (int64_t)passage;
        columns->word_indices[row] = (int64_t)(row - first);
        columns->words->codes[row] = (int32_t)text->tokens[row];
        columns->unknown[row] = is_unknown;
        columns->unknown_count += is_unknown;
    }
}

/* The state before a token that has `index` others before it in its passage. */
static ngram_state state_before(const scoring *job, size_t token, size_t index) {
    const wid_ngram *model = job->model;
    ngram_state state = ngram_start(model);
    for (size_t at = token - MIN(index, model->order - 1); at < token; at++)
        state = ngram_next(model, state, job->words[job->text->tokens[at]]);
    return state;
}

static void record(const wid_ngram *model, double log_probability, size_t row,
                   score_columns *columns) {
    if (log_probability <= LOG_ZERO) {
        log_probability = model->least_log_probability;
        columns->impossible_count++;
    }
    columns->surprisals[row] = 0 - log_probability * (M_LN10 / M_LN2);
}

static void score_block(const scoring *job, size_t first, size_t end, score_columns *columns) {
    ngram_state states[NGRAM_BATCH], start = ngram_start(job->model);
    uint32_t words[NGRAM_BATCH];
    ngram_transition steps[NGRAM_BATCH];
    for (size_t i = 0, row = first; row < end; i++, row += STRETCH)
        steps[i].next = state_before(job, row, (size_t)columns->word_indices[row]);
    for (size_t offset = 0; offset < STRETCH; offset++) {
        size_t count = 0;
        for (size_t row = first + offset; row < end; row += STRETCH, count++) {
            states[count] = columns->word_indices[row] == 0 ? start : steps[count].next;
            words[count] = job->words[job->text->tokens[row]];
        }
        ngram_follow_many(job->model, states, words, count, steps);
        for (size_t i = 0; i < count; i++)
            record(job->model, steps[i].log_probability, first + offset + i * STRETCH, columns);
    }
}

static wid_status fill_scores(const void *subject, wid_table *table, wid_error **error) {
    const scoring *job = subject;
    score_columns columns = {0};
    columns.passages = table_add_integers(table, "passage");
    columns.word_indices = table_add_integers(table, "word_index");
    columns.words = table_add_text(table, "word", &job->text->types);
    columns.surprisals = table_add_reals(table, "surprisal");
    columns.unknown = table_add_flags(table, "unknown");
    TRY(table_check(table, error));
    for (size_t passage = 0; passage < job->text->passage_count; passage++)
        describe_words(job, passage, &columns);
    for (size_t first = 0; first < table->rows; first += BLOCK) {
        TRY(options_progress(job->options, "scoring", first, table->rows, error));
        score_block(job, first, MIN(first + BLOCK, table->rows), &columns);
    }
    return add_notes(job, columns.unknown_count, columns.impossible_count, &table->notes, error);
}

static wid_status score(scoring *job, const wid_text *text, wid_table **table, wid_error **error) {
    TRY(scoring_open(job, text, error));
    TRY(check_coverage(job->model, job->text, job->words, job->options, error));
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

typedef struct {
    double probability;
    uint32_t word;
} ranked_word;

static bool is_likelier(const void *a, const void *b, const void *context) {
    (void)context;
    return ((const ranked_word *)a)->probability > ((const ranked_word *)b)->probability;
}

static wid_status rank_words(const wid_ngram *model, ngram_state state, int32_t *codes,
                             double *probabilities, wid_error **error) {
    uint32_t size = model->lexicon->size;
    ranked_word *ranking = NEW_RAW(ranked_word, size);
    TRY_ALLOC(ranking, error);
    for (uint32_t word = 0; word < size; word++)
        ranking[word] =
            (ranked_word){ngram_from_log(ngram_log_probability(model, state, word)), word};
    wid_status status = sort_items(ranking, size, sizeof *ranking, is_likelier, NULL, error);
    for (uint32_t row = 0; row < size; row++) {
        codes[row] = (int32_t)ranking[row].word;
        probabilities[row] = ranking[row].probability;
    }
    memory_free(ranking);
    return status;
}

/* A text needs a word and a beginning need not have one, so this is put before it and skipped. */
static const char PLACEHOLDER[] = "x ";

static wid_status fill_prediction(const void *subject, wid_table *table, wid_error **error) {
    const scoring *job = subject;
    const wid_ngram *model = job->model;
    size_t count = job->text->token_count;
    ngram_state state = state_before(job, count, count - 1);
    for (size_t i = 1; i < count; i++) {
        uint32_t type = job->text->tokens[i];
        if (!is_ordinary(model, job->words[type]))
            TRY(notes_add(&table->notes, 1, error, "\"%s\" is unknown to the model",
                          string_set_get(&job->text->types, type).bytes));
    }
    column *words = table_add_text(table, "word", &model->lexicon->spellings);
    double *probabilities = table_add_reals(table, "probability");
    TRY(table_check(table, error));
    TRY(rank_words(model, state, words->codes, probabilities, error));
    return notes_extend(&table->notes, &model->notes, error);
}

static wid_status open_beginning(scoring *job, const char *beginning, wid_error **error) {
    buffer shown = {0};
    wid_text *text = NULL;
    wid_status status = buffer_format(&shown, error, "%s%s", PLACEHOLDER, beginning);
    if (status == WID_OK)
        status = wid_text_from_strings(&(const char *){shown.items}, 1, NULL, &text, error);
    if (status == WID_OK)
        status = scoring_open(job, text, error);
    memory_free(shown.items);
    wid_text_free(text);
    return status;
}

wid_status wid_ngram_predict(const wid_ngram *model, const char *beginning, wid_table **table,
                             wid_error **error) {
    REQUIRE(model && beginning && table, error);
    scoring job = {.model = model};
    wid_status status = open_beginning(&job, beginning, error);
    if (status == WID_OK)
        status = table_build(model->lexicon->size, fill_prediction, &job, table, error);
    scoring_close(&job);
    return status;
}
