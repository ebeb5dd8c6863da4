/* What the parts of one reader share: the passage's priors, what has been seen, the indexes, the
 * cache, and scratch arrays with room for the whole vocabulary. */
#ifndef CHIPS_WORKSPACE_H
#define CHIPS_WORKSPACE_H

#include "base/vector.h"
#include "chips/cache.h"
#include "chips/index.h"

/* The scratch arrays have at least this many entries more than the vocabulary has words. */
enum { SPARE_ROOM = 512 };

/* Limits on the work of one public call, in weights handled. A second does about 200 million, and a
 * usual step needs under 10,000. */
#define WORK_FOR_BELIEF 500000000U
#define WORK_FOR_PLAN 4000000000U

/* Marks a candidate whose next state is context_unlisted_next. */
#define UNLISTED_NEXT UINT32_MAX

/* What one candidate weighs beyond its share of the back-off. */
typedef struct {
    uint32_t index;
    ngram_state next;
    double extra;
} correction;

/* Sparse weights: candidate i weighs `backoff` times its share of the pattern, plus its correction
 * if it has one. */
typedef struct {
    double backoff;
    uint32_t count;
    const correction *corrections; /* by ascending index */
} weights;

/* Numbers the distinct keys of a list. */
typedef struct {
    uint32_t *table;
    uint64_t *distinct;
} grouper;

typedef struct {
    context priors;
    retina eye;
    visual_input input;
    word_index known, unknown;
    cache store;
    const vector_kernels *kernels;

    /* Which words the patterns may contain: 0 for the model's own, or else the serial of the text
     * or passage whose unknown words are candidates too. */
    uint64_t scope;

    /* Weights handled in the current public call. It depends on the belief, not on the cache. */
    uint64_t work, work_limit;

    /* Whether the cache and the arrays of prefixes may outgrow the budget, as large models
     * sometimes need. */
    bool may_grow;

    /* Scratch, of `room` entries each. `summed` is a bit set; it, `sums`, `diverted` and `marks`
     * are all zeros between uses. */
    uint64_t text_serial;
    size_t room;
    arena scratch;
    uint32_t *indices, *groups, *marks;
    uint64_t *keys, *summed;
    double *sums, *diverted, *values, *old_masses, *growths, *some_masses;
    correction *mixed, *flattened, *blended;
    grouper grouping;

    /* A blended belief keeps no weights; these are those of the last one that was read. */
    const struct belief *blended_for;
    weights blend;
} workspace;

/* Free it after a failure too. */
wid_status workspace_init(workspace *ws, const wid_ngram *model, const char *retina_text,
                          size_t cache_bytes, wid_error **error);
void workspace_free(workspace *ws);

wid_status workspace_begin(workspace *ws, const wid_passage *passage, wid_error **error);

static inline const length_index *workspace_length_index(const workspace *ws, uint32_t word) {
    const vocabulary *words = &ws->priors.words;
    const word_index *index = vocabulary_is_unknown(words, word) ? &ws->unknown : &ws->known;
    return &index->by_length[vocabulary_length(words, word)];
}

/* Counts `amount` of work, and fails once one call has needed too much. */
wid_status workspace_count_work(workspace *ws, size_t amount, wid_error **error);

/* The error for prefixes that outgrow an array whose size the option `memory` sets. */
wid_status workspace_out_of_room(wid_error **error);

/* The most items in an array that grows with the number of prefixes. */
enum { MOST_PREFIX_ITEMS = 1 << 24 };

/* Like ARRAY_RESERVE for such an array, if the reader may grow. */
#define RESERVE_FOR_PREFIXES(array, needed, ws, error)                                             \
    ((needed) > (array).capacity && (!(ws)->may_grow || (needed) > MOST_PREFIX_ITEMS)              \
         ? workspace_out_of_room(error)                                                            \
         : ARRAY_RESERVE(array, needed, error))

wid_status grouper_init(grouper *grouping, arena *pool, size_t room, wid_error **error);

/* Gives each key a group, numbered in order of first appearance. Returns the number of groups. */
uint32_t grouper_run(grouper *grouping, const uint64_t *keys, size_t count, uint32_t *groups);

#endif
