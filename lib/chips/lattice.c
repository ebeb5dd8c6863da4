#include "chips/lattice.h"

#include "base/search.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MOST_SPANS = 32768 };

wid_status lattice_init(lattice *paths, size_t bytes, wid_error **error) {
    paths->usual_endings = bytes * 3 / 4 / sizeof(ending);
    paths->spans = NEW_RAW(span, MOST_SPANS);
    TRY_ALLOC(paths->spans, error);
    TRY(ARRAY_RESERVE(paths->endings, paths->usual_endings, error));
    return mixture_init(&paths->mix, bytes / 4 / (sizeof(source) + sizeof(ending)), error);
}

void lattice_free(lattice *paths) {
    memory_free(paths->spans);
    memory_free(paths->endings.items);
    mixture_free(&paths->mix);
}

void lattice_retract(lattice *paths, const workshop *shop, int32_t position) {
    for (size_t i = 0; i < paths->forgotten; i++)
        if (paths->spans[i].end >= position) {
            lattice_plant(paths, shop, paths->root_word);
            return;
        }
    while (paths->span_count > 0 && paths->spans[paths->span_count - 1].start >= position)
        paths->endings.count = paths->spans[--paths->span_count].first;
    paths->extended = MIN(paths->extended, position - 1);
}

span *lattice_first_near(const lattice *paths, const workshop *shop, int32_t position) {
    int32_t earliest = position - 1 - (int32_t)shop->priors.words.longest;
    size_t place = 0;
    BISECT(place, paths->span_count, paths->spans[place].start < earliest);
    return paths->spans + place;
}

void lattice_reconsider(lattice *paths, const workshop *shop, int32_t position) {
    const span *end = paths->spans + paths->span_count;
    for (const span *some = lattice_first_near(paths, shop, position); some < end; some++)
        if (some->end > position) {
            lattice_retract(paths, shop, some->start);
            return;
        }
}

double lattice_mass(const lattice *paths, const workshop *shop, int32_t position, int *exponent) {
    *exponent = 0;
    if (position == paths->root)
        return 1;
    const span *first = lattice_first_near(paths, shop, position);
    const span *end = paths->spans + paths->span_count;
    int largest = INT_MIN;
    for (const span *some = first; some < end && some->start < position; some++)
        if (some->end == position)
            *exponent = largest = MAX(largest, some->exponent + ilogb(some->mass));
    double mass = 0;
    for (const span *some = first; some < end && some->start < position; some++)
        if (some->end == position)
            mass += ldexp(some->mass, some->exponent - largest);
    return mass;
}

wid_status lattice_gather(lattice *paths, workshop *shop, int32_t position, wid_error **error) {
    TRY(mixture_open(&paths->mix, shop, position));
    if (paths->mix.seen->candidates.count == 0)
        return WID_OK;
    if (position == paths->root) {
        ending root = {NOT_FOUND, shop->priors.true_states.items[paths->root_word], 1};
        return mixture_add(&paths->mix, shop, &root, 1, 1, error);
    }
    int exponent = 0;
    lattice_mass(paths, shop, position, &exponent);
    const span *end = paths->spans + paths->span_count;
    for (const span *some = lattice_first_near(paths, shop, position);
         some < end && some->start < position; some++)
        if (some->end == position)
            TRY(mixture_add(&paths->mix, shop, paths->endings.items + some->first, some->count,
                            ldexp(1, some->exponent - exponent), error));
    return WID_OK;
}

/* Across a long unseen stretch, only the latest endings are needed to go on. The others can be
 * worked out again from the root. */
static void forget_old_endings(lattice *paths, int32_t position) {
    ending_list *endings = &paths->endings;
    while (paths->forgotten < paths->span_count && paths->spans[paths->forgotten].end < position)
        paths->forgotten++;
    size_t freed = paths->forgotten < paths->span_count ? paths->spans[paths->forgotten].first
                                                        : endings->count;
    endings->count -= freed;
    memmove(endings->items, endings->items + freed, endings->count * sizeof(ending));
    for (size_t i = paths->forgotten; i < paths->span_count; i++)
        paths->spans[i].first -= freed;
}

