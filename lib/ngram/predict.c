/* The table of what may come next. */
#include "base/sort.h"
#include "ngram/scoring.h"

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

static wid_status fill_prediction(const void *data, wid_table *table, wid_error **error) {
    const scoring *job = data;
    const wid_ngram *model = job->model;
    size_t count = job->text->token_count;
    ngram_state state = scoring_state_before(job, count, count - 1);
    for (size_t i = 1; i < count; i++) {
        uint32_t type = job->text->tokens[i];
        if (scoring_is_unknown(job, i))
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
