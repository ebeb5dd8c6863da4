#include "chips/views.h"

#include "base/search.h"
#include "base/sort.h"

/* Limits on one search. The first bounds the stack, and the second the memory. The work is in
 * weights handled, of which a second does about 100 million. */
enum { DEEPEST_RECURSION = 256, MOST_ENDINGS = 1 << 24 };
#define MOST_WORK 4000000000U

/* A difference that is a smaller share of its terms than this is only rounding. */
#define ROUNDING 1e-14

static wid_status too_doubtful(wid_error **error) {
    return FAIL(error, WID_ERROR_LIMIT,
                "one plan has too many doubtful words to weigh exactly; raise the option `alpha`, "
                "lower `lookback`, or use a wider `retina` or a model of lower order");
}

wid_status views_reserve(viewed_endings *list, size_t count, wid_error **error) {
    TRY(ARRAY_RESERVE(list->endings, count, error));
    return ARRAY_RESERVE(list->views, count, error);
}

wid_status views_count_work(lookback_search *lookback, size_t work, wid_error **error) {
    lookback->work += work;
    if (lookback->work > MOST_WORK ||
        lookback->sorted.endings.count + lookback->unsorted.endings.count > MOST_ENDINGS)
        return too_doubtful(error);
    return interrupt_count(lookback->watch, work, error);
}

/* Shares are kept apart by how many more words the lookback reaches, unless it is long. */
enum { SHARE_DEPTHS = HIGHEST_ORDER + 1 };

static double *share_at(const lookback_search *lookback, int32_t position, uint32_t depth) {
    size_t row = (size_t)(position - lookback->first_uncertain);
    return &lookback->shares
                .items[row * SHARE_DEPTHS + (lookback->depth < SHARE_DEPTHS ? depth : 0)];
}

/* These go by whole spans, as if the words of one predicted alike. They only guide the pooling. */
static wid_status estimate_shares(lookback_search *lookback, wid_error **error) {
    int32_t focus = lookback->word->position;
    size_t count = ((size_t)(focus - lookback->first_uncertain) + 1) * SHARE_DEPTHS;
    TRY(ARRAY_RESERVE(lookback->shares, count, error));
    memset(lookback->shares.items, 0, count * sizeof(double));
    lookback->shares.count = count;
    *share_at(lookback, focus, lookback->depth) = 1;
    uint32_t deepest = lookback->depth < SHARE_DEPTHS ? lookback->depth : 1;
    for (int32_t end = focus; end > lookback->first_uncertain; end--) {
        span_range near = lattice_near(lookback->prefixes, end);
        for (const span *some = near.first; some < near.end; some++) {
            if (!span_leads_to(some, end) || !span_is_within(some, lookback->depth) ||
                some->start < lookback->first_uncertain)
                continue;
            int exponent = 0;
            double mass = lattice_mass(lookback->prefixes, end, &exponent);
            double part = ldexp(some->mass, some->exponent - exponent) / mass;
            for (uint32_t depth = 1; depth <= deepest; depth++)
                *share_at(lookback, some->start, depth - 1) +=
                    part * *share_at(lookback, end, depth);
        }
    }
    return WID_OK;
}

static uint64_t slot_view(int32_t position, symbol shown) {
    return slot_hash(position, shown) << FLAG_BITS;
}

static uint64_t pooled_view(int32_t position, uint64_t flags) {
    return slot_view(position, UNSEEN) | flags;
}

