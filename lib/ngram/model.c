/* The handle: its vocabulary, its lifetime and its summary. */
#include "ngram/build.h"

const char *const ngram_mark_spellings[MARK_COUNT] = {UNKNOWN_MARK, "<s>", "</s>"};

ngram_mark ngram_mark_of(slice spelling) {
    if (spelling.size == 0 || spelling.bytes[0] != '<')
        return MARK_COUNT;
    ngram_mark mark = MARK_UNKNOWN;
    while (mark < MARK_COUNT && !slice_equals(spelling, slice_of(ngram_mark_spellings[mark])))
        mark++;
    return mark;
}

static wid_status number_ordinary_words(wid_ngram *model, ngram_vocabulary vocabulary,
                                        uint32_t *ids, wid_error **error) {
    const string_set *spellings = vocabulary.spellings;
    double *included = NEW_RAW(double, spellings->count);
    TRY_ALLOC(included, error);
    for (uint32_t token = 0; token < spellings->count; token++)
        included[token] = vocabulary.roles[token] == TOKEN_ORDINARY &&
                          ngram_mark_of(string_set_get(spellings, token)) == MARK_COUNT;
    lexicon_source source = {
        .spellings = spellings, .frequencies = included, .rules = vocabulary.rules};
    wid_status status = lexicon_build(source, ids, &model->lexicon, error);
    memory_free(included);
    return status;
}

static wid_status number_other_tokens(wid_ngram *model, ngram_vocabulary vocabulary, uint32_t *ids,
                                      wid_error **error) {
    string_set *others = &model->other_tokens;
    uint32_t other = 0;
    for (int mark = 0; mark < MARK_COUNT; mark++)
        TRY(string_set_add(others, slice_of(ngram_mark_spellings[mark]), &other, error));
    for (uint32_t token = 0; token < vocabulary.spellings->count; token++) {
        if (ids[token] != NOT_FOUND || vocabulary.roles[token] == TOKEN_UNUSED)
            continue;
        TRY(string_set_add(others, string_set_get(vocabulary.spellings, token), &other, error));
        ids[token] = model->lexicon->size + other;
    }
    return WID_OK;
}

wid_status ngram_new(ngram_vocabulary vocabulary, unsigned order, uint32_t *ids, wid_ngram **model,
                     wid_error **error) {
    wid_ngram *made = *model = NEW(wid_ngram, 1);
    TRY_ALLOC(made, error);
    made->order = order;
    made->first_of_order[1] = 1;
    TRY(number_ordinary_words(made, vocabulary, ids, error));
    if (made->lexicon->size == 0)
        return FAIL(error, WID_ERROR_INPUT,
                    "the model has no ordinary word with a probability above 0");
    TRY(number_other_tokens(made, vocabulary, ids, error));
    return ngram_add_order(made, 1, ngram_token_count(made), error);
}

wid_status ngram_add_order(wid_ngram *model, unsigned order, size_t count, wid_error **error) {
    if (count > MOST_NGRAMS - model->first_of_order[order])
        return FAIL(error, WID_ERROR_LIMIT, "a model can have at most %d n-grams", MOST_NGRAMS);
    model->first_of_order[order + 1] = model->first_of_order[order] + (uint32_t)count;
    return WID_OK;
}

wid_status ngram_deliver(wid_status status, wid_ngram *made, wid_ngram **model) {
    if (status == WID_OK)
        *model = made;
    else
        wid_ngram_free(made);
    return status;
}

/* The frequencies come from the logarithms, so that saving and loading keeps every bit. */
void ngram_weigh_words(wid_ngram *model) {
    wid_lexicon *lexicon = model->lexicon;
    packed_log *unigrams = model->log_probabilities + 1;
    uint32_t rarest = 0;
    lexicon->total_frequency = 0;
    for (uint32_t word = 0; word < lexicon->size; word++) {
        lexicon->frequencies[word] = ngram_from_log(ngram_log(model, unigrams[word]));
        lexicon->total_frequency += lexicon->frequencies[word];
        rarest = lexicon->frequencies[word] < lexicon->frequencies[rarest] ? word : rarest;
    }
    lexicon->least_frequency = lexicon->frequencies[rarest];
    model->least_log_probability = ngram_log(model, unigrams[rarest]);
    if (ngram_log(model, unigrams[ngram_unknown_word(model)]) <= LOG_ZERO)
        unigrams[ngram_unknown_word(model)] = unigrams[rarest];
}

slice ngram_spelling(const wid_ngram *model, uint32_t word) {
    const wid_lexicon *lexicon = model->lexicon;
    return word < lexicon->size ? string_set_get(&lexicon->spellings, word)
                                : string_set_get(&model->other_tokens, word - lexicon->size);
}

uint32_t ngram_find(const wid_ngram *model, slice spelling) {
    uint32_t word = string_set_find(&model->lexicon->spellings, spelling);
    if (word != NOT_FOUND)
        return word;
    uint32_t other = string_set_find(&model->other_tokens, spelling);
    return other == NOT_FOUND || other < MARK_COUNT ? NOT_FOUND : model->lexicon->size + other;
}

/* Gallops from `context`, since the answer is usually that one or the next. */
static uint32_t context_of(const wid_ngram *model, uint32_t node, uint32_t context) {
    uint32_t limit = ngram_state_limit(model);
    while (model->contexts[context + 1].first <= node) {
        uint32_t step = 1;
        while (2 * step < limit - context && model->contexts[context + 2 * step].first <= node)
            step *= 2;
        context += step;
    }
    return context;
}

void ngram_path_seek(const wid_ngram *model, ngram_path *path, uint32_t node) {
    path->nodes[path->order] = node;
    for (unsigned length = path->order - 1; length > 0; length--)
        path->nodes[length] = context_of(model, path->nodes[length + 1], path->nodes[length]);
}

void wid_ngram_free(wid_ngram *model) {
    if (!release(model))
        return;
    wid_lexicon_free(model->lexicon);
    string_set_free(&model->other_tokens);
    memory_free(model->contexts);
    memory_free(model->words);
    memory_free(model->log_probabilities);
    memory_free(model->next_states);
    memory_free(model->long_logs.items);
    notes_free(&model->notes);
    memory_free(model);
}

int32_t wid_ngram_order(const wid_ngram *model) {
    return model ? (int32_t)model->order : -1;
}

const wid_lexicon *wid_ngram_lexicon(const wid_ngram *model) {
    return model ? model->lexicon : NULL;
}

static void add_count(wid_table *table, const char *name, uint32_t count) {
    int64_t *cell = table_add_integers(table, name);
    if (cell)
        *cell = count;
}

static wid_status fill_summary(const void *data, wid_table *table, wid_error **error) {
    static const char *const names[HIGHEST_ORDER] = {"ngrams_1", "ngrams_2", "ngrams_3", "ngrams_4",
                                                     "ngrams_5"};
    const wid_ngram *model = data;
    add_count(table, "order", model->order);
    add_count(table, "words", model->lexicon->size);
    for (unsigned order = 1; order <= model->order; order++)
        add_count(table, names[order - 1], ngram_count_of_order(model, order));
    TRY(table_check(table, error));
    return notes_extend(&table->notes, &model->notes, error);
}

wid_status wid_ngram_table(const wid_ngram *model, const char *name, wid_table **table,
                           wid_error **error) {
    REQUIRE(model && name && table, error);
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    return table_build(1, fill_summary, model, table, error);
}
