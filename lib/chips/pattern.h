/* A *pattern* is what has been seen from a word's start to the first known space, such as "th## "
 * or "w#??", where # is some letter and ? is unseen. Its candidates are the words w with chi(I, w)
 * = 1 in equation 1 of Bicknell & Levy (2012). A text meets few distinct patterns, so each is
 * cached with its candidates and with all that is computed from them. */
#ifndef CHIPS_PATTERN_H
#define CHIPS_PATTERN_H

#include "chips/cache.h"
#include "chips/index.h"
#include "context/forward.h"

/* Consecutive candidates of one length, which are all known words or all unknown ones. */
typedef struct {
    uint32_t first, length;
    double mass; /* the sum of their bases */
    const length_index *words;
} length_run;

enum { MOST_RUNS = 2 * LONGEST_WORD };

enum { SHORT_PART, LONG_PART, PARTS };

/* Words of the lengths from `shortest` to `longest`. */
typedef struct {
    uint8_t shortest, longest;
    bool all_alike; /* no letter of them would be seen */
} length_range;

typedef struct pattern pattern;
typedef struct pattern_landings pattern_landings;

struct pattern {
    word_set candidates;
    const double *bases; /* each candidate's context_base */
    double mass;         /* their sum */
    uint32_t run_count;
    const length_run *runs; /* with one more, whose `first` ends the last */

    /* These three are about the candidates whose base is above 0. */
    uint32_t based_count, likeliest;
    unsigned longest;

    /* The same without the unknown words that are not in the base, and so often itself. What is
     * computed for that pattern serves every passage. */
    pattern *shared;

    /* Most of the work goes into "#", "##" and so on, which have nearly the same candidates. So
     * each is divided into its few short words and the longest of those patterns, which they share.
     * Other patterns have NULL here. */
    pattern *parts[PARTS];
    bool is_part;

    /* For a pattern that has much of the vocabulary, "#", whose partitions save making its own. */
    pattern *superset;

    /* Worked out when first needed. */
    pattern_landings *landings;
    struct belief *without_context; /* saves a model of order 1 a search of the cache */
    const length_range
        *overlaps; /* by landing, the lengths that would look like the long part's least */

    unsigned size;
    const symbol *seen;
};

typedef struct {
    const context *priors;
    cache *store;
    word_index known, unknown;
    uint64_t text_serial; /* of the text whose unknown words are indexed */
    unsigned long_part_size;

    /* Which words the patterns may contain: 0 for the model's own, or else the serial of the text
     * or passage whose unknown words are candidates too. */
    uint64_t scope;

    /* NULL, or what pattern_at last gave, which is usually wanted again. */
    pattern *latest;
    int32_t latest_start;

    ARRAY(uint32_t) found;
} pattern_finder;

/* Free it after a failure too. */
wid_status pattern_finder_init(pattern_finder *finder, const context *priors, const retina *eye,
                               cache *store, wid_error **error);
void pattern_finder_free(pattern_finder *finder);

/* Follows the priors to a new passage. */
wid_status pattern_finder_begin(pattern_finder *finder, wid_error **error);

/* The pattern of `size` symbols from a word's start, after which nothing has been seen. */
wid_status pattern_of(pattern_finder *finder, const symbol *seen, int32_t size, pattern **found,
                      wid_error **error);

/* The pattern that begins at `start`, which is inside the passage. */
static inline wid_status pattern_at(pattern_finder *finder, const visual_input *input,
                                    int32_t start, pattern **found, wid_error **error) {
    if (!finder->latest || finder->latest_start != start) {
        TRY(pattern_of(finder, input->seen.items + start, input->seen_end - start, found, error));
        finder->latest = *found;
        finder->latest_start = start;
    }
    *found = finder->latest;
    return WID_OK;
}

/* Must be called when the input changes or the cache is emptied. */
static inline void pattern_finder_forget(pattern_finder *finder) {
    finder->latest = NULL;
}

static inline word_slice pattern_words(const pattern *seen) {
    return (word_slice){&seen->candidates, 0, seen->candidates.count};
}

/* Writes every candidate's weight. */
void pattern_expand(const pattern *seen, weights weight, double *each);

#endif
