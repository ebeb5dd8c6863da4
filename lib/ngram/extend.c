/* Models that take their words, or some of them, from a frequency list. */
#include "base/arena.h"
#include "ngram/conventions.h"
#include "ngram/entries.h"

#include <math.h>

enum { NODES_PER_REPORT = 1 << 17 };

typedef struct {
    const wid_ngram *old; /* NULL if the list is all there is */
    const wid_lexicon *list;
    const wid_options *options;
    arena pool;
    buffer word;
    string_set spellings; /* the old model's words by their numbers, and then the new ones */
    uint32_t first_clitic;
    double *new_frequencies; /* for each spelling; 0 unless it is new */
    double new_total;
    size_t left_out;
    uint32_t *ids;
    entry_lists lists;
    wid_ngram *model;
} extension;

static uint32_t old_token_count(const extension *job) {
    return job->old ? ngram_token_count(job->old) : 0;
}

static word_rules rules_of(const extension *job) {
    return job->old ? job->old->lexicon->rules : job->list->rules;
}

/* A word that the old model lists with a probability of 0 is new too. */
static wid_status add_listed_word(extension *job, uint32_t listed, wid_error **error) {
    slice spelling = string_set_get(&job->list->spellings, listed);
    bool is_word = true;
    if (!word_rules_equal(rules_of(job), job->list->rules)) {
        TRY(word_normalise(spelling, rules_of(job), &job->word, &is_word, error));
        spelling = buffer_text(&job->word);
    }
    if (!is_word) {
        job->left_out++;
        return WID_OK;
    }
    uint32_t token = 0;
    TRY(string_set_add(&job->spellings, spelling, &token, error));
    if (!job->old || token >= job->old->lexicon->size) {
        job->new_frequencies[token] += job->list->frequencies[listed];
        job->new_total += job->list->frequencies[listed];
    }
    return WID_OK;
}

/* Clitics are tokens but no words, so they leave the words' probabilities as they are. */
static wid_status add_clitics(extension *job, const wid_lexicon *clitics, wid_error **error) {
    for (uint32_t i = 0, token = 0; i < clitics->size; i++) {
        TRY(string_set_add(&job->spellings, string_set_get(&clitics->spellings, i), &token, error));
        job->new_frequencies[token] = clitics->frequencies[i];
    }
    return WID_OK;
}

static wid_status gather_words(extension *job, wid_error **error) {
    const wid_lexicon *clitics = job->old ? NULL : job->list->clitics;
    size_t most = (size_t)old_token_count(job) + job->list->size + (clitics ? clitics->size : 0);
    job->new_frequencies = ARENA_NEW(&job->pool, double, most);
    job->ids = ARENA_RAW(&job->pool, uint32_t, most);
    TRY_ALLOC(job->new_frequencies && job->ids, error);
    for (uint32_t word = 0, token = 0; word < old_token_count(job); word++)
        TRY(string_set_add(&job->spellings, ngram_spelling(job->old, word), &token, error));
    for (uint32_t listed = 0; listed < job->list->size; listed++)
        TRY(add_listed_word(job, listed, error));
    job->first_clitic = job->spellings.count;
    return clitics ? add_clitics(job, clitics, error) : WID_OK;
}

/* <s> is never predicted, so whatever a file gives it is no probability. */
static double probability_of(const wid_ngram *model, ngram_state state, uint32_t word) {
    if (word == ngram_mark_word(model, MARK_START))
        return 0;
    return ngram_from_log(ngram_log_probability(model, state, word));
}

static double unigram_mass(const wid_ngram *model) {
    double mass = 0;
    for (uint32_t word = 0; word < ngram_token_count(model); word++)
        mass += probability_of(model, EMPTY_CONTEXT, word);
    return mass;
}

static double new_unigram(const extension *job, uint32_t token, double new_mass, double share) {
    const wid_ngram *old = job->old;
    if (!old || job->new_frequencies[token] > 0)
        return ngram_to_log(MIN(new_mass * (job->new_frequencies[token] / job->new_total), 1));
    if (token == ngram_mark_word(old, MARK_START) || share == 0)
        return ngram_log(old, old->log_probabilities[1 + token]);
    return ngram_to_log((1 - share) * probability_of(old, EMPTY_CONTEXT, token));
}

