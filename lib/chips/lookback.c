/* The sum over word sequences in equation 11 of Bicknell & Levy (2012). See lookback.h. */
#include "chips/lookback.h"

#include <math.h>
#include <string.h>

/* These also bound the depth of the recursion, and so the stack. */
enum { MOST_LISTS = 4096, DEEPEST_RECURSION = 256 };

/* What each ending needs in the arrays below. */
enum { BYTES_PER_ENDING = 64 };

wid_status lookback_reserve(lookback_search *lookback, size_t bytes, wid_error **error) {
    size_t capacity = bytes / BYTES_PER_ENDING;
    lookback_search larger = *lookback;
    arena *pool = &larger.pool;
    *pool = (arena){0};
    larger.lists = ARENA_RAW(pool, sorted_prefixes, MOST_LISTS);
    larger.endings = (ending_list){ARENA_RAW(pool, ending, capacity), 0, capacity};
    larger.views = ARENA_RAW(pool, uint64_t, capacity);
    larger.groups = ARENA_RAW(pool, uint32_t, capacity / 2);
    larger.group_ends = ARENA_RAW(pool, uint32_t, capacity / 2 + 1);
    bool has_all =
        larger.lists && larger.endings.items && larger.views && larger.groups && larger.group_ends;
    wid_status status =
        has_all ? grouper_init(&larger.grouping, pool, capacity / 2, error) : OUT_OF_MEMORY(error);
    arena_free(status == WID_OK ? &lookback->pool : pool);
    if (status == WID_OK)
        *lookback = larger;
    return status;
}

/* A status that stays in this file: the endings need more room. */
enum { LOOKBACK_FULL = -2 };

static wid_status need_room(const lookback_search *lookback, size_t count) {
    return count > lookback->endings.capacity - lookback->endings.count ? LOOKBACK_FULL : WID_OK;
}

void lookback_open(lookback_search *lookback, int32_t focus) {
    lattice *prefixes = lookback->prefixes;
    int32_t settled = lattice_mark(prefixes, lookback->ws, focus, focus);
    lookback->focus = lookback->first_uncertain = focus;
    for (const span *some = prefixes->spans; some < prefixes->spans + prefixes->span_count; some++)
        if (some->start >= settled && some->depth > 0 && some->depth <= lookback->depth)
            lookback->first_uncertain = MIN(lookback->first_uncertain, some->start);
}

void lookback_find_input(const lookback_search *lookback, int64_t landing,
                         earlier_input *new_input) {
    const retina *eye = &lookback->ws->eye;
    int64_t end = MIN(landing + eye->reach + 1, lookback->focus);
    new_input->count = 0;
    for (int64_t at = MAX(landing - eye->reach, lookback->first_uncertain); at < end; at++) {
        clarity slot = retina_clarity(eye, at - landing);
        if (slot > symbol_clarity(lookback->ws->input.seen.items[at])) {
            new_input->slots[new_input->count].position = (int32_t)at;
            new_input->slots[new_input->count++].slot = slot;
        }
    }
}

/* Sets the views of a span's endings from `first` on, which follow the view `before`. */
static void look_at(lookback_search *lookback, const span *some, size_t first, uint64_t before) {
    for (size_t i = first; i < lookback->endings.count; i++)
        lookback->views[i] = before;
    for (unsigned n = 0; n < lookback->new_input.count; n++) {
        int32_t position = lookback->new_input.slots[n].position;
        if (position < some->start || position >= some->end)
            continue;
        for (size_t i = first; i < lookback->endings.count; i++) {
            const letter *letters =
                vocabulary_letters(&lookback->ws->priors.words, lookback->endings.items[i].word);
            symbol truth = position == some->end - 1
                               ? CLEAR_SPACE
                               : FIRST_LETTER + letters[position - some->start];
            lookback->views[i] +=
                slot_hash(position, symbol_shown(truth, lookback->new_input.slots[n].slot));
        }
    }
}

static wid_status copy_span(lookback_search *lookback, const span *some) {
    ending_list *to = &lookback->endings;
    TRY(need_room(lookback, some->count));
    memcpy(to->items + to->count, lookback->prefixes->endings.items + some->first,
           some->count * sizeof(ending));
    to->count += some->count;
    look_at(lookback, some, to->count - some->count, 0);
    return WID_OK;
}

/* Fills the lattice's open mixture with the endings from `*next` on that have one view, and moves
 * `*next` past them. */
static wid_status mix_look_alikes(lookback_search *lookback, sorted_prefixes sorted, size_t *next,
                                  wid_error **error) {
    size_t first = *next;
    while (*next < sorted.first + sorted.count && lookback->views[*next] == lookback->views[first])
        ++*next;
    lookback->prefixes->mix.components.count = 0;
    return mixture_add(&lookback->prefixes->mix, lookback->ws, lookback->endings.items + first,
                       *next - first, 1, error);
}

/* Computes a span's endings again, separately for each view of the words before it. */
static wid_status extend_span_again(lookback_search *lookback, const span *some,
                                    sorted_prefixes before, wid_error **error) {
    mixture *mix = &lookback->prefixes->mix;
    TRY(mixture_open(mix, lookback->ws, some->start));
    const ending *endings = lookback->prefixes->endings.items + some->first;
    uint32_t first = word_set_find(&mix->seen->candidates, endings[0].word);
    uint32_t last = word_set_find(&mix->seen->candidates, endings[some->count - 1].word);
    for (size_t next = before.first; next < before.first + before.count;) {
        size_t added = lookback->endings.count;
        TRY(mix_look_alikes(lookback, before, &next, error));
        TRY(need_room(lookback, mixture_most_endings(mix, last + 1 - first)));
        TRY(mixture_advance(mix, lookback->ws, first, last + 1, &lookback->endings, error));
        look_at(lookback, some, added, lookback->views[next - 1]);
    }
    return WID_OK;
}

