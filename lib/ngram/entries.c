#include "ngram/entries.h"

#include "base/parallel.h"

#include <math.h>
#include <string.h>

enum { NODES_PER_TASK = 1 << 15, PREFETCH_DISTANCE = 16 };

entry_lists entry_lists_new(void) {
    entry_lists lists = {0};
    for (unsigned order = 1; order <= HIGHEST_ORDER; order++)
        lists.of[order].order = order;
    return lists;
}

static void entry_list_clear(entry_list *list) {
    memory_free(list->bytes.items);
    *list = (entry_list){.order = list->order};
}

void entry_lists_free(entry_lists *lists) {
    for (unsigned order = 1; order <= HIGHEST_ORDER; order++)
        entry_list_clear(&lists->of[order]);
    memory_free(lists->long_logs.items);
}

/* Compares the first `length` words, with no branch to mispredict. */
static int compare(const ngram_entry *a, const ngram_entry *b, unsigned length) {
    int sign = 0;
    for (unsigned i = 0; i < length; i++)
        sign = 2 * sign + (a->words[i] > b->words[i]) - (a->words[i] < b->words[i]);
    return sign;
}

/* The first entry that does not come after the one before it, or the count. */
static size_t first_out_of_order(const entry_list *list) {
    for (size_t i = 1; i < list->count; i++)
        if (compare(entry_at(list, i - 1), entry_at(list, i), list->order) >= 0)
            return i;
    return list->count;
}

/* Finds, for each place and word, where the entries that have it there will start. */
static void find_starts(const entry_list *list, uint32_t *starts, size_t token_count) {
    unsigned order = list->order;
    for (size_t i = 0; i < list->count; i++) {
        const uint32_t *words = entry_at(list, i)->words;
        for (unsigned place = 0; place < order; place++)
            starts[place * token_count + words[place] + 1]++;
    }
    for (unsigned place = 0; place < order; place++, starts += token_count) {
        starts[0] = 0;
        for (size_t word = 1; word < token_count; word++)
            starts[word] += starts[word - 1];
    }
}

/* One stable pass of a radix sort whose digits are words. */
static void distribute_by_word(const entry_list *from, entry_list *to, unsigned place,
                               uint32_t *starts) {
    size_t size = entry_size(from), count = from->count;
    const char *source = from->bytes.items;
    char *target = to->bytes.items;
    for (size_t i = 0; i < count; i++, source += size) {
        const ngram_entry *entry = (const ngram_entry *)(const void *)source;
        const ngram_entry *later =
            (const void *)(source + (i + PREFETCH_DISTANCE < count ? PREFETCH_DISTANCE * size : 0));
        __builtin_prefetch(target + size * starts[later->words[place]] + size - 1, 1);
        char *copy = target + size * starts[entry->words[place]]++;
        /* Entries have 16 to 32 bytes, so two moves of a fixed size do it without a call. */
        memcpy(copy, source, 16);
        memcpy(copy + size - 16, source + size - 16, 16);
    }
}

static wid_status sort_entries(entry_list *list, uint32_t token_count, const wid_options *options,
                               wid_error **error) {
    entry_list spare = {.order = list->order, .count = list->count};
    uint32_t *starts = NEW(uint32_t, (size_t)list->order * token_count + 1);
    TRY_ALLOC(starts, error);
    find_starts(list, starts, token_count);
    wid_status status = ARRAY_RESERVE(spare.bytes, list->count * entry_size(list), error);
    for (unsigned pass = 1; pass <= list->order && status == WID_OK; pass++) {
        unsigned place = list->order - pass;
        distribute_by_word(list, &spare, place, starts + (size_t)place * token_count);
        buffer distributed = spare.bytes;
        spare.bytes = list->bytes;
        list->bytes = distributed;
        status = options_progress(options, "sorting n-grams", pass, list->order, error);
    }
    memory_free(starts);
    entry_list_clear(&spare);
    return status;
}

