/* Each order is induced from the one below, with no comparison and no hashing. The corpus's
 * positions are held in the order of the n-grams that start there. Distributing them by the word
 * before, in that order, sorts the n-grams that are one word longer. */
#include "ngram/count.h"

#include <string.h>

enum { PREFETCH_DISTANCE = 16, POSITIONS_PER_REPORT = 1 << 20 };

typedef struct {
    wid_ngram *model;
    const wid_options *options;
    ngram_counts *counted;
    uint32_t *stream;
    size_t stream_size, position_count;
    uint32_t *positions, *longer_positions; /* with room to prefetch past their ends */

    /* Each word has a bucket, with a place for each of its occurrences. */
    uint32_t *bucket_starts, *next_places;
    uint32_t *node_ends; /* by order and word: the end of the nodes that begin with the word */
    size_t work_done, next_report;
} counter;

static wid_status report(counter *job, size_t positions, wid_error **error) {
    job->work_done += positions;
    if (job->work_done < job->next_report)
        return WID_OK;
    job->next_report = job->work_done + POSITIONS_PER_REPORT;
    size_t passes = 2 * (size_t)job->model->order;
    return options_progress(job->options, "counting", job->work_done, passes * job->stream_size,
                            error);
}

wid_status ngram_make_stream(const wid_ngram *model, const wid_text *corpus, const uint32_t *ids,
                             ngram_counts *counted, wid_error **error) {
    counted->stream_size = 1 + corpus->token_count + 2 * corpus->passage_count;
    if (counted->stream_size > MOST_NGRAMS)
        return FAIL(error, WID_ERROR_LIMIT, "a corpus can have at most %d words and marks",
                    MOST_NGRAMS);
    uint32_t *next = counted->stream = NEW_RAW(uint32_t, counted->stream_size);
    TRY_ALLOC(next, error);
    *next++ = ngram_mark_word(model, MARK_END);
    for (size_t passage = 0; passage < corpus->passage_count; passage++) {
        *next++ = ngram_mark_word(model, MARK_START);
        for (size_t i = corpus->passage_starts[passage]; i < corpus->passage_starts[passage + 1];
             i++)
            *next++ = ids[corpus->tokens[i]];
        *next++ = ngram_mark_word(model, MARK_END);
    }
    return WID_OK;
}

static uint32_t *node_ends_of(const counter *job, unsigned order) {
    return job->node_ends + (size_t)(order - 1) * ngram_token_count(job->model);
}

/* An order has at most one node for each position. The room that goes unused is never touched. */
static wid_status allocate_nodes(counter *job, wid_error **error) {
    size_t most = job->model->first_of_order[2] + (job->model->order - 1) * job->stream_size;
    job->counted->counts = NEW_RAW(uint32_t, most);
    job->counted->suffixes = NEW_RAW(uint32_t, most);
    TRY_ALLOC(job->counted->counts && job->counted->suffixes, error);
    return WID_OK;
}

static wid_status count_words(counter *job, wid_error **error) {
    uint32_t words = ngram_token_count(job->model);
    uint32_t *counts = job->counted->counts;
    memset(counts, 0, ((size_t)words + 1) * sizeof *counts);
    memset(job->counted->suffixes, 0, ((size_t)words + 1) * sizeof(uint32_t));
    for (size_t i = 1; i < job->stream_size; i++)
        counts[1 + job->stream[i]]++;
    for (uint32_t word = 0; word < words; word++) {
        job->bucket_starts[word + 1] = job->bucket_starts[word] + counts[1 + word];
        node_ends_of(job, 1)[word] = word + 2;
    }
    return report(job, job->stream_size, error);
}

/* Empties the buckets. Positions are distributed only if a further order will need them. */
static wid_status open_buckets(counter *job, unsigned order, wid_error **error) {
    memcpy(job->next_places, job->bucket_starts, ngram_token_count(job->model) * sizeof(uint32_t));
    if (order == job->model->order)
        return WID_OK;
    job->longer_positions = NEW(uint32_t, job->stream_size + PREFETCH_DISTANCE);
    TRY_ALLOC(job->longer_positions, error);
    return WID_OK;
}

static void advance_positions(counter *job) {
    memory_free(job->positions);
    job->positions = job->longer_positions;
    job->longer_positions = NULL;
}

/* The highest order needs no more of a position than the word before it, so the stream can go. */
static wid_status replace_positions_with_words(counter *job, wid_error **error) {
    for (size_t i = 0; i < job->position_count; i++) {
        __builtin_prefetch(job->stream + job->positions[i + PREFETCH_DISTANCE]);
        job->positions[i] = job->stream[job->positions[i] - 1];
        if (i % POSITIONS_PER_REPORT == 0)
            TRY(report(job, MIN(job->position_count - i, POSITIONS_PER_REPORT), error));
    }
    memory_free(job->stream);
    job->stream = NULL;
    return WID_OK;
}

static wid_status sort_positions_by_word(counter *job, wid_error **error) {
    TRY(open_buckets(job, 1, error));
    for (uint32_t i = 1; job->longer_positions && i < job->stream_size; i++)
        job->longer_positions[job->next_places[job->stream[i]]++] = i;
    job->position_count = job->stream_size - 1;
    advance_positions(job);
    return WID_OK;
}