/* Gives views to the new endings of a span, which follow the view `before`. */
static wid_status look_at(lookback_search *lookback, const span *some, uint64_t before,
                          wid_error **error) {
    viewed_endings *list = &lookback->unsorted;
    TRY(ARRAY_RESERVE(list->views, list->endings.count, error));
    int32_t offsets[WIDEST_RETINA];
    unsigned count = 0;
    for (unsigned n = 0; n < lookback->input->count; n++) {
        int32_t position = lookback->input->slots[n].position;
        clarity slot = lookback->input->slots[n].slot;
        if (position == some->end - 1)
            before += slot_view(position, symbol_shown(CLEAR_SPACE, slot));
        else if (position >= some->start && position < some->end && slot == SHOWS_SHAPE)
            before += slot_view(position, SOME_LETTER);
        else if (position >= some->start && position < some->end)
            offsets[count++] = position - some->start;
    }
    size_t first = list->views.count;
    for (size_t i = first; i < list->endings.count; i++) {
        const letter *letters =
            vocabulary_letters(&lookback->prefixes->priors->words, list->endings.items[i].word);
        uint64_t view = before;
        for (unsigned n = 0; n < count; n++)
            view += slot_view(some->start + offsets[n], FIRST_LETTER + letters[offsets[n]]);
        list->views.items[i] = view;
    }
    list->views.count = list->endings.count;
    return views_count_work(lookback, list->endings.count - first, error);
}

static wid_status copy_span(lookback_search *lookback, const span *some, uint64_t before,
                            wid_error **error) {
    ending_list *to = &lookback->unsorted.endings;
    TRY(ARRAY_RESERVE(*to, to->count + some->count, error));
    memcpy(to->items + to->count, lookback->prefixes->endings.items + some->first,
           some->count * sizeof(ending));
    to->count += some->count;
    return look_at(lookback, some, before, error);
}

size_t views_end_of_alike(const lookback_search *lookback, sorted_prefixes list, size_t first) {
    const uint64_t *views = lookback->sorted.views.items;
    size_t left = list.first + list.count - first, reach = 1, count = 0;
    while (reach < left && views[first + reach] == views[first])
        reach *= 2;
    BISECT(count, MIN(reach, left), views[first + count] == views[first]);
    return first + count;
}

wid_status views_mix_alike(lookback_search *lookback, int32_t position, size_t first, size_t end,
                           wid_error **error) {
    mixture_clear(&lookback->look_alikes, lattice_outside(lookback->prefixes, position));
    return mixture_add(&lookback->look_alikes, lookback->sorted.endings.items + first, end - first,
                       1, error);
}

/* Where the endings of the commonest view begin. */
static size_t commonest_view(const lookback_search *lookback, sorted_prefixes list) {
    size_t last = list.first + list.count, largest = last, most = 0;
    for (size_t first = list.first, end = 0; first < last; first = end) {
        end = views_end_of_alike(lookback, list, first);
        if (end - first > most) {
            largest = first;
            most = end - first;
        }
    }
    return largest;
}

/* The unsorted endings from `first` on are some of a span's. Appends the rest of them. */
static wid_status add_rest_of_span(lookback_search *lookback, const span *some, size_t first,
                                   uint64_t before, wid_error **error) {
    size_t made = lookback->unsorted.endings.count - first, count = made + some->count;
    TRY(copy_span(lookback, some, before, error));
    ending *endings = lookback->unsorted.endings.items + first;
    TRY(ARRAY_RESERVE(lookback->keys, count, error));
    for (size_t i = 0; i < count; i++)
        lookback->keys.items[i] = scramble((uint64_t)endings[i].word << 32 | endings[i].state);
    TRY(grouper_run(&lookback->grouping, lookback->keys.items, count, lookback->watch, error));
    TRY(ARRAY_RESERVE(lookback->taken, count, error));
    double *taken =
        memset(lookback->taken.items, 0, lookback->grouping.group_count * sizeof *taken);
    const uint32_t *groups = lookback->grouping.groups.items;
    for (size_t i = 0; i < made; i++)
        taken[groups[i]] += endings[i].weight;
    for (size_t i = made; i < count; i++) {
        double whole = endings[i].weight, rest = whole - taken[groups[i]];
        taken[groups[i]] = MAX(-rest, 0);
        endings[i].weight = rest > ROUNDING * whole ? rest : 0;
    }
    return WID_OK;
}

