/* Interpolated modified Kneser-Ney smoothing (Chen & Goodman 1998). For a context h, with h' for h
 * without its first word and c for the counts of count.h:
 *
 *     p(w | h) = (c(hw) - D(c(hw))) / sum_v c(hv) + gamma(h) p(w | h')
 *     gamma(h) = sum_v D(c(hv)) / sum_v c(hv)
 *     D(k) = k - (k + 1) Y n_(k+1) / n_k for k = 1, 2, 3, with Y = n_1 / (n_1 + 2 n_2)
 *
 * n_k is the number of n-grams of that order with a count of k, and higher counts take D(3).
 * Unigrams are interpolated with a uniform distribution. */
#include "base/arena.h"
#include "ngram/conventions.h"
#include "ngram/count.h"

enum { CONTEXTS_PER_REPORT = 1 << 18 };

/* What is taken from a count of 0, 1, 2, and 3 or more. */
typedef struct {
    double of[4];
} discounts;

typedef struct {
    wid_text *corpus; /* given up once it is a stream */
    const wid_options *options;
    arena pool;
    ngram_counts counted;
    bool counts_unk;
    wid_ngram *model;
} trainer;

static wid_status read_corpus(trainer *job, wid_error **error) {
    const wid_text *corpus = job->corpus;
    uint8_t *roles = ARENA_NEW(&job->pool, uint8_t, corpus->types.count);
    uint32_t *ids = ARENA_RAW(&job->pool, uint32_t, corpus->types.count);
    TRY_ALLOC(roles && ids, error);
    for (size_t i = 0; i < corpus->token_count; i++)
        roles[corpus->tokens[i]] = TOKEN_ORDINARY;
    job->counts_unk = string_set_find(&corpus->types, slice_of(UNKNOWN_MARK)) != NOT_FOUND;
    ngram_vocabulary vocabulary = {&corpus->types, roles, corpus->rules};
    unsigned order = (unsigned)option_integer(job->options, OPTION_ORDER);
    TRY(ngram_new(vocabulary, order, ids, &job->model, error));
    TRY(notes_extend(&job->model->notes, &corpus->notes, error));
    return ngram_make_stream(job->model, corpus, ids, &job->counted, error);
}

/* Chen & Goodman's equation 26. False if it is undefined or negative. */
static bool estimate_discounts(const uint32_t *counts, uint32_t size, discounts *estimate) {
    uint32_t having[6] = {0};
    for (uint32_t i = 0; i < size; i++)
        having[MIN(counts[i], 5)]++;
    for (int count = 1; count <= 3; count++) {
        if (having[count] == 0)
            return false;
        double y = having[1] / (having[1] + 2.0 * having[2]);
        estimate->of[count] = count - (count + 1) * y * having[count + 1] / having[count];
        if (estimate->of[count] < 0)
            return false;
    }
    return true;
}

static wid_status choose_discounts(trainer *job, unsigned order, discounts *chosen,
                                   wid_error **error) {
    wid_ngram *model = job->model;
    if (estimate_discounts(job->counted.counts + model->first_of_order[order],
                           ngram_count_of_order(model, order), chosen))
        return WID_OK;
    *chosen = (discounts){{0, 0.5, 1, 1.5}};
    return notes_add(&model->notes, 0, error,
                     "the corpus is too small or too regular to estimate the discounts of "
                     "%u-grams, so they are 0.5, 1 and 1.5",
                     order);
}

/* Until smoothing is over, the array of logarithms holds plain probabilities. */
static float *probabilities_of(const wid_ngram *model) {
    _Static_assert(sizeof(float) == sizeof(packed_log), "they share an array");
    return (float *)(void *)model->log_probabilities;
}

