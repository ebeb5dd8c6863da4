/* The weights chi(I, W) p(W) of the prefixes: equation 9 of Bicknell & Levy (2012). See
 * lattice.h. */
#include "chips/lattice.h"

#include "base/search.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MOST_SPANS = 32768 };

wid_status lattice_init(lattice *prefixes, size_t bytes, wid_error **error) {
    prefixes->usual_endings = bytes * 3 / 4 / sizeof(ending);
    prefixes->spans = NEW_RAW(span, MOST_SPANS);
    TRY_ALLOC(prefixes->spans, error);
    TRY(ARRAY_RESERVE(prefixes->endings, prefixes->usual_endings, error));
    return mixture_init(&prefixes->mix, bytes / 4 / (sizeof(component) + sizeof(ending)), error);
}

void lattice_free(lattice *prefixes) {
    memory_free(prefixes->spans);
    memory_free(prefixes->endings.items);
    mixture_free(&prefixes->mix);
}

void lattice_retract(lattice *prefixes, const workspace *ws, int32_t position) {
    for (size_t i = 0; i < prefixes->forgotten; i++)
        if (prefixes->spans[i].end >= position) {
            lattice_restart(prefixes, ws, prefixes->root_word);
            return;
        }
    while (prefixes->span_count > 0 && prefixes->spans[prefixes->span_count - 1].start >= position)
        prefixes->endings.count = prefixes->spans[--prefixes->span_count].first;
    prefixes->extended = MIN(prefixes->extended, position - 1);
}

span *lattice_first_near(const lattice *prefixes, const workspace *ws, int32_t position) {
    int32_t earliest = position - 1 - (int32_t)ws->priors.words.longest;
    size_t place = 0;
    BISECT(place, prefixes->span_count, prefixes->spans[place].start < earliest);
    return prefixes->spans + place;
}

void lattice_reconsider(lattice *prefixes, const workspace *ws, int32_t position) {
    const span *end = prefixes->spans + prefixes->span_count;
    for (const span *some = lattice_first_near(prefixes, ws, position); some < end; some++)
        if (some->end > position) {
            lattice_retract(prefixes, ws, some->start);
            return;
        }
}