/* Computes a span's endings again, separately for each view of the words before it. The commonest
 * view would cost a pass over the model, so it gets what the others leave. The rounding in that
 * difference would swamp the entropy of a word with a dominant candidate. */
static wid_status extend_span_again(lookback_search *lookback, const span *some,
                                    sorted_prefixes before, wid_error **error) {
    const uint64_t *views = lookback->sorted.views.items;
    size_t last = before.first + before.count, made = lookback->unsorted.endings.count;
    if (before.count > 0 && views_end_of_alike(lookback, before, before.first) == last)
        return copy_span(lookback, some, views[before.first], error);
    size_t rest = lookback->dominant == NOT_FOUND ? commonest_view(lookback, before) : last;
    word_slice words;
    TRY(lattice_words(lookback->prefixes, some, some, &words, error));
    for (size_t first = before.first, end = 0; first < last; first = end) {
        end = views_end_of_alike(lookback, before, first);
        if (first == rest)
            continue;
        TRY(views_mix_alike(lookback, some->start, first, end, error));
        TRY(forward_extend(lookback->step, &lookback->look_alikes, words,
                           &lookback->unsorted.endings, error));
        TRY(look_at(lookback, some, views[first], error));
    }
    return rest < last ? add_rest_of_span(lookback, some, made, views[rest], error) : WID_OK;
}

/* Returns the weight of all the groups. */
static double sum_groups(lookback_search *lookback) {
    const viewed_endings *list = &lookback->unsorted;
    view_group *groups = lookback->groups.items;
    for (uint32_t i = 0; i < lookback->grouping.group_count; i++)
        groups[i] = (view_group){.pool = i};
    double total = 0;
    for (size_t i = 0; i < list->endings.count; i++) {
        view_group *own = &groups[lookback->grouping.groups.items[i]];
        own->weight += list->endings.items[i].weight;
        own->view = list->views.items[i];
        own->place++;
        total += list->endings.items[i].weight;
    }
    return total;
}

static bool is_in_view(const lookback_search *lookback, int32_t position) {
    const earlier_input *input = lookback->input;
    size_t place = 0;
    BISECT(place, input->count, input->slots[place].position < position);
    return (place < input->count && input->slots[place].position == position) ||
           lookback_known_clarity(lookback, position) != SHOWS_NOTHING;
}

static bool is_past_view(const lookback_search *lookback, int32_t position) {
    return position > lookback->input->slots[lookback->input->count - 1].position;
}

/* The view of the prefixes that are pooled before a word that starts at `position`. It may show
 * that position only if the landing would. */
static uint64_t early_pool(const lookback_search *lookback, int32_t position) {
    if (is_past_view(lookback, position))
        return pooled_view(lookback->word->position + 1, POOLED);
    return pooled_view(position,
                       is_in_view(lookback, position - 1) ? POOLED : POOLED | POOLED_UNEVENLY);
}

static bool was_kept(const lookback_search *lookback, uint64_t view) {
    size_t place = 0, count = lookback->kept_views.count;
    BISECT(place, count, lookback->kept_views.items[place] < view);
    return place < count && lookback->kept_views.items[place] == view;
}

/* Joins the groups that are faint, given that those of the list weigh `total`. Those that were
 * pooled unevenly stay apart from the others. */
