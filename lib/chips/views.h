/* The first half of a lookback search: sorting the prefixes by their views, and pooling the faint
 * ones. See lookback.h. */
#ifndef CHIPS_VIEWS_H
#define CHIPS_VIEWS_H

#include "chips/lookback.h"

/* The lowest bits of a view are no part of its hash. They say that it stands for several, and that
 * prefixes which look the same may not have been pooled with it; see penalty_for_pooling in
 * lookback.c. */
enum { POOLED = 1, POOLED_UNEVENLY = 2, FLAG_BITS = 2 };

wid_status views_reserve(viewed_endings *list, size_t count, wid_error **error);

/* Leaves the prefixes that lead to the focus as the last of the search's `lists`. */
wid_status views_sort(lookback_search *lookback, wid_error **error);

/* Where the endings from `first` on that have one view end. */
size_t views_end_of_alike(const lookback_search *lookback, sorted_prefixes list, size_t first);

/* Puts those endings, which lead to `position`, in `look_alikes`. */
wid_status views_mix_alike(lookback_search *lookback, int32_t position, size_t first, size_t end,
                           wid_error **error);

/* Fails once a search has needed too much, or is cancelled. */
wid_status views_count_work(lookback_search *lookback, size_t work, wid_error **error);

#endif
