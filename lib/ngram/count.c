/* Each order is induced from the one below, with no comparison and no hashing. The corpus's
 * positions are held in the order of the n-grams that start there. Dealing them out by the word
 * before, in that order, sorts the n-grams that are one word longer. */
#include "ngram/count.h"

#include <string.h>

enum { PREFETCH_DISTANCE = 16, POSITIONS_PER_REPORT = 1 << 20 };

/* The longer n-grams that begin with one word. */
typedef struct {
    uint32_t last_suffix, next_node, next_position;
} bucket;

typedef struct {
    wid_ngram *model;
    const wid_options *options;
    ngram_counts *counted;
    uint32_t *stream; /* </s>, and then every passage between its marks */
    size_t stream_size;
    uint32_t *positions, *longer_positions; /* with room to prefetch past their ends */
    bucket *buckets;
    uint32_t *bucket_ends; /* of every order, as nodes */
    size_t work_done, next_report;
} counter;

static wid_status report(counter *job, size_t positions, wid_error **error) {
    job->work_done += positions;
    if (job->work_done < job->next_report)
        return WID_OK;
    job->next_report = job->work_done + POSITIONS_PER_REPORT;
    size_t passes = 2 * (size_t)job->model->order - 1;
    return options_progress(job->options, "counting", job->work_done, passes * job->stream_size,
                            error);
}

static wid_status make_stream(counter *job, const wid_text *corpus, const uint32_t *ids,
                              wid_error **error) {
    job->stream_size = 1 + corpus->token_count + 2 * corpus->passage_count;
    if (job->stream_size > MOST_NGRAMS)
        return FAIL(error, WID_ERROR_LIMIT, "a corpus can have at most %d words and marks",
                    MOST_NGRAMS);
    uint32_t *next = job->stream = NEW_RAW(uint32_t, job->stream_size);
    TRY_ALLOC(next, error);
    *next++ = ngram_mark_word(job->model, MARK_END);
    for (size_t passage = 0; passage < corpus->passage_count; passage++) {
        *next++ = ngram_mark_word(job->model, MARK_START);
        for (size_t i = corpus->passage_starts[passage]; i < corpus->passage_starts[passage + 1];
             i++)
            *next++ = ids[corpus->tokens[i]];
        *next++ = ngram_mark_word(job->model, MARK_END);
    }
    return WID_OK;
}

/* Makes room for the nodes of an order, with counts of 0. */
static wid_status add_nodes(counter *job, unsigned order, wid_error **error) {
    ngram_counts *counted = job->counted;
    size_t first = counted->counts.count, end = job->model->first_of_order[order + 1];
    TRY(ARRAY_RESERVE(counted->counts, end, error));
    TRY(ARRAY_RESERVE(counted->suffixes, end, error));
    memset(counted->counts.items + first, 0, (end - first) * sizeof(uint32_t));
    memset(counted->suffixes.items + first, 0, (end - first) * sizeof(uint32_t));
    counted->counts.count = counted->suffixes.count = end;
    return WID_OK;
}

static wid_status count_words(counter *job, wid_error **error) {
    TRY(add_nodes(job, 1, error));
    for (size_t i = 1; i < job->stream_size; i++)
        job->counted->counts.items[1 + job->stream[i]]++;
    return report(job, job->stream_size, error);
}

static wid_status sort_positions_by_word(counter *job, wid_error **error) {
    job->positions = NEW(uint32_t, job->stream_size + PREFETCH_DISTANCE);
    TRY_ALLOC(job->positions, error);
    uint32_t position = 0;
    for (uint32_t word = 0; word < ngram_token_count(job->model); word++) {
        job->buckets[word].next_position = position;
        position += job->counted->counts.items[1 + word];
    }
    for (uint32_t i = 1; i < job->stream_size; i++)
        job->positions[job->buckets[job->stream[i]].next_position++] = i;
    return WID_OK;
}

static uint32_t word_before(const counter *job, const uint32_t *position) {
    __builtin_prefetch(job->stream + position[PREFETCH_DISTANCE]);
    return job->stream[*position - 1];
}

/* Tallies each bucket's nodes and positions. */
static wid_status measure_buckets(counter *job, unsigned order, wid_error **error) {
    const wid_ngram *model = job->model;
    const uint32_t *position = job->positions;
    memset(job->buckets, 0, ngram_token_count(model) * sizeof(bucket));
    for (uint32_t suffix = model->first_of_order[order - 1]; suffix < model->first_of_order[order];
         suffix++) {
        uint32_t occurrences = job->counted->counts.items[suffix];
        for (const uint32_t *end = position + occurrences; position < end; position++) {
            bucket *into = &job->buckets[word_before(job, position)];
            into->next_node += into->last_suffix != suffix;
            into->next_position++;
            into->last_suffix = suffix;
        }
        TRY(report(job, occurrences, error));
    }
    return WID_OK;
}

static uint32_t *bucket_ends_of(const counter *job, unsigned order) {
    return job->bucket_ends + (size_t)(order - 1) * ngram_token_count(job->model);
}