static wid_status pool_faint_groups(lookback_search *lookback, int32_t position, uint32_t depth,
                                    double total, wid_error **error) {
    view_group *groups = lookback->groups.items;
    bool is_early = position < lookback->word->position || lookback->pools_past_view;
    lookback->pools_past_view |=
        is_early && !lookback->shows_every_space && is_past_view(lookback, position);
    double least = total * (is_early ? lookback->faint.early : lookback->faint.late) /
                   *share_at(lookback, position, depth);
    uint64_t view = is_early ? early_pool(lookback, position) : pooled_view(position, POOLED);
    uint32_t pools[2] = {NOT_FOUND, NOT_FOUND};
    for (uint32_t i = 0; i < lookback->grouping.group_count; i++) {
        bool by_view = is_early && lookback->has_kept_views;
        bool is_heavy = by_view ? was_kept(lookback, groups[i].view) : groups[i].weight >= least;
        /* A second group with the pool's view would tell at which word a prefix had joined it. */
        bool is_pool = (groups[i].view & ~(uint64_t)POOLED_UNEVENLY) == view;
        if (groups[i].view == 0 || (is_heavy && !is_pool)) {
            if (is_early && !by_view)
                TRY_PUSH(lookback->kept_views, groups[i].view, error);
            continue;
        }
        uint64_t uneven = groups[i].view & POOLED_UNEVENLY;
        uint32_t *pool = &pools[uneven > 0];
        if (*pool == NOT_FOUND) {
            *pool = i;
            groups[i].view = view | uneven;
            continue;
        }
        groups[i].pool = *pool;
        groups[*pool].place += groups[i].place;
        groups[i].place = 0;
    }
    return WID_OK;
}

/* Appends the unsorted endings to the sorted ones, in order of view. */
static wid_status sort_by_view(lookback_search *lookback, int32_t position, uint32_t depth,
                               wid_error **error) {
    const viewed_endings *from = &lookback->unsorted;
    viewed_endings *to = &lookback->sorted;
    size_t count = from->endings.count;
    TRY(grouper_run(&lookback->grouping, from->views.items, count, lookback->watch, error));
    TRY(ARRAY_RESERVE(lookback->groups, lookback->grouping.group_count, error));
    TRY(views_reserve(to, to->endings.count + count, error));
    double total = sum_groups(lookback);
    if (lookback->faint.early > 0)
        TRY(pool_faint_groups(lookback, position, depth, total, error));
    view_group *groups = lookback->groups.items;
    for (uint32_t i = 0; i < lookback->grouping.group_count; i++) {
        uint32_t size = groups[i].place;
        groups[i].place = (uint32_t)to->endings.count;
        to->endings.count += size;
    }
    for (size_t i = 0; i < count; i++) {
        view_group *own = &groups[groups[lookback->grouping.groups.items[i]].pool];
        to->endings.items[own->place] = from->endings.items[i];
        to->views.items[own->place++] = own->view;
    }
    lookback->unsorted.endings.count = lookback->unsorted.views.count = 0;
    return views_count_work(lookback, 4 * count + lookback->lists.count, error);
}

static bool sees_before(const lookback_search *lookback, const span *some, uint32_t depth) {
    return depth > 1 && some->start > lookback->input->slots[0].position;
}

/* If all the prefixes that lead to a position are faint together, they need no sorting. */
static bool is_faint(const lookback_search *lookback, int32_t position, uint32_t depth) {
    return *share_at(lookback, position, depth) <
           (lookback->shows_every_space ? lookback->faint.early : lookback->faint.early / 16);
}

static uint64_t pool_of_position(const lookback_search *lookback, int32_t position) {
    return pooled_view(-position, lookback->shows_every_space ? POOLED : POOLED | POOLED_UNEVENLY);
}

static const sorted_prefixes *find_sorted(const lookback_search *lookback, int32_t position,
                                          uint32_t depth) {
    for (size_t i = lookback->lists.count; i-- > 0;)
        if (lookback->lists.items[i].position == position &&
            lookback->lists.items[i].depth == depth)
            return &lookback->lists.items[i];
    return NULL;
}

static uint32_t one_less(uint32_t depth) {
    return depth == UNLIMITED_LOOKBACK ? depth : depth - 1;
}