typedef struct {
    wid_ngram *model;
    entry_list *lists;
    const char *name;
    const wid_options *options;
    size_t beginnings_added;
} assembly;

static wid_status put_in_order(assembly *job, entry_list *list, wid_error **error) {
    if (first_out_of_order(list) == list->count)
        return WID_OK;
    TRY(sort_entries(list, ngram_token_count(job->model), job->options, error));
    size_t repeat = first_out_of_order(list);
    if (repeat == list->count)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT, "%s:%u: this %u-gram is already on line %u", job->name,
                entry_at(list, repeat)->line, list->order, entry_at(list, repeat - 1)->line);
}

/* An n-gram can be reached only through its beginning. A missing one is added with a probability
 * of NaN, which linking replaces with what backing off gives, so the model's meaning is kept. */
static wid_status add_beginnings(assembly *job, unsigned order, wid_error **error) {
    entry_list *shorter = &job->lists[order], *longer = &job->lists[order + 1];
    size_t listed = shorter->count, at = 0;
    for (size_t i = 0; i < longer->count; i++) {
        const ngram_entry *entry = entry_at(longer, i);
        if (i > 0 && compare(entry_at(longer, i - 1), entry, order) == 0)
            continue;
        int place = -1;
        while (at < listed && (place = compare(entry_at(shorter, at), entry, order)) < 0)
            at++;
        if (place == 0)
            continue;
        ngram_entry *added = NULL;
        packed_log unknown;
        TRY(log_pack(&job->model->long_logs, NAN, &unknown, error));
        TRY(entry_add(shorter, unknown, &added, error));
        memcpy(added->words, entry->words, order * sizeof(uint32_t));
    }
    job->beginnings_added += shorter->count - listed;
    return shorter->count > listed ? put_in_order(job, shorter, error) : WID_OK;
}

static wid_status add_unlisted_marks(assembly *job, wid_error **error) {
    entry_list *unigrams = &job->lists[1];
    bool listed[MARK_COUNT] = {0};
    uint32_t first_mark = ngram_mark_word(job->model, 0);
    for (size_t i = 0; i < unigrams->count; i++) {
        uint32_t word = entry_at(unigrams, i)->words[0];
        if (word >= first_mark && word < first_mark + MARK_COUNT)
            listed[word - first_mark] = true;
    }
    for (uint32_t mark = 0; mark < MARK_COUNT; mark++) {
        ngram_entry *added = NULL;
        if (listed[mark])
            continue;
        TRY(entry_add(unigrams, PACKED_LOG_ZERO, &added, error));
        added->words[0] = first_mark + mark;
    }
    return WID_OK;
}

static wid_status complete_lists(assembly *job, wid_error **error) {
    wid_ngram *model = job->model;
    TRY(add_unlisted_marks(job, error));
    for (unsigned order = 1; order <= model->order; order++)
        TRY(put_in_order(job, &job->lists[order], error));
    for (unsigned order = model->order - 1; order >= 2; order--)
        TRY(add_beginnings(job, order, error));
    for (unsigned order = 2; order <= model->order; order++)
        TRY(ngram_add_order(model, order, job->lists[order].count, error));
    return notes_count(&model->notes, job->beginnings_added, error,
                       "n-grams that begin longer ones but are not listed were added, with the "
                       "probabilities that backing off gives them");
}

static void fill_order(assembly *job, unsigned order) {
    wid_ngram *model = job->model;
    const entry_list *list = &job->lists[order];
    size_t successor = 0;
    for (size_t i = 0; i < list->count; i++) {
        const ngram_entry *entry = entry_at(list, i);
        size_t node = model->first_of_order[order] + i;
        model->words[node] = entry->words[order - 1];
        model->log_probabilities[node] = entry->log_probability;
        if (order == model->order)
            continue;
        const entry_list *longer = list + 1;
        model->contexts[node].first = model->first_of_order[order + 1] + (uint32_t)successor;
        model->contexts[node].log_backoff = entry->log_backoff;
        while (successor < longer->count && compare(entry_at(longer, successor), entry, order) == 0)
            successor++;
    }
}