/* Copies the list's endings to the end of the array, in order of view. */
static wid_status sort_by_view(lookback_search *lookback, sorted_prefixes *sorted,
                               wid_error **error) {
    ending_list *list = &lookback->endings;
    size_t count = sorted->count = list->count - sorted->first;
    TRY(need_room(lookback, count));
    uint32_t group_count =
        grouper_run(&lookback->grouping, lookback->views + sorted->first, count, lookback->groups);
    uint32_t *ends = memset(lookback->group_ends, 0, (group_count + 1) * sizeof *ends);
    for (size_t i = 0; i < count; i++)
        ends[lookback->groups[i] + 1]++;
    for (uint32_t group = 0; group < group_count; group++)
        ends[group + 1] += ends[group];
    for (size_t i = 0; i < count; i++) {
        size_t to = list->count + ends[lookback->groups[i]]++;
        list->items[to] = list->items[sorted->first + i];
        lookback->views[to] = lookback->views[sorted->first + i];
    }
    sorted->first = list->count;
    list->count += count;
    return workspace_count_work(lookback->ws, 4 * count + lookback->list_count, error);
}

static bool sees_before(const lookback_search *lookback, const span *some, uint32_t depth) {
    return depth > 1 && some->start > lookback->new_input.slots[0].position;
}

static const sorted_prefixes *find_sorted(const lookback_search *lookback, int32_t position,
                                          uint32_t depth) {
    for (size_t i = lookback->list_count; i-- > 0;)
        if (lookback->lists[i].position == position && lookback->lists[i].depth == depth)
            return &lookback->lists[i];
    return NULL;
}

static uint32_t one_less(uint32_t depth) {
    return depth == UNLIMITED_LOOKBACK ? depth : depth - 1;
}

static wid_status add_span(lookback_search *lookback, const span *some, uint32_t depth,
                           int exponent, wid_error **error) {
    if (some < lookback->prefixes->spans + lookback->prefixes->forgotten)
        return workspace_out_of_room(error);
    size_t first = lookback->endings.count;
    TRY(sees_before(lookback, some, depth)
            ? extend_span_again(lookback, some,
                                *find_sorted(lookback, some->start, one_less(depth)), error)
            : copy_span(lookback, some));
    double scale = ldexp(1, some->exponent - exponent);
    for (size_t i = first; i < lookback->endings.count; i++)
        lookback->endings.items[i].weight *= scale;
    return WID_OK;
}

/* Each list is made once, so the cost is that of a walk over the lattice, not over its paths. */
static wid_status sort_prefixes(lookback_search *lookback, int32_t position, uint32_t depth,
                                unsigned level, wid_error **error) {
    if (find_sorted(lookback, position, depth))
        return WID_OK;
    if (level == DEEPEST_RECURSION)
        return workspace_out_of_room(error);
    const span *first = lattice_first_near(lookback->prefixes, lookback->ws, position);
    const span *end = lookback->prefixes->spans + lookback->prefixes->span_count;
    for (const span *some = first; some < end && some->start < position; some++)
        if (some->end == position && sees_before(lookback, some, depth))
            TRY(sort_prefixes(lookback, some->start, one_less(depth), level + 1, error));

    if (lookback->list_count == MOST_LISTS)
        return workspace_out_of_room(error);
    sorted_prefixes made = {position, depth, lookback->endings.count, 0};
    int exponent = 0;
    lattice_mass(lookback->prefixes, lookback->ws, position, &exponent);
    for (const span *some = first; some < end && some->start < position; some++)
        if (some->end == position)
            TRY(add_span(lookback, some, depth, exponent, error));
    TRY(sort_by_view(lookback, &made, error));
    lookback->lists[lookback->list_count++] = made;
    return WID_OK;
}

wid_status lookback_run(lookback_search *lookback, wid_error **error) {
    uint64_t work = lookback->ws->work;
    for (;;) {
        lookback->ws->work = work; /* whether a plan is too hard must not depend on earlier ones */
        lookback->list_count = lookback->endings.count = 0;
        wid_status status = sort_prefixes(lookback, lookback->focus, lookback->depth, 0, error);
        if (status != LOOKBACK_FULL) {
            TRY(status);
            break;
        }
        if (!lookback->ws->may_grow || lookback->endings.capacity == MOST_PREFIX_ITEMS)
            return workspace_out_of_room(error);
        size_t capacity = MIN(3 * lookback->endings.capacity, MOST_PREFIX_ITEMS);
        TRY(lookback_reserve(lookback, capacity * BYTES_PER_ENDING, error));
    }
    lookback->unlisted = lookback->lists[lookback->list_count - 1].first;
    return mixture_open(&lookback->prefixes->mix, lookback->ws, lookback->focus);
}

wid_status lookback_list_outcomes(lookback_search *lookback, const belief *whole,
                                  outcome_list *outcomes, bool *is_last, wid_error **error) {
    workspace *ws = lookback->ws;
    const mixture *mix = &lookback->prefixes->mix;
    sorted_prefixes sorted = lookback->lists[lookback->list_count - 1];
    TRY(outcomes_open(outcomes, ws, whole));
    do {
        TRY(mix_look_alikes(lookback, sorted, &lookback->unlisted, error));
        TRY(outcomes_add(
            outcomes, ws,
            components_blend(mix->components.items, mix->components.count, ws, ws->mixed),
            1 / whole->total, error));
        *is_last = lookback->unlisted == sorted.first + sorted.count;
    } while (!*is_last && outcomes_have_room(outcomes));
    return WID_OK;
}