static wid_status add_span(lookback_search *lookback, const span *some, uint32_t depth,
                           int exponent, wid_error **error) {
    ending_list *list = &lookback->unsorted.endings;
    size_t first = list->count;
    if (!sees_before(lookback, some, depth))
        TRY(copy_span(lookback, some, 0, error));
    else if (is_faint(lookback, some->start, one_less(depth)))
        TRY(copy_span(lookback, some, pool_of_position(lookback, some->start), error));
    else
        TRY(extend_span_again(lookback, some, *find_sorted(lookback, some->start, one_less(depth)),
                              error));
    double scale = ldexp(1, some->exponent - exponent);
    for (size_t i = first; i < list->count; i++)
        list->items[i].weight *= scale;
    return WID_OK;
}

static wid_status sort_prefixes(lookback_search *lookback, int32_t position, uint32_t depth,
                                unsigned level, wid_error **error);

/* Makes the lists that the one for `position` is built from. */
static wid_status sort_earlier_prefixes(lookback_search *lookback, int32_t position, uint32_t depth,
                                        unsigned level, wid_error **error) {
    if (level == DEEPEST_RECURSION)
        return too_doubtful(error);
    span_range near = lattice_near(lookback->prefixes, position);
    for (const span *some = near.first; some < near.end; some++)
        if (span_leads_to(some, position) && sees_before(lookback, some, depth) &&
            !is_faint(lookback, some->start, one_less(depth)))
            TRY(sort_prefixes(lookback, some->start, one_less(depth), level + 1, error));
    return WID_OK;
}

/* Each list is made once, so the cost is that of a walk over the lattice, not over its paths. */
static wid_status sort_prefixes(lookback_search *lookback, int32_t position, uint32_t depth,
                                unsigned level, wid_error **error) {
    if (find_sorted(lookback, position, depth))
        return WID_OK;
    TRY(sort_earlier_prefixes(lookback, position, depth, level, error));
    span_range near = lattice_near(lookback->prefixes, position);
    int exponent = 0;
    lattice_mass(lookback->prefixes, position, &exponent);
    for (const span *some = near.first; some < near.end; some++)
        if (span_leads_to(some, position))
            TRY(add_span(lookback, some, depth, exponent, error));
    sorted_prefixes made = {position, depth, lookback->sorted.endings.count,
                            lookback->unsorted.endings.count};
    TRY(sort_by_view(lookback, position, depth, error));
    TRY_PUSH(lookback->lists, made, error);
    return WID_OK;
}

static bool shows_every_space(const lookback_search *lookback) {
    int32_t at = lookback->input->slots[0].position;
    while (at < lookback->word->position && is_in_view(lookback, at))
        at++;
    return at == lookback->word->position;
}

static bool view_before(const void *a, const void *b, const void *unused) {
    (void)unused;
    return *(const uint64_t *)a < *(const uint64_t *)b;
}

/* Unless every space is in view, one view can turn up in several lists, and has to be kept in all
 * of them or none. So a first walk finds those that any list would keep. */
static wid_status find_kept_views(lookback_search *lookback, wid_error **error) {
    int32_t focus = lookback->word->position;
    TRY(sort_earlier_prefixes(lookback, focus, lookback->depth, 0, error));
    if (lookback->pools_past_view)
        TRY(sort_prefixes(lookback, focus, lookback->depth, 0, error));
    lookback->lists.count = lookback->sorted.endings.count = 0;
    lookback->has_kept_views = true;
    return sort_items(lookback->kept_views.items, lookback->kept_views.count, sizeof(uint64_t),
                      view_before, NULL, error);
}

wid_status views_sort(lookback_search *lookback, wid_error **error) {
    lookback->shows_every_space = shows_every_space(lookback);
    lookback->pools_past_view = lookback->has_kept_views = false;
    lookback->work = lookback->lists.count = lookback->kept_views.count = 0;
    lookback->sorted.endings.count = lookback->unsorted.endings.count = 0;
    lookback->unsorted.views.count = 0;
    if (lookback->shares.count == 0)
        TRY(estimate_shares(lookback, error));
    if (lookback->faint.early > 0 && !lookback->shows_every_space)
        TRY(find_kept_views(lookback, error));
    return sort_prefixes(lookback, lookback->word->position, lookback->depth, 0, error);
}
