#include "helpers.h"

const char SMALL_MODEL[] = "\\data\\\nngram 1=8\nngram 2=5\nngram 3=1\n\n"
                           "\\1-grams:\n"
                           "-2\t<unk>\t-0.5\n"
                           "-99\t<s>\t-0.25\n"
                           "-1\t</s>\n"
                           "-0.5\tthe\t-1\n"
                           "-0.75\tcat\t0.125\n"
                           "-1.5\tsat\t-99\n"
                           "-99\tnever\n"
                           "-1\t,\n\n"
                           "\\2-grams:\n"
                           "-0.125\t<s> the\t-0.5\n"
                           "-0.25\tthe cat\t-0.25\n"
                           "-0.375\t<unk> sat\n"
                           "-0.625\tcat never\n"
                           "0\tsat </s>\n\n"
                           "\\3-grams:\n"
                           "-0.0625\t<s> the cat\n\n"
                           "\\end\\\n";

wid_text *text_of(const char *shown, const char *settings) {
    wid_text *text = NULL;
    ASSERT_OK(wid_text_parse(shown, (int64_t)strlen(shown), test_options(settings), &text, ERR));
    return text;
}

wid_ngram *model_of(const char *arpa) {
    wid_ngram *model = NULL;
    ASSERT_OK(wid_ngram_parse(arpa, (int64_t)strlen(arpa), NULL, &model, ERR));
    return model;
}

wid_ngram *trained_on(const char *corpus, const char *settings) {
    wid_text *text = text_of(corpus, settings);
    wid_ngram *model = NULL;
    ASSERT_OK(wid_ngram_train(text, test_options(settings), &model, ERR));
    wid_text_free(text);
    return model;
}

int32_t append_to_buffer(void *user, const char *bytes, int64_t size) {
    return buffer_append(user, (slice){bytes, (size_t)size}, NULL);
}

char *arpa_of(const wid_ngram *model, const char *settings) {
    buffer arpa = {0};
    ASSERT_OK(wid_ngram_write(model, append_to_buffer, &arpa, test_options(settings), ERR));
    return arpa.items;
}

static bool same_items(const void *a, const void *b, size_t count, size_t size) {
    return memcmp(a, b, count * size) == 0;
}

static bool same_successors(const wid_ngram *a, const wid_ngram *b, ngram_state state) {
    ngram_successors x = ngram_successors_of(a, state), y = ngram_successors_of(b, state);
    bool same = x.count == y.count && x.shorter == y.shorter && x.log_backoff == y.log_backoff;
    for (uint32_t i = 0; same && i < x.count; i++)
        same = x.words[i] == y.words[i] &&
               ngram_log(a, x.log_probabilities[i]) == ngram_log(b, y.log_probabilities[i]);
    return same;
}

void assert_round_trip(const wid_ngram *model) {
    char *arpa = arpa_of(model, "");
    wid_ngram *again = model_of(arpa);
    char *arpa_again = arpa_of(again, "");
    ck_assert(strcmp(arpa, arpa_again) == 0);
    const wid_lexicon *lexicon = model->lexicon;
    ck_assert_uint_eq(again->lexicon->size, lexicon->size);
    ck_assert(word_rules_equal(again->lexicon->rules, lexicon->rules));
    ck_assert(again->lexicon->total_frequency == lexicon->total_frequency);
    ck_assert(same_items(again->lexicon->frequencies, lexicon->frequencies, lexicon->size, 8));
    size_t nodes = ngram_node_count(model);
    ck_assert(same_items(again->next_states, model->next_states, nodes, 4));
    for (ngram_state state = 0; state < ngram_state_limit(model); state++)
        if (!same_successors(again, model, state))
            ck_abort_msg("the context %u differs", state);
    memory_free(arpa);
    memory_free(arpa_again);
    wid_ngram_free(again);
}

static uint32_t find_token(const wid_ngram *model, slice token) {
    ngram_mark mark = ngram_mark_of(token);
    return mark == MARK_COUNT ? ngram_find(model, token) : ngram_mark_word(model, mark);
}

uint32_t word_of(const wid_ngram *model, const char *token) {
    return find_token(model, slice_of(token));
}

double log_probability_of(const wid_ngram *model, const char *tokens) {
    ngram_transition step = {0};
    while (*tokens) {
        size_t size = strcspn(tokens, " ");
        uint32_t word = find_token(model, (slice){tokens, size});
        ck_assert_msg(word != NOT_FOUND, "the model lacks the first of \"%s\"", tokens);
        step = ngram_follow(model, step.next, word);
        tokens += size + (tokens[size] == ' ');
    }
    return step.log_probability;
}