/* Sets a context's back-off weight and its successors' probabilities, as yet without logarithms. */
static void smooth_context(trainer *job, uint32_t index, const discounts *taken) {
    const uint32_t *counts = job->counted.counts, *suffixes = job->counted.suffixes;
    float *probabilities = probabilities_of(job->model);
    ngram_context *context = &job->model->contexts[index];
    double total = 0, freed = 0;
    for (uint32_t node = context->first; node < context[1].first; node++) {
        total += counts[node];
        freed += taken->of[MIN(counts[node], 3)];
    }
    if (total == 0)
        return;
    for (uint32_t node = context->first; node < context[1].first; node++) {
        double kept = counts[node] - taken->of[MIN(counts[node], 3)];
        probabilities[node] = (float)((kept + freed * probabilities[suffixes[node]]) / total);
    }
    if (index != EMPTY_CONTEXT)
        context->log_backoff = log_estimate(freed / total);
}

static wid_status smooth_order(trainer *job, unsigned order, wid_error **error) {
    const wid_ngram *model = job->model;
    discounts taken = {{0}};
    TRY(choose_discounts(job, order, &taken, error));
    for (uint32_t context = model->first_of_order[order - 1];
         context < model->first_of_order[order]; context++) {
        if (context % CONTEXTS_PER_REPORT == 0)
            TRY(options_progress(job->options, "smoothing", context, ngram_state_limit(model),
                                 error));
        smooth_context(job, context, &taken);
    }
    return WID_OK;
}

static wid_status smooth(trainer *job, wid_error **error) {
    wid_ngram *model = job->model;
    model->log_probabilities = NEW_RAW(packed_log, ngram_node_count(model));
    float *probabilities = probabilities_of(model);
    TRY_ALLOC(probabilities, error);
    /* Unigrams are interpolated with equal chances for every word but <s>. */
    probabilities[EMPTY_CONTEXT] = (float)(1.0 / (ngram_token_count(model) - 1));
    for (unsigned order = 1; order <= model->order; order++)
        TRY(smooth_order(job, order, error));
    probabilities[1 + ngram_mark_word(model, MARK_START)] = 1;
    for (uint32_t node = 0; node < ngram_node_count(model); node++)
        model->log_probabilities[node] = log_estimate(probabilities[node]);
    ngram_weigh_words(model);
    return options_progress(job->options, "smoothing", ngram_state_limit(model),
                            ngram_state_limit(model), error);
}

/* The counts and suffixes have served, so their arrays become the words and the states. */
static void link_nodes(trainer *job) {
    wid_ngram *model = job->model;
    model->words = job->counted.counts;
    model->next_states = job->counted.suffixes;
    job->counted = (ngram_counts){0};
    for (uint32_t node = 1; node < ngram_node_count(model); node++) {
        uint32_t suffix = model->next_states[node];
        model->words[node] = suffix == EMPTY_CONTEXT ? node - 1 : model->words[suffix];
        ngram_link(model, node, model->next_states[suffix]);
    }
}

static wid_status train(trainer *job, wid_error **error) {
    TRY(read_corpus(job, error));
    wid_text_free(job->corpus);
    job->corpus = NULL;
    TRY(ngram_count(job->model, job->options, &job->counted, error));
    TRY(smooth(job, error));
    link_nodes(job);
    return ngram_set_unknown_types(job->model,
                                   job->counts_unk ? ngram_missing_words(job->model) : 1, error);
}

static wid_status run(trainer job, wid_ngram **model, wid_error **error) {
    wid_status status = train(&job, error);
    wid_text_free(job.corpus);
    memory_free(job.counted.stream);
    memory_free(job.counted.counts);
    memory_free(job.counted.suffixes);
    arena_free(&job.pool);
    return ngram_deliver(status, job.model, model);
}

wid_status wid_ngram_train(const wid_text *corpus, const wid_options *options, wid_ngram **model,
                           wid_error **error) {
    REQUIRE(corpus && model, error);
    return run((trainer){.corpus = retain(corpus), .options = options}, model, error);
}

wid_status wid_ngram_train_files(const char *const *paths, int64_t count,
                                 const wid_options *options, wid_ngram **model, wid_error **error) {
    REQUIRE(model, error);
    wid_text *corpus = NULL;
    TRY(wid_text_load(paths, count, options, &corpus, error));
    /* Nobody else holds this text, and training needs only its tokens. */
    memory_free(corpus->source.items);
    corpus->source = (buffer){0};
    return run((trainer){.corpus = corpus, .options = options}, model, error);
}