/* Makes a span of each length among the endings from `first` on. */
static wid_status add_spans(lattice *paths, const workshop *shop, int32_t start, size_t first,
                            wid_error **error) {
    const vocabulary *words = &shop->priors.words;
    const ending *endings = paths->endings.items;
    int exponent = 0;
    lattice_mass(paths, shop, start, &exponent);
    for (size_t i = first; i < paths->endings.count;) {
        if (paths->span_count == MOST_SPANS)
            return FAIL(error, WID_ERROR_LIMIT,
                        "the reader has been certain of no word since position %d, which is too "
                        "long to follow exactly; raise the option `alpha`",
                        (int)paths->root);
        unsigned length = vocabulary_length(words, endings[i].word);
        const shelf *alike = workshop_shelf_of(shop, endings[i].word);
        uint32_t word_end = alike->first + alike->count;
        span made = {start, start + (int32_t)length + 1, i, 0, 0, exponent, 0};
        for (; i < paths->endings.count && endings[i].word < word_end; i++)
            made.mass += endings[i].weight;
        made.count = i - made.first;
        paths->spans[paths->span_count++] = made;
    }
    return WID_OK;
}

static wid_status extend_at(lattice *paths, workshop *shop, int32_t start, wid_error **error) {
    TRY(lattice_gather(paths, shop, start, error));
    uint32_t count = paths->mix.seen->candidates.count;
    if (paths->endings.count + mixture_most_endings(&paths->mix, count) > paths->usual_endings)
        forget_old_endings(paths, start);
    size_t first = paths->endings.count;
    wid_status status = mixture_advance(&paths->mix, shop, 0, count, &paths->endings, error);
    if (status == WID_OK)
        status = add_spans(paths, shop, start, first, error);
    if (status != WID_OK)
        lattice_plant(paths, shop, paths->root_word);
    return status;
}

/* The first position after `extended` to which a prefix leads. */
static int32_t next_start(const lattice *paths, const workshop *shop) {
    if (paths->extended < paths->root)
        return paths->root;
    int32_t next = INT32_MAX;
    const span *end = paths->spans + paths->span_count;
    for (const span *some = lattice_first_near(paths, shop, paths->extended); some < end; some++)
        if (some->end > paths->extended)
            next = MIN(next, some->end);
    return next;
}

wid_status lattice_extend(lattice *paths, workshop *shop, int32_t frontier, wid_error **error) {
    while (paths->extended < frontier) {
        int32_t start = next_start(paths, shop);
        if (start <= frontier)
            TRY(extend_at(paths, shop, start, error));
        paths->extended = MIN(start, frontier);
    }
    return WID_OK;
}

static void set_depths(lattice *paths, workshop *shop, int32_t first_goal, int32_t last_goal) {
    const span *end = paths->spans + paths->span_count;
    for (size_t i = paths->span_count; i-- > 0;) {
        span *some = &paths->spans[i];
        some->depth = some->end >= first_goal && some->end <= last_goal;
        const span *next = some + 1;
        for (; next < end && next->start <= some->end; next++)
            if (next->start == some->end && next->depth > 0)
                some->depth = some->depth ? MIN(some->depth, next->depth + 1) : next->depth + 1;
        shop->work += (size_t)(next - some);
    }
}

static bool has_one_word(const lattice *paths, const span *some) {
    const ending *endings = paths->endings.items + some->first;
    return some >= paths->spans + paths->forgotten &&
           endings[0].word == endings[some->count - 1].word;
}

int32_t lattice_mark(lattice *paths, workshop *shop, int32_t first_goal, int32_t last_goal) {
    set_depths(paths, shop, first_goal, last_goal);
    unsigned memory = shop->priors.model->order - 1;
    unsigned agreed = memory; /* how many words, up to `reached`, all prefixes share */
    int32_t settled = paths->root;
    int32_t reached = paths->root;
    bool ends_agree = true;
    for (const span *some = paths->spans; some < paths->spans + paths->span_count; some++) {
        if (some->depth == 0)
            continue;
        bool all_pass_here = some->start == reached;
        if (all_pass_here && agreed >= memory)
            settled = reached;
        agreed = all_pass_here && has_one_word(paths, some) ? agreed + 1 : 0;
        reached = MAX(reached, some->end);
    }
    for (const span *some = paths->spans; some < paths->spans + paths->span_count; some++)
        ends_agree &= some->end < first_goal || some->end > last_goal || some->end == reached;
    return ends_agree && agreed >= memory ? reached : settled;
}

wid_status lattice_prune(lattice *paths, workshop *shop, int32_t frontier, wid_error **error) {
    if (paths->span_count == 0)
        return WID_OK;
    int32_t settled = lattice_mark(paths, shop, frontier + 1, INT32_MAX);
    if (settled == paths->root)
        return WID_OK;
    const wid_passage *passage = shop->priors.passage;
    size_t word = paths->root_word;
    while (word < passage->word_count && passage->starts[word] < settled)
        word++;
    lattice_plant(paths, shop, word);
    return lattice_extend(paths, shop, frontier, error);
}