/* Turns the tallies into places. Nothing begins with </s>, which is only ever before <s>. */
static wid_status place_buckets(counter *job, unsigned order, wid_error **error) {
    wid_ngram *model = job->model;
    job->buckets[ngram_mark_word(model, MARK_END)] = (bucket){0};
    uint32_t node = model->first_of_order[order], position = 0;
    for (uint32_t word = 0; word < ngram_token_count(model); word++) {
        bucket tally = job->buckets[word];
        job->buckets[word] = (bucket){.next_node = node, .next_position = position};
        node += tally.next_node;
        position += tally.next_position;
        bucket_ends_of(job, order)[word] = node;
    }
    TRY(ngram_add_order(model, order, node - model->first_of_order[order], error));
    if (order < model->order) {
        job->longer_positions = NEW(uint32_t, (size_t)position + PREFETCH_DISTANCE);
        TRY_ALLOC(job->longer_positions, error);
    }
    return add_nodes(job, order, error);
}

/* Deals out the occurrences of one n-gram, and replaces its count with Kneser-Ney's. */
static void extend_leftwards(counter *job, uint32_t suffix, const uint32_t *position) {
    uint32_t *counts = job->counted->counts.items, *suffixes = job->counted->suffixes.items;
    uint32_t end_mark = ngram_mark_word(job->model, MARK_END), extensions = 0;
    for (const uint32_t *end = position + counts[suffix]; position < end; position++) {
        uint32_t word = word_before(job, position);
        if (word == end_mark)
            return;
        bucket *into = &job->buckets[word];
        bool is_new = into->last_suffix != suffix;
        into->last_suffix = suffix;
        into->next_node += is_new;
        extensions += is_new;
        suffixes[into->next_node - 1] = suffix;
        counts[into->next_node - 1]++;
        if (job->longer_positions)
            job->longer_positions[into->next_position++] = *position - 1;
    }
    counts[suffix] = extensions;
}

static wid_status count_order(counter *job, unsigned order, wid_error **error) {
    TRY(measure_buckets(job, order, error));
    TRY(place_buckets(job, order, error));
    const uint32_t *first_of_order = job->model->first_of_order, *position = job->positions;
    for (uint32_t suffix = first_of_order[order - 1]; suffix < first_of_order[order]; suffix++) {
        uint32_t occurrences = job->counted->counts.items[suffix];
        extend_leftwards(job, suffix, position);
        position += occurrences;
        TRY(report(job, occurrences, error));
    }
    memory_free(job->positions);
    job->positions = job->longer_positions;
    job->longer_positions = NULL;
    return WID_OK;
}

/* The successors of "a b" are the n-grams that begin with "a" and end in a successor of "b". */
static void find_successors(counter *job, unsigned order) {
    wid_ngram *model = job->model;
    const uint32_t *suffixes = job->counted->suffixes.items;
    uint32_t context = model->first_of_order[order], node = model->first_of_order[order + 1];
    model->contexts[context].first = node;
    for (uint32_t word = 0; word < ngram_token_count(model); word++) {
        uint32_t bucket_end = bucket_ends_of(job, order + 1)[word];
        for (; context < bucket_ends_of(job, order)[word]; context++) {
            uint32_t suffix_end = model->contexts[suffixes[context] + 1].first;
            while (node < bucket_end && suffixes[node] < suffix_end)
                node++;
            model->contexts[context + 1].first = node;
        }
    }
}

static wid_status make_contexts(counter *job, wid_error **error) {
    wid_ngram *model = job->model;
    model->contexts = NEW(ngram_context, (size_t)ngram_state_limit(model) + 1);
    TRY_ALLOC(model->contexts, error);
    model->contexts[EMPTY_CONTEXT].first = 1;
    model->contexts[1].first = model->first_of_order[2];
    for (uint32_t word = 0; word < ngram_token_count(model); word++)
        bucket_ends_of(job, 1)[word] = word + 2;
    for (unsigned order = 1; order < model->order; order++)
        find_successors(job, order);
    return WID_OK;
}

static wid_status count_all(counter *job, const wid_text *corpus, const uint32_t *ids,
                            wid_error **error) {
    const wid_ngram *model = job->model;
    job->buckets = NEW(bucket, ngram_token_count(model));
    job->bucket_ends = NEW(uint32_t, (size_t)model->order * ngram_token_count(model));
    TRY_ALLOC(job->buckets && job->bucket_ends, error);
    TRY(make_stream(job, corpus, ids, error));
    TRY(count_words(job, error));
    if (model->order > 1)
        TRY(sort_positions_by_word(job, error));
    for (unsigned order = 2; order <= model->order; order++)
        TRY(count_order(job, order, error));
    job->counted->counts.items[1 + ngram_mark_word(model, MARK_START)] = 0;
    return make_contexts(job, error);
}

wid_status ngram_count(wid_ngram *model, const wid_text *corpus, const uint32_t *ids,
                       const wid_options *options, ngram_counts *counted, wid_error **error) {
    counter job = {.model = model, .options = options, .counted = counted};
    wid_status status = count_all(&job, corpus, ids, error);
    memory_free(job.stream);
    memory_free(job.positions);
    memory_free(job.longer_positions);
    memory_free(job.buckets);
    memory_free(job.bucket_ends);
    return status;
}
