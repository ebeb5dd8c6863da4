#include "chips/lookback.h"

#include <math.h>
#include <string.h>

/* These also bound the depth of the recursion, and so the stack. */
enum { MOST_TRACES = 4096, DEEPEST_TRACE = 256 };

/* What each ending needs in the arrays below. */
enum { BYTES_PER_ENDING = 64 };

wid_status tracer_reserve(tracer *back, size_t bytes, wid_error **error) {
    size_t capacity = bytes / BYTES_PER_ENDING;
    tracer larger = *back;
    arena *pool = &larger.pool;
    *pool = (arena){0};
    larger.traces = ARENA_RAW(pool, trace, MOST_TRACES);
    larger.endings = (ending_list){ARENA_RAW(pool, ending, capacity), 0, capacity};
    larger.views = ARENA_RAW(pool, uint64_t, capacity);
    larger.groups = ARENA_RAW(pool, uint32_t, capacity / 2);
    larger.group_ends = ARENA_RAW(pool, uint32_t, capacity / 2 + 1);
    bool has_all =
        larger.traces && larger.endings.items && larger.views && larger.groups && larger.group_ends;
    wid_status status =
        has_all ? grouper_init(&larger.grouping, pool, capacity / 2, error) : OUT_OF_MEMORY(error);
    arena_free(status == WID_OK ? &back->pool : pool);
    if (status == WID_OK)
        *back = larger;
    return status;
}

/* A status that stays in this file: the endings need more room. */
enum { TRACER_FULL = -2 };

static wid_status need_room(const tracer *back, size_t count) {
    return count > back->endings.capacity - back->endings.count ? TRACER_FULL : WID_OK;
}

void tracer_open(tracer *back, int32_t focus) {
    lattice *paths = back->paths;
    int32_t settled = lattice_mark(paths, back->shop, focus, focus);
    back->focus = back->first_doubt = focus;
    for (const span *some = paths->spans; some < paths->spans + paths->span_count; some++)
        if (some->start >= settled && some->depth > 0 && some->depth <= back->depth)
            back->first_doubt = MIN(back->first_doubt, some->start);
}

void tracer_find_news(const tracer *back, int64_t landing, earlier_news *news) {
    const retina *eye = &back->shop->eye;
    int64_t end = MIN(landing + eye->reach + 1, back->focus);
    news->count = 0;
    for (int64_t at = MAX(landing - eye->reach, back->first_doubt); at < end; at++) {
        clarity slot = retina_clarity(eye, at - landing);
        if (slot > symbol_clarity(back->shop->page.seen.items[at])) {
            news->slots[news->count].position = (int32_t)at;
            news->slots[news->count++].slot = slot;
        }
    }
}

/* Sets the views of a span's endings from `first` on, which follow the view `before`. */
static void look_at(tracer *back, const span *some, size_t first, uint64_t before) {
    for (size_t i = first; i < back->endings.count; i++)
        back->views[i] = before;
    for (unsigned n = 0; n < back->news.count; n++) {
        int32_t position = back->news.slots[n].position;
        if (position < some->start || position >= some->end)
            continue;
        for (size_t i = first; i < back->endings.count; i++) {
            const letter *letters =
                vocabulary_letters(&back->shop->priors.words, back->endings.items[i].word);
            symbol truth = position == some->end - 1
                               ? CLEAR_SPACE
                               : FIRST_LETTER + letters[position - some->start];
            back->views[i] += slot_hash(position, symbol_shown(truth, back->news.slots[n].slot));
        }
    }
}

static wid_status copy_span(tracer *back, const span *some) {
    ending_list *to = &back->endings;
    TRY(need_room(back, some->count));
    memcpy(to->items + to->count, back->paths->endings.items + some->first,
           some->count * sizeof(ending));
    to->count += some->count;
    look_at(back, some, to->count - some->count, 0);
    return WID_OK;
}

/* Fills the lattice's open mixture with the look-alikes that begin at `*next`, and moves past. */
static wid_status mix_look_alikes(tracer *back, trace traced, size_t *next, wid_error **error) {
    size_t first = *next;
    while (*next < traced.first + traced.count && back->views[*next] == back->views[first])
        ++*next;
    back->paths->mix.sources.count = 0;
    return mixture_add(&back->paths->mix, back->shop, back->endings.items + first, *next - first, 1,
                       error);
}

/* Lays a span again, once after each view of the words before it. */
static wid_status relay_span(tracer *back, const span *some, trace before, wid_error **error) {
    mixture *mix = &back->paths->mix;
    TRY(mixture_open(mix, back->shop, some->start));
    const ending *endings = back->paths->endings.items + some->first;
    uint32_t first = word_set_find(&mix->seen->candidates, endings[0].word);
    uint32_t last = word_set_find(&mix->seen->candidates, endings[some->count - 1].word);
    for (size_t next = before.first; next < before.first + before.count;) {
        size_t added = back->endings.count;
        TRY(mix_look_alikes(back, before, &next, error));
        TRY(need_room(back, mixture_most_endings(mix, last + 1 - first)));
        TRY(mixture_advance(mix, back->shop, first, last + 1, &back->endings, error));
        look_at(back, some, added, back->views[next - 1]);
    }
    return WID_OK;
}

