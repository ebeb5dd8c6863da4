#include "context/context.h"

#include "base/sort.h"

/* With more unknown words than this, a base of the passage's own costs less than listing them. */
enum { MOST_LISTED_UNKNOWNS = 256 };

void context_init(context *priors, const wid_ngram *model) {
    *priors = (context){.model = retain(model)};
}

static void leave_text(context *priors) {
    vocabulary_free(&priors->words);
    memory_free(priors->unknown_bases);
    priors->unknown_bases = NULL;
    priors->passage_unknowns.count = 0;
}

void context_free(context *priors) {
    leave_text(priors);
    wid_passage_free(priors->passage);
    wid_ngram_free(priors->model);
    memory_free(priors->true_states.items);
    memory_free(priors->floored.items);
    memory_free(priors->passage_unknowns.items);
    memory_free(priors->listed_unknowns.items);
}

static wid_status enter_text(context *priors, const wid_text *text, wid_error **error) {
    leave_text(priors);
    priors->text_serial = ++priors->passage_serial;
    TRY(vocabulary_build(&priors->words, priors->model, text, error));
    priors->unknown_bases = NEW(double, priors->words.unknown->size);
    TRY_ALLOC(priors->unknown_bases, error);
    return WID_OK;
}

static double *unknown_base(context *priors, uint32_t word) {
    return &priors->unknown_bases[word - priors->words.known->size];
}

/* While unknown words are being collected, a base of 1 marks those already found. */
static wid_status collect_if_unknown(context *priors, uint32_t word, wid_error **error) {
    if (!vocabulary_is_unknown(&priors->words, word) || *unknown_base(priors, word) != 0)
        return WID_OK;
    TRY_PUSH(priors->passage_unknowns, word, error);
    *unknown_base(priors, word) = 1;
    return WID_OK;
}

static wid_status collect_unknowns(context *priors, wid_error **error) {
    for (size_t i = 0; i < priors->passage_unknowns.count; i++)
        *unknown_base(priors, priors->passage_unknowns.items[i]) = 0;
    priors->passage_unknowns.count = 0;
    const wid_passage *passage = priors->passage;
    for (size_t i = 0; i < passage->word_count; i++)
        TRY(collect_if_unknown(priors, context_true_word(priors, i), error));
    return WID_OK;
}

static bool word_before(const void *a, const void *b, const void *unused) {
    (void)unused;
    return *(const uint32_t *)a < *(const uint32_t *)b;
}

static bool key_before(const void *a, const void *b, const void *unused) {
    (void)unused;
    return *(const uint64_t *)a < *(const uint64_t *)b;
}

static wid_status give_unknowns_bases(context *priors, wid_error **error) {
    size_t count = priors->passage_unknowns.count;
    TRY(sort_items(priors->passage_unknowns.items, count, sizeof(uint32_t), word_before, NULL,
                   error));
    priors->unknowns_in_base = count > MOST_LISTED_UNKNOWNS;
    priors->listed_unknowns.count = 0;
    ngram_word unk = {{ngram_unknown_word(priors->model)}, 1};
    double base =
        ngram_from_log(ngram_follow_word(priors->model, EMPTY_CONTEXT, &unk).log_probability);
    for (size_t i = 0; i < count; i++) {
        uint32_t word = priors->passage_unknowns.items[i];
        bool in_base = priors->unknowns_in_base &&
                       vocabulary_tokens(&priors->words, word).tokens[0] == unk.tokens[0];
        *unknown_base(priors, word) = in_base ? base : 0;
        if (!in_base)
            TRY_PUSH(priors->listed_unknowns, word, error);
    }
    return WID_OK;
}

static wid_status sort_floored(context *priors, wid_error **error) {
    uint64_t *keys = priors->floored.items;
    TRY(sort_items(keys, priors->floored.count, sizeof *keys, key_before, NULL, error));
    size_t distinct = 0;
    for (size_t i = 0; i < priors->floored.count; i++)
        if (distinct == 0 || keys[i] != keys[distinct - 1])
            keys[distinct++] = keys[i];
    priors->floored.count = distinct;
    return WID_OK;
}

/* Fills in the states after `count` words from `first`, whose own state is known. They are followed
 * all at once, and each round gives every state one more word of its history. */
static void follow_batch(context *priors, size_t first, size_t count, ngram_transition *steps) {
    ngram_state *states = priors->true_states.items + first;
    ngram_word words[NGRAM_BATCH];
    uint32_t tokens[NGRAM_BATCH];
    for (size_t i = 0; i < count; i++) {
        words[i] = vocabulary_tokens(&priors->words, context_true_word(priors, first + i));
        tokens[i] = words[i].tokens[0];
        states[i + 1] = EMPTY_CONTEXT;
    }
    for (unsigned round = 0; round < priors->model->order; round++) {
        ngram_follow_many(priors->model, states, tokens, count, steps);
        for (size_t i = 0; i < count; i++) {
            steps[i] = ngram_finish_word(priors->model, &words[i], steps[i]);
            states[i + 1] = steps[i].next;
        }
    }
}

static wid_status follow_true_words(context *priors, wid_error **error) {
    size_t count = priors->passage->word_count;
    TRY(ARRAY_RESERVE(priors->true_states, count + 1, error));
    priors->true_states.items[0] = ngram_start(priors->model);
    priors->floored.count = 0;
    ngram_transition steps[NGRAM_BATCH];
    for (size_t i = 0; i < count; i++) {
        if (i % NGRAM_BATCH == 0)
            follow_batch(priors, i, MIN(count - i, NGRAM_BATCH), steps);
        bool suspect =
            steps[i % NGRAM_BATCH].log_probability <= LOG_ZERO || priors->has_outside_predictions;
        if (!suspect || !context_needs_floor(priors, i))
            continue;
        ngram_state state = context_state_for(priors, i, priors->true_states.items[i]);
        TRY_PUSH(priors->floored, floored_key(state, context_true_word(priors, i)), error);
    }
    return sort_floored(priors, error);
}

static wid_status enter_passage(context *priors, const wid_passage *given, wid_error **error) {
    TRY(passage_with_rules(given, priors->model->lexicon->rules, &priors->passage, error));
    const wid_passage *passage = priors->passage;
    if (passage->text != priors->words.text)
        TRY(enter_text(priors, passage->text, error));
    priors->passage_serial++;

    const size_t *rows = passage->text->prediction_starts;
    priors->has_outside_predictions =
        rows && rows[passage->first_token] < rows[passage->first_token + passage->word_count];
    TRY(collect_unknowns(priors, error));
    TRY(give_unknowns_bases(priors, error));
    return follow_true_words(priors, error);
}

wid_status context_begin(context *priors, const wid_passage *passage, wid_error **error) {
    wid_passage *previous = priors->passage;
    if (previous && previous->text == passage->text && previous->index == passage->index)
        return WID_OK;
    priors->passage = NULL;
    wid_status status = enter_passage(priors, passage, error);
    wid_passage_free(previous);
    if (status != WID_OK) {
        wid_passage_free(priors->passage);
        priors->passage = NULL;
        leave_text(priors);
    }
    return status;
}