double total_probability(const wid_ngram *model, ngram_state state) {
    double total = 0;
    for (uint32_t word = 0; word < ngram_token_count(model); word++)
        if (word != ngram_mark_word(model, MARK_START))
            total += pow(10, ngram_log_probability(model, state, word));
    return total;
}

int64_t tally_of(const note_list *notes, const char *fragment) {
    for (size_t i = 0; i < notes->count; i++)
        if (strstr(notes->items[i].message, fragment))
            return notes->items[i].tally;
    return -1;
}

static slice spelling_of_letter(const char *token) {
    const char *marks = "?^$", *mark = strchr(marks, *token);
    return mark ? slice_of(ngram_mark_spellings[mark - marks]) : (slice){token, 1};
}

uint32_t word_of_letter(const wid_ngram *model, char token) {
    return find_token(model, spelling_of_letter(&token));
}

static const wild_gram *wild_find(const wild_model *wild, const char *words, size_t length) {
    for (size_t i = 0; i < wild->count; i++)
        if (strlen(wild->grams[i].words) == length && !strncmp(wild->grams[i].words, words, length))
            return &wild->grams[i];
    return NULL;
}

/* Eighths add up without rounding, and the weights are too small to lift anything above 0. */
static void wild_add(wild_model *wild, random_stream *random, wild_gram gram) {
    size_t length = strlen(gram.words);
    if (wild_find(wild, gram.words, length))
        return;
    gram.log_probability = -1 - (double)random_below(random, 12) / 8;
    gram.log_backoff = random_below(random, 2) ? 0 : 0.25 - (double)random_below(random, 8) / 8;
    if (length > 1 && random_below(random, 10) == 0)
        gram.log_probability = LOG_ZERO;
    if (random_below(random, 20) == 0)
        gram.log_backoff = LOG_ZERO;
    wild->grams[wild->count++] = gram;
}

static void wild_write_gram(const wild_gram *gram, buffer *arpa) {
    ASSERT_OK(buffer_format(arpa, ERR, "%g", gram->log_probability));
    for (const char *word = gram->words; *word; word++)
        ASSERT_OK(buffer_format(arpa, ERR, " %.*s", SLICE_ARGS(spelling_of_letter(word))));
    ASSERT_OK(buffer_format(arpa, ERR, " %g\n", gram->log_backoff));
}

static void wild_add_order(wild_model *wild, random_stream *random, size_t order) {
    size_t tokens = strlen(WILD_TOKENS), tries = order == 1 ? tokens : random_below(random, 90);
    size_t variety = random_below(random, 2) ? tokens : 3;
    for (size_t i = 0; i < tries; i++) {
        wild_gram gram = {0};
        for (size_t place = 0; place < order; place++)
            gram.words[place] = WILD_TOKENS[order == 1 ? i : random_below(random, variety)];
        wild_add(wild, random, gram);
    }
}

void wild_model_make(wild_model *wild, int seed) {
    random_stream random = random_open(seed, RANDOM_TRIALS, 0, 0);
    *wild = (wild_model){.order = 1 + (size_t)seed % HIGHEST_ORDER};
    buffer arpa = {0}, body = {0};
    ASSERT_OK(buffer_format(&arpa, ERR, "\\data\\\n"));
    for (size_t order = 1; order <= wild->order; order++) {
        size_t first = wild->count;
        wild_add_order(wild, &random, order);
        ASSERT_OK(buffer_format(&arpa, ERR, "ngram %zu=%zu\n", order, wild->count - first));
        ASSERT_OK(buffer_format(&body, ERR, "\\%zu-grams:\n", order));
        for (size_t i = first; i < wild->count; i++)
            wild_write_gram(&wild->grams[i], &body);
    }
    ASSERT_OK(buffer_format(&arpa, ERR, "%s\\end\\\n", body.items));
    wild->loaded = model_of(arpa.items);
    memory_free(arpa.items);
    memory_free(body.items);
}

double wild_log_probability(const wild_model *wild, const char *sequence) {
    size_t length = strlen(sequence);
    double sum = 0;
    for (size_t order = MIN(length, wild->order);; order--) {
        const char *words = sequence + length - order;
        const wild_gram *gram = wild_find(wild, words, order);
        const wild_gram *context = wild_find(wild, words, order - 1);
        double term = gram ? gram->log_probability : context ? context->log_backoff : 0;
        if (term <= LOG_ZERO)
            return LOG_ZERO;
        sum += term;
        if (gram)
            return sum;
    }
}