double lattice_mass(const lattice *prefixes, const workspace *ws, int32_t position, int *exponent) {
    *exponent = 0;
    if (position == prefixes->root)
        return 1;
    const span *first = lattice_first_near(prefixes, ws, position);
    const span *end = prefixes->spans + prefixes->span_count;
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

wid_status lattice_gather(lattice *prefixes, workspace *ws, int32_t position, wid_error **error) {
    TRY(mixture_open(&prefixes->mix, ws, position));
    if (prefixes->mix.seen->candidates.count == 0)
        return WID_OK;
    if (position == prefixes->root) {
        ending root = {NOT_FOUND, ws->priors.true_states.items[prefixes->root_word], 1};
        return mixture_add(&prefixes->mix, ws, &root, 1, 1, error);
    }
    int exponent = 0;
    lattice_mass(prefixes, ws, position, &exponent);
    const span *end = prefixes->spans + prefixes->span_count;
    for (const span *some = lattice_first_near(prefixes, ws, position);
         some < end && some->start < position; some++)
        if (some->end == position)
            TRY(mixture_add(&prefixes->mix, ws, prefixes->endings.items + some->first, some->count,
                            ldexp(1, some->exponent - exponent), error));
    return WID_OK;
}

/* Across a long unseen stretch, only the latest endings are needed to go on. The others can be
 * worked out again from the root. */
static void forget_old_endings(lattice *prefixes, int32_t position) {
    ending_list *endings = &prefixes->endings;
    while (prefixes->forgotten < prefixes->span_count &&
           prefixes->spans[prefixes->forgotten].end < position)
        prefixes->forgotten++;
    size_t freed = prefixes->forgotten < prefixes->span_count
                       ? prefixes->spans[prefixes->forgotten].first
                       : endings->count;
    endings->count -= freed;
    memmove(endings->items, endings->items + freed, endings->count * sizeof(ending));
    for (size_t i = prefixes->forgotten; i < prefixes->span_count; i++)
        prefixes->spans[i].first -= freed;
}

/* Makes a span of each length among the endings from `first` on. */
static wid_status add_spans(lattice *prefixes, const workspace *ws, int32_t start, size_t first,
                            wid_error **error) {
    const vocabulary *words = &ws->priors.words;
    const ending *endings = prefixes->endings.items;
    int exponent = 0;
    lattice_mass(prefixes, ws, start, &exponent);
    for (size_t i = first; i < prefixes->endings.count;) {
        if (prefixes->span_count == MOST_SPANS)
            return FAIL(error, WID_ERROR_LIMIT,
                        "the reader has been certain of no word since position %d, which is too "
                        "long to follow exactly; raise the option `alpha`",
                        (int)prefixes->root);
        unsigned length = vocabulary_length(words, endings[i].word);
        const length_index *alike = workspace_length_index(ws, endings[i].word);
        uint32_t word_end = alike->first + alike->count;
        span made = {start, start + (int32_t)length + 1, i, 0, 0, exponent, 0};
        for (; i < prefixes->endings.count && endings[i].word < word_end; i++)
            made.mass += endings[i].weight;
        made.count = i - made.first;
        prefixes->spans[prefixes->span_count++] = made;
    }
    return WID_OK;
}

static wid_status extend_at(lattice *prefixes, workspace *ws, int32_t start, wid_error **error) {
    TRY(lattice_gather(prefixes, ws, start, error));
    uint32_t count = prefixes->mix.seen->candidates.count;
    if (prefixes->endings.count + mixture_most_endings(&prefixes->mix, count) >
        prefixes->usual_endings)
        forget_old_endings(prefixes, start);
    size_t first = prefixes->endings.count;
    wid_status status = mixture_advance(&prefixes->mix, ws, 0, count, &prefixes->endings, error);
    if (status == WID_OK)
        status = add_spans(prefixes, ws, start, first, error);
    if (status != WID_OK)
        lattice_restart(prefixes, ws, prefixes->root_word);
    return status;
}

/* The first position after `extended` to which a prefix leads. */
static int32_t next_start(const lattice *prefixes, const workspace *ws) {
    if (prefixes->extended < prefixes->root)
        return prefixes->root;
    int32_t next = INT32_MAX;
    const span *end = prefixes->spans + prefixes->span_count;
    for (const span *some = lattice_first_near(prefixes, ws, prefixes->extended); some < end;
         some++)
        if (some->end > prefixes->extended)
            next = MIN(next, some->end);
    return next;
}

wid_status lattice_extend(lattice *prefixes, workspace *ws, int32_t frontier, wid_error **error) {
    while (prefixes->extended < frontier) {
        int32_t start = next_start(prefixes, ws);
        if (start <= frontier)
            TRY(extend_at(prefixes, ws, start, error));
        prefixes->extended = MIN(start, frontier);
    }
    return WID_OK;
}

static void set_depths(lattice *prefixes, workspace *ws, int32_t first_goal, int32_t last_goal) {
    const span *end = prefixes->spans + prefixes->span_count;
    for (size_t i = prefixes->span_count; i-- > 0;) {
        span *some = &prefixes->spans[i];
        some->depth = some->end >= first_goal && some->end <= last_goal;
        const span *next = some + 1;
        for (; next < end && next->start <= some->end; next++)
            if (next->start == some->end && next->depth > 0)
                some->depth = some->depth ? MIN(some->depth, next->depth + 1) : next->depth + 1;
        ws->work += (size_t)(next - some);
    }
}

static bool has_one_word(const lattice *prefixes, const span *some) {
    const ending *endings = prefixes->endings.items + some->first;
    return some >= prefixes->spans + prefixes->forgotten &&
           endings[0].word == endings[some->count - 1].word;
}

int32_t lattice_mark(lattice *prefixes, workspace *ws, int32_t first_goal, int32_t last_goal) {
    set_depths(prefixes, ws, first_goal, last_goal);
    unsigned memory = ws->priors.model->order - 1;
    unsigned agreed = memory; /* how many words, up to `reached`, all prefixes share */
    int32_t settled = prefixes->root;
    int32_t reached = prefixes->root;
    bool ends_agree = true;
    for (const span *some = prefixes->spans; some < prefixes->spans + prefixes->span_count;
         some++) {
        if (some->depth == 0)
            continue;
        bool all_pass_here = some->start == reached;
        if (all_pass_here && agreed >= memory)
            settled = reached;
        agreed = all_pass_here && has_one_word(prefixes, some) ? agreed + 1 : 0;
        reached = MAX(reached, some->end);
    }
    for (const span *some = prefixes->spans; some < prefixes->spans + prefixes->span_count; some++)
        ends_agree &= some->end < first_goal || some->end > last_goal || some->end == reached;
    return ends_agree && agreed >= memory ? reached : settled;
}

wid_status lattice_prune(lattice *prefixes, workspace *ws, int32_t frontier, wid_error **error) {
    if (prefixes->span_count == 0)
        return WID_OK;
    int32_t settled = lattice_mark(prefixes, ws, frontier + 1, INT32_MAX);
    if (settled == prefixes->root)
        return WID_OK;
    const wid_passage *passage = ws->priors.passage;
    size_t word = prefixes->root_word;
    while (word < passage->word_count && passage->starts[word] < settled)
        word++;
    lattice_restart(prefixes, ws, word);
    return lattice_extend(prefixes, ws, frontier, error);
}