/* The entry gets the back-off weight of the old model's `node`, which is 0 for a new word. */
static wid_status add_entry(extension *job, unsigned order, double log_probability, uint32_t node,
                            ngram_entry **entry, wid_error **error) {
    log_list *long_logs = &job->lists.long_logs;
    packed_log packed;
    TRY(log_pack(long_logs, log_probability, &packed, error));
    TRY(entry_add(&job->lists.of[order], packed, entry, error));
    if (node == EMPTY_CONTEXT || node >= ngram_state_limit(job->old))
        return WID_OK;
    return log_pack(long_logs, ngram_log(job->old, job->old->contexts[node].log_backoff),
                    &(*entry)->log_backoff, error);
}

static wid_status list_unigrams(extension *job, uint8_t *roles, wid_error **error) {
    double share = job->new_total > 0 ? option_real(job->options, OPTION_NEW_WORD_SHARE) : 0;
    double new_mass = job->old ? share * unigram_mass(job->old) : 1;
    for (uint32_t token = 0; token < job->spellings.count; token++) {
        ngram_entry *entry = NULL;
        double log_probability = new_unigram(job, token, new_mass, share);
        uint32_t node = token < old_token_count(job) ? 1 + token : EMPTY_CONTEXT;
        TRY(add_entry(job, 1, log_probability, node, &entry, error));
        bool is_word = job->old ? job->new_frequencies[token] > 0 || token < job->old->lexicon->size
                                : token < job->first_clitic;
        roles[token] = is_word && log_probability > LOG_ZERO ? TOKEN_ORDINARY : TOKEN_OTHER;
    }
    return WID_OK;
}

static wid_status number_words(extension *job, wid_error **error) {
    uint8_t *roles = ARENA_NEW(&job->pool, uint8_t, job->spellings.count);
    TRY_ALLOC(roles, error);
    TRY(list_unigrams(job, roles, error));
    ngram_vocabulary vocabulary = {&job->spellings, roles, rules_of(job)};
    TRY(ngram_new(vocabulary, job->old ? job->old->order : 1, job->ids, &job->model, error));
    for (uint32_t token = 0; token < job->spellings.count; token++)
        entry_at(&job->lists.of[1], token)->words[0] = job->ids[token];
    return WID_OK;
}

static wid_status copy_order(extension *job, unsigned order, wid_error **error) {
    const wid_ngram *old = job->old;
    ngram_path path = {.order = order};
    for (uint32_t node = old->first_of_order[order]; node < old->first_of_order[order + 1];
         node++) {
        if (node % NODES_PER_REPORT == 0)
            TRY(options_progress(job->options, "extending", node, ngram_node_count(old), error));
        ngram_entry *entry = NULL;
        TRY(add_entry(job, order, ngram_log(old, old->log_probabilities[node]), node, &entry,
                      error));
        ngram_path_seek(old, &path, node);
        for (unsigned place = 0; place < order; place++)
            entry->words[place] = job->ids[old->words[path.nodes[place + 1]]];
    }
    return WID_OK;
}

/* The same state in the old model and the new, and its total probability, which is kept. */
typedef struct {
    ngram_state old_state;
    double mass;
} state_pair;

/* Scales a back-off weight so that the unlisted words together keep their probability. */
static wid_status rebalance(extension *job, state_pair *pairs, uint32_t context,
                            wid_error **error) {
    const wid_ngram *old = job->old;
    wid_ngram *model = job->model;
    ngram_state old_context = pairs[context].old_state;
    ngram_successors listed = ngram_successors_of(old, old_context);
    ngram_state shorter = model->contexts[context].shorter;
    double mass = 0, old_rest = pairs[shorter].mass, new_rest = old_rest;
    for (uint32_t i = 0; i < listed.count; i++) {
        uint32_t word = listed.words[i];
        mass += probability_of(old, old_context, word);
        old_rest -= probability_of(old, listed.shorter, word);
        new_rest -= probability_of(model, shorter, job->ids[word]);
    }
    double backed_off = ngram_from_log(listed.log_backoff) * MAX(old_rest, 0);
    pairs[context].mass = mass + backed_off;
    if (listed.count == 0 || new_rest <= 0)
        return WID_OK;
    return log_pack(&model->long_logs, fmin(ngram_to_log(backed_off / new_rest), 98),
                    &model->contexts[context].log_backoff, error);
}