static wid_status fill_trie(assembly *job, wid_error **error) {
    wid_ngram *model = job->model;
    uint32_t nodes = ngram_node_count(model), contexts = ngram_state_limit(model);
    model->contexts = NEW(ngram_context, (size_t)contexts + 1);
    model->words = NEW(uint32_t, (size_t)nodes + NGRAM_SCAN_WIDTH);
    model->log_probabilities = NEW(packed_log, nodes);
    model->next_states = NEW(ngram_state, nodes);
    TRY_ALLOC(model->contexts && model->words && model->log_probabilities && model->next_states,
              error);
    model->contexts[EMPTY_CONTEXT].first = 1;
    model->contexts[contexts].first = nodes;
    for (unsigned order = 1; order <= model->order; order++) {
        fill_order(job, order);
        entry_list_clear(&job->lists[order]);
    }
    return WID_OK;
}

/* `context` is that of the first node or an earlier one. Returns that of the last. */
static uint32_t link_batch(wid_ngram *model, uint32_t first, uint32_t count, uint32_t context) {
    uint32_t contexts[NGRAM_BATCH];
    ngram_state shorter[NGRAM_BATCH];
    for (uint32_t i = 0; i < count; i++) {
        while (model->contexts[context + 1].first <= first + i)
            context++;
        contexts[i] = context;
        shorter[i] = model->contexts[context].shorter;
    }
    ngram_transition lower[NGRAM_BATCH];
    ngram_follow_many(model, shorter, model->words + first, count, lower);
    for (uint32_t i = 0; i < count; i++) {
        ngram_link(model, first + i, lower[i].next);
        packed_log stored = model->log_probabilities[first + i];
        if (stored.places != LOG_IS_LISTED || !isnan(ngram_log(model, stored)))
            continue;
        double backed_off = ngram_log_factor(model, model->contexts[contexts[i]].log_backoff) +
                            lower[i].log_probability;
        model->long_logs.items[stored.digits] = fmin(fmax(backed_off, LOG_ZERO), 0);
    }
    return context;
}

typedef struct {
    wid_ngram *model;
    unsigned order;
} linking;

/* A node's links depend only on lower orders. */
static wid_status link_nodes(void *shared, size_t task, worker *self, wid_error **error) {
    (void)self, (void)error;
    const linking *job = shared;
    uint32_t first = job->model->first_of_order[job->order] + (uint32_t)task * NODES_PER_TASK;
    uint32_t end = MIN(first + NODES_PER_TASK, job->model->first_of_order[job->order + 1]);
    ngram_path path = {.order = job->order};
    ngram_path_seek(job->model, &path, first);
    for (uint32_t context = path.nodes[job->order - 1]; first < end; first += NGRAM_BATCH)
        context = link_batch(job->model, first, MIN(end - first, NGRAM_BATCH), context);
    return WID_OK;
}

static wid_status link_order(linking job, const wid_options *options, wid_error **error) {
    size_t tasks =
        (ngram_count_of_order(job.model, job.order) + NODES_PER_TASK - 1) / NODES_PER_TASK;
    return parallel_for(options, "linking n-grams", tasks, link_nodes, &job, error);
}

wid_status ngram_assemble(wid_ngram *model, entry_lists *lists, const char *name,
                          const wid_options *options, wid_error **error) {
    assembly job = {.model = model, .lists = lists->of, .name = name, .options = options};
    model->long_logs = lists->long_logs;
    lists->long_logs = (log_list){0};
    TRY(log_list_trim(&model->long_logs, error));
    TRY(complete_lists(&job, error));
    TRY(fill_trie(&job, error));
    ngram_weigh_words(model);
    for (uint32_t node = 1; node < model->first_of_order[2]; node++)
        ngram_link(model, node, EMPTY_CONTEXT);
    for (unsigned order = 2; order <= model->order; order++)
        TRY(link_order((linking){model, order}, options, error));
    return WID_OK;
}
