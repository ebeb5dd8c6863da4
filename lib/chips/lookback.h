/* What a landing l would show of the words before the focus, which tell about the word in focus
 * through the language model (Bicknell & Levy 2012, equation 11):
 *
 *     p(I | l, earlier input) = sum_W chi(I, l, W) p(W | earlier input)
 *
 * W runs over the prefixes, each followed by a candidate. The prefixes are sorted by their *view*,
 * a hash of what the landing would newly show of them. Each view is an *outcome*, whose candidates
 * a partition splits further. Ours: only the last `lookback` words of a prefix count as seen, where
 * the paper sets no limit.
 *
 * Views multiply with each doubtful word, but nearly all of them are faint. So those below a given
 * share are *pooled* as if they looked alike, and the result is a range. Pooling can only hide
 * information, so it gives the most entropy that can be left. A reader who was told the state of
 * each pooled prefix would know all that the view could tell, which gives the least. */
#ifndef CHIPS_LOOKBACK_H
#define CHIPS_LOOKBACK_H

#include "chips/posterior.h"

#define UNLIMITED_LOOKBACK UINT32_MAX

/* The slots before the focus that would show more than is known. */
typedef struct {
    unsigned count;
    struct {
        int32_t position;
        clarity slot;
    } slots[WIDEST_RETINA];
} earlier_input;

/* The entropy that a landing is expected to leave. */
typedef struct {
    double least, most;
    bool is_exact;
} entropy_range;

/* Views with a smaller share are pooled: `early` before the last word, where each one that is kept
 * costs a step of its own, and `late` at the focus. */
typedef struct {
    double early, late;
} faintness;

/* A range of endings that holds the prefixes which lead to `position`, sorted so that those which
 * look alike over their last `depth` words are next to each other. */
typedef struct {
    int32_t position;
    uint32_t depth;
    size_t first, count;
} sorted_prefixes;

/* Endings, and the view of each. */
typedef struct {
    ending_list endings;
    ARRAY(uint64_t) views;
} viewed_endings;

typedef struct {
    double weight;
    uint64_t view;
    uint32_t pool; /* the group that takes its endings: itself, unless it is pooled */
    uint32_t place;
} view_group;

typedef struct {
    posterior *word;
    lattice *prefixes;
    const retina *eye;
    interrupt *watch;
    uint32_t depth;
    int32_t first_uncertain; /* nothing before here tells about the word in focus */

    /* The current search. */
    const earlier_input *input;
    faintness faint;
    uint32_t dominant; /* of the word in focus; see entropy.h */
    uint64_t work;
    ARRAY(double) shares;   /* about how much of the weight passes each position from the first */
    bool shows_every_space; /* from its first new slot to the focus */
    bool pools_past_view;   /* some prefixes are pooled after its last new slot, but not all */
    bool has_kept_views;
    ARRAY(uint64_t) kept_views; /* ascending, once they are all known */
    ARRAY(sorted_prefixes) lists;
    viewed_endings sorted, unsorted;

    /* Scratch. */
    grouper grouping;
    ARRAY(view_group) groups;
    ARRAY(uint64_t) keys;
    ARRAY(double) taken;
    mixture look_alikes, pooled;
    forward *step;
    distribution words;
} lookback_search;

/* Free it after a failure too. */
wid_status lookback_init(lookback_search *lookback, posterior *word, uint32_t depth,
                         wid_error **error);
void lookback_free(lookback_search *lookback);

/* Makes room for the usual doubt, with a vocabulary of `word_count`. */
wid_status lookback_reserve(lookback_search *lookback, size_t word_count, wid_error **error);

/* Finds `first_uncertain`, for the posterior as it now stands. */
wid_status lookback_open(lookback_search *lookback, wid_error **error);

/* What is known of a position before the focus. Every prefix ends in a letter and a space. */
static inline clarity lookback_known_clarity(const lookback_search *lookback, int64_t position) {
    clarity seen = symbol_clarity(lookback->prefixes->input->seen.items[position]);
    return position >= lookback->word->position - 2 ? MAX(seen, SHOWS_SHAPE) : seen;
}

void lookback_find_input(const lookback_search *lookback, int64_t landing, earlier_input *input);

/* Landings that would show the same of the earlier words. They count as posterior_partition's do.
 */
typedef struct {
    earlier_input input;
    ptrdiff_t first;
    size_t count;
} similar_landings;

/* Writes a range for each landing. */
wid_status lookback_run(lookback_search *lookback, const similar_landings *landings,
                        faintness faint, entropy_range *ranges, wid_error **error);

#endif