/* Puts each occurrence of a shorter n-gram in the bucket of the word before it. */
static wid_status distribute_occurrences(counter *job, unsigned order, wid_error **error) {
    const uint32_t *first_of_order = job->model->first_of_order, *position = job->positions;
    const uint32_t *stream = job->stream, *counts = job->counted->counts;
    uint32_t *distributed = job->counted->suffixes + first_of_order[order];
    for (uint32_t suffix = first_of_order[order - 1]; suffix < first_of_order[order]; suffix++) {
        for (const uint32_t *end = position + counts[suffix]; position < end; position++) {
            uint32_t later = position[PREFETCH_DISTANCE];
            __builtin_prefetch(stream ? stream + later : job->next_places + later);
            uint32_t place = job->next_places[stream ? stream[*position - 1] : *position]++;
            distributed[place] = suffix;
            if (job->longer_positions)
                job->longer_positions[place] = *position - 1;
        }
        TRY(report(job, counts[suffix], error));
    }
    return WID_OK;
}

/* Makes a node of each run of equal suffixes, in place. Returns the end of the nodes. */
static uint32_t merge_runs(ngram_counts *counted, size_t from, size_t to, uint32_t end) {
    uint32_t *counts = counted->counts, *suffixes = counted->suffixes;
    uint32_t previous = EMPTY_CONTEXT, run = 0;
    for (size_t i = from; i < to; i++) {
        uint32_t is_new = suffixes[i] != previous;
        previous = suffixes[i];
        end += is_new;
        run = (run & (is_new - 1)) + 1;
        suffixes[end - 1] = previous;
        counts[end - 1] = run;
    }
    return end;
}

/* The bucket of </s> is dropped, as its n-grams span two passages. */
static wid_status close_buckets(counter *job, unsigned order, wid_error **error) {
    wid_ngram *model = job->model;
    uint32_t end_mark = ngram_mark_word(model, MARK_END), *positions = job->positions;
    job->next_places[end_mark] = job->bucket_starts[end_mark];
    size_t first = model->first_of_order[order], kept = 0;
    uint32_t end = (uint32_t)first;
    for (uint32_t word = 0; word < ngram_token_count(model); word++) {
        size_t start = job->bucket_starts[word], size = job->next_places[word] - start;
        end = merge_runs(job->counted, first + start, first + start + size, end);
        node_ends_of(job, order)[word] = end;
        if (positions)
            memmove(positions + kept, positions + start, size * sizeof *positions);
        kept += size;
        TRY(report(job, size, error));
    }
    job->position_count = kept;
    return ngram_add_order(model, order, end - first, error);
}

/* Below the highest order, what does not begin with <s> counts its distinct predecessors. */
static void count_predecessors(counter *job, unsigned order) {
    const uint32_t *first = job->model->first_of_order, *suffixes = job->counted->suffixes;
    const uint32_t *start_mark_end =
        node_ends_of(job, order) + ngram_mark_word(job->model, MARK_START);
    uint32_t *counts = job->counted->counts;
    for (uint32_t node = first[order]; node < first[order + 1]; node++)
        if (node < start_mark_end[-1] || node >= start_mark_end[0])
            counts[node] = 0;
    for (uint32_t node = first[order + 1]; node < first[order + 2]; node++)
        counts[suffixes[node]]++;
}

static wid_status count_order(counter *job, unsigned order, wid_error **error) {
    TRY(open_buckets(job, order, error));
    if (order == job->model->order)
        TRY(replace_positions_with_words(job, error));
    TRY(distribute_occurrences(job, order, error));
    advance_positions(job);
    TRY(close_buckets(job, order, error));
    count_predecessors(job, order - 1);
    return WID_OK;
}

/* The successors of "a b" are the n-grams that begin with "a" and end in a successor of "b". */
static void find_successors(counter *job, unsigned order) {
    wid_ngram *model = job->model;
    const uint32_t *suffixes = job->counted->suffixes;
    uint32_t context = model->first_of_order[order], node = model->first_of_order[order + 1];
    model->contexts[context].first = node;
    for (uint32_t word = 0; word < ngram_token_count(model); word++) {
        uint32_t word_end = node_ends_of(job, order + 1)[word];
        for (; context < node_ends_of(job, order)[word]; context++) {
            uint32_t suffix_end = model->contexts[suffixes[context] + 1].first;
            while (node < word_end && suffixes[node] < suffix_end)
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
    for (unsigned order = 1; order < model->order; order++)
        find_successors(job, order);
    return WID_OK;
}

static wid_status count_all(counter *job, wid_error **error) {
    const wid_ngram *model = job->model;
    size_t words = ngram_token_count(model);
    job->bucket_starts = NEW(uint32_t, words + 1);
    job->next_places = NEW(uint32_t, words);
    job->node_ends = NEW(uint32_t, model->order * words);
    TRY_ALLOC(job->bucket_starts && job->next_places && job->node_ends, error);
    TRY(allocate_nodes(job, error));
    TRY(count_words(job, error));
    TRY(sort_positions_by_word(job, error));
    for (unsigned order = 2; order <= model->order; order++)
        TRY(count_order(job, order, error));
    job->counted->counts[1 + ngram_mark_word(model, MARK_START)] = 0;
    size_t room = (size_t)ngram_node_count(model) + NGRAM_SCAN_WIDTH;
    TRY(array_resize((void *)&job->counted->counts, room, sizeof(uint32_t), error));
    TRY(array_resize((void *)&job->counted->suffixes, room, sizeof(uint32_t), error));
    return make_contexts(job, error);
}

wid_status ngram_count(wid_ngram *model, const wid_options *options, ngram_counts *counted,
                       wid_error **error) {
    counter job = {.model = model,
                   .options = options,
                   .counted = counted,
                   .stream = counted->stream,
                   .stream_size = counted->stream_size};
    counted->stream = NULL;
    wid_status status = count_all(&job, error);
    memory_free(job.stream);
    memory_free(job.positions);
    memory_free(job.longer_positions);
    memory_free(job.bucket_starts);
    memory_free(job.next_places);
    memory_free(job.node_ends);
    return status;
}