static void pair_successors(const extension *job, state_pair *pairs, uint32_t context) {
    const wid_ngram *old = job->old;
    const ngram_context *old_context = &old->contexts[pairs[context].old_state];
    ngram_successors listed = ngram_successors_of(job->model, context);
    uint32_t end = MIN(old_context[1].first, ngram_state_limit(old));
    for (uint32_t node = old_context->first; node < end; node++) {
        uint32_t index = ngram_count_below(listed.words, listed.count, job->ids[old->words[node]]);
        pairs[job->model->contexts[context].first + index].old_state = node;
    }
}

/* Only contexts with successors change, so every state remains one. A new word has no pair. */
static wid_status rebalance_all(extension *job, wid_error **error) {
    uint32_t limit = ngram_state_limit(job->model);
    state_pair *pairs = ARENA_NEW(&job->pool, state_pair, limit);
    TRY_ALLOC(pairs, error);
    pairs[EMPTY_CONTEXT].mass = unigram_mass(job->old);
    pair_successors(job, pairs, EMPTY_CONTEXT);
    for (uint32_t context = 1; context < limit; context++) {
        if (context % NODES_PER_REPORT == 0)
            TRY(options_progress(job->options, "rebalancing", context, limit, error));
        if (pairs[context].old_state == EMPTY_CONTEXT)
            continue;
        TRY(rebalance(job, pairs, context, error));
        pair_successors(job, pairs, context);
    }
    return WID_OK;
}

static wid_status add_notes(extension *job, wid_error **error) {
    note_list *notes = &job->model->notes;
    if (job->old)
        TRY(notes_extend(notes, &job->old->notes, error));
    TRY(notes_extend(notes, &job->list->notes, error));
    TRY(notes_count(notes, job->left_out, error,
                    "entries of the frequency list that are not words by the model's rules were "
                    "left out"));
    if (job->new_total == 0)
        TRY(notes_add(notes, 0, error, "the frequency list has no word that the model lacks"));
    return WID_OK;
}

static wid_status extend(extension *job, wid_error **error) {
    TRY(gather_words(job, error));
    TRY(number_words(job, error));
    for (unsigned order = 2; order <= job->model->order; order++)
        TRY(copy_order(job, order, error));
    TRY(ngram_assemble(job->model, &job->lists, "the model", job->options, error));
    if (job->old && job->new_total > 0)
        TRY(rebalance_all(job, error));
    job->model->splits_at_apostrophes =
        job->old ? job->old->splits_at_apostrophes : ngram_seems_split_at_apostrophes(job->model);
    job->model->log_unknown_types = job->old ? job->old->log_unknown_types : 0;
    return add_notes(job, error);
}

static wid_status run(extension job, wid_ngram **model, wid_error **error) {
    job.lists = entry_lists_new();
    wid_status status = extend(&job, error);
    arena_free(&job.pool);
    memory_free(job.word.items);
    string_set_free(&job.spellings);
    entry_lists_free(&job.lists);
    return ngram_deliver(status, job.model, model);
}

wid_status wid_ngram_from_lexicon(const wid_lexicon *lexicon, wid_ngram **model,
                                  wid_error **error) {
    REQUIRE(lexicon && model, error);
    return run((extension){.list = lexicon}, model, error);
}

wid_status wid_ngram_extend(const wid_ngram *model, const wid_lexicon *lexicon,
                            const wid_options *options, wid_ngram **extended, wid_error **error) {
    REQUIRE(model && lexicon && extended, error);
    return run((extension){.old = model, .list = lexicon, .options = options}, extended, error);
}