/* Copies the trace's endings after themselves, in order of view. */
static wid_status sort_by_view(tracer *back, trace *traced, wid_error **error) {
    ending_list *list = &back->endings;
    size_t count = traced->count = list->count - traced->first;
    TRY(need_room(back, count));
    uint32_t group_count =
        grouper_run(&back->grouping, back->views + traced->first, count, back->groups);
    uint32_t *ends = memset(back->group_ends, 0, (group_count + 1) * sizeof *ends);
    for (size_t i = 0; i < count; i++)
        ends[back->groups[i] + 1]++;
    for (uint32_t group = 0; group < group_count; group++)
        ends[group + 1] += ends[group];
    for (size_t i = 0; i < count; i++) {
        size_t to = list->count + ends[back->groups[i]]++;
        list->items[to] = list->items[traced->first + i];
        back->views[to] = back->views[traced->first + i];
    }
    traced->first = list->count;
    list->count += count;
    return workshop_spend(back->shop, 4 * count + back->trace_count, error);
}

static bool sees_before(const tracer *back, const span *some, uint32_t depth) {
    return depth > 1 && some->start > back->news.slots[0].position;
}

static const trace *known_trace(const tracer *back, int32_t position, uint32_t depth) {
    for (size_t i = back->trace_count; i-- > 0;)
        if (back->traces[i].position == position && back->traces[i].depth == depth)
            return &back->traces[i];
    return NULL;
}

static uint32_t one_less(uint32_t depth) {
    return depth == UNLIMITED_LOOKBACK ? depth : depth - 1;
}

static wid_status add_span(tracer *back, const span *some, uint32_t depth, int exponent,
                           wid_error **error) {
    if (some < back->paths->spans + back->paths->forgotten)
        return workshop_out_of_room(error);
    size_t first = back->endings.count;
    TRY(sees_before(back, some, depth)
            ? relay_span(back, some, *known_trace(back, some->start, one_less(depth)), error)
            : copy_span(back, some));
    double scale = ldexp(1, some->exponent - exponent);
    for (size_t i = first; i < back->endings.count; i++)
        back->endings.items[i].weight *= scale;
    return WID_OK;
}

/* Each trace is made once, so the cost is that of a walk over the lattice, not over its paths. */
static wid_status make_trace(tracer *back, int32_t position, uint32_t depth, unsigned level,
                             wid_error **error) {
    if (known_trace(back, position, depth))
        return WID_OK;
    if (level == DEEPEST_TRACE)
        return workshop_out_of_room(error);
    const span *first = lattice_first_near(back->paths, back->shop, position);
    const span *end = back->paths->spans + back->paths->span_count;
    for (const span *some = first; some < end && some->start < position; some++)
        if (some->end == position && sees_before(back, some, depth))
            TRY(make_trace(back, some->start, one_less(depth), level + 1, error));

    if (back->trace_count == MOST_TRACES)
        return workshop_out_of_room(error);
    trace made = {position, depth, back->endings.count, 0};
    int exponent = 0;
    lattice_mass(back->paths, back->shop, position, &exponent);
    for (const span *some = first; some < end && some->start < position; some++)
        if (some->end == position)
            TRY(add_span(back, some, depth, exponent, error));
    TRY(sort_by_view(back, &made, error));
    back->traces[back->trace_count++] = made;
    return WID_OK;
}

wid_status tracer_run(tracer *back, wid_error **error) {
    uint64_t work = back->shop->work;
    for (;;) {
        back->shop->work = work; /* whether a plan is too hard must not depend on earlier ones */
        back->trace_count = back->endings.count = 0;
        wid_status status = make_trace(back, back->focus, back->depth, 0, error);
        if (status != TRACER_FULL) {
            TRY(status);
            break;
        }
        if (!back->shop->may_grow || back->endings.capacity == MOST_DOUBTS)
            return workshop_out_of_room(error);
        size_t capacity = MIN(3 * back->endings.capacity, MOST_DOUBTS);
        TRY(tracer_reserve(back, capacity * BYTES_PER_ENDING, error));
    }
    back->unlisted = back->traces[back->trace_count - 1].first;
    return mixture_open(&back->paths->mix, back->shop, back->focus);
}

wid_status tracer_list_outcomes(tracer *back, const belief *whole, outcome_list *outcomes,
                                bool *is_last, wid_error **error) {
    workshop *shop = back->shop;
    const mixture *mix = &back->paths->mix;
    trace traced = back->traces[back->trace_count - 1];
    TRY(outcomes_open(outcomes, shop, whole));
    do {
        TRY(mix_look_alikes(back, traced, &back->unlisted, error));
        TRY(outcomes_add(outcomes, shop,
                         sources_blend(mix->sources.items, mix->sources.count, shop, shop->mixed),
                         1 / whole->total, error));
        *is_last = back->unlisted == traced.first + traced.count;
    } while (!*is_last && outcomes_have_room(outcomes));
    return WID_OK;
}
