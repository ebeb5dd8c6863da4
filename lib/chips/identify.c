/* Identifying words and moving the focus (Bicknell & Levy 2012, the end of appendix B). The word at
 * the focus n is identified when
 *
 *     max_w p(W_(n) = w | I) > alpha,
 *
 * where I is the visual input so far. The focus then moves to the position to which the most prefix
 * weight leads. Ours: a single remaining candidate is identified whatever alpha is, ties go to the
 * first spelling and to the leftmost position, and prefixes that lead to a position which the focus
 * has passed are extended too, where the paper leaves them as they are. */
#include "chips/reader.h"

#include <limits.h>
#include <math.h>

/* The most that a cache grows to, for a single step that needs more than all of it. */
#define LARGEST_CACHE ((size_t)1 << 31)

static wid_status enlarge_cache(workspace *ws, wid_error **error) {
    if (!ws->may_grow || ws->store.size > LARGEST_CACHE / 2)
        return FAIL(error, WID_ERROR_LIMIT,
                    "one step needs more than the reader's memory; raise the option `memory`");
    cache larger;
    TRY(cache_init(&larger, 2 * ws->store.size, error));
    cache_free(&ws->store);
    ws->store = larger;
    return WID_OK;
}

wid_status reader_run(wid_chips *reader, reader_step step, void *detail, wid_error **error) {
    uint64_t work = reader->ws.work;
    for (bool began_empty = false;; began_empty = true) {
        wid_status status = step(reader, detail, error);
        if (status != WID_OK)
            reader->reached = MIN(reader->reached, HAS_FOCUS);
        if (status != CACHE_FULL)
            return status;
        reader->ws.work = work;
        cache_clear(&reader->ws.store);
        if (began_empty)
            TRY(enlarge_cache(&reader->ws, error));
    }
}

wid_status reader_find_posterior(wid_chips *reader, int32_t position, wid_error **error) {
    const mixture *mix = &reader->prefixes.mix;
    TRY(lattice_gather(&reader->prefixes, &reader->ws, position, error));
    TRY(belief_of_blend(&reader->ws, mix->seen, mix->components.items, mix->components.count,
                        &reader->posterior));
    belief_summarise(&reader->ws, reader->posterior);
    return WID_OK;
}

/* Fills `masses`, by distance beyond the frontier less 1, with what leads to each position. */
static size_t weigh_ends(const wid_chips *reader, double *masses) {
    const lattice *prefixes = &reader->prefixes;
    const span *first = lattice_first_near(prefixes, &reader->ws, reader->frontier);
    const span *end = prefixes->spans + prefixes->span_count;
    int largest = INT_MIN;
    size_t count = 0;
    for (const span *some = first; some < end; some++)
        if (some->end > reader->frontier) {
            largest = MAX(largest, some->exponent + ilogb(some->mass));
            while (count < (size_t)(some->end - reader->frontier))
                masses[count++] = 0;
        }
    for (const span *some = first; some < end; some++)
        if (some->end > reader->frontier)
            masses[some->end - reader->frontier - 1] += ldexp(some->mass, some->exponent - largest);
    return count;
}

static size_t leftmost_heaviest(const double *masses, size_t count) {
    double most = 0;
    for (size_t i = 0; i < count; i++)
        most = MAX(most, masses[i]);
    size_t best = 0;
    while (best < count && (masses[best] == 0 || masses[best] < most * (1 - TIE)))
        best++;
    return best;
}

static wid_status choose_focus(wid_chips *reader, wid_error **error) {
    double masses[LONGEST_WORD + 1];
    size_t count = weigh_ends(reader, masses);
    for (size_t best = 0; (best = leftmost_heaviest(masses, count)) < count; masses[best] = 0) {
        reader->focus = reader->frontier + 1 + (int32_t)best;
        if (reader->focus >= reader->ws.input.length)
            return WID_OK;
        TRY(reader_find_posterior(reader, reader->focus, error));
        if (reader->posterior->possible_count > 0)
            return WID_OK;
    }
    return FAIL(error, WID_ERROR_LIMIT,
                "after position %d, every reading of the text is too improbable under this model "
                "to compute with",
                (int)reader->frontier);
}

static wid_status update_lattice(wid_chips *reader, wid_error **error) {
    if (reader->prefixes.extended >= reader->frontier)
        return WID_OK;
    TRY(lattice_extend(&reader->prefixes, &reader->ws, reader->frontier, error));
    return lattice_prune(&reader->prefixes, &reader->ws, reader->frontier, error);
}

static bool context_is_certain(const wid_chips *reader) {
    return reader->prefixes.root > reader->frontier;
}

wid_status reader_update_belief(wid_chips *reader, wid_error **error) {
    if (reader->reached >= HAS_BELIEF || reader_finished(reader))
        return WID_OK;
    TRY(update_lattice(reader, error));
    if (context_is_certain(reader)) {
        reader->focus = reader->prefixes.root;
        reader->reached = HAS_FOCUS;
    }
    if (reader->reached == HAS_FOCUS && !reader_finished(reader)) {
        TRY(reader_find_posterior(reader, reader->focus, error));
        if (reader->posterior->possible_count == 0)
            reader->reached = NEEDS_FOCUS;
    }
    if (reader->reached == NEEDS_FOCUS)
        TRY(choose_focus(reader, error));
    reader->reached = HAS_BELIEF;
    return WID_OK;
}

static bool is_true_word(const wid_chips *reader, uint32_t word) {
    const context *priors = &reader->ws.priors;
    size_t index = reader->prefixes.root_word;
    while (priors->passage->starts[index] < reader->focus)
        index++;
    return priors->passage->starts[index] == reader->focus &&
           context_true_word(priors, index) == word;
}

static wid_status record(wid_chips *reader, uint32_t word, double confidence, bool accepted,
                         wid_error **error) {
    chips_identification made = {
        reader->focus, word, confidence, reader->fixations, is_true_word(reader, word), accepted};
    TRY_PUSH(reader->identified, made, error);
    reader->frontier = reader->focus;
    reader->reached = NEEDS_FOCUS;
    return WID_OK;
}

/* When the earlier words are certain, a word's only candidate must be the true word, so the lattice
 * can restart after it. */
static wid_status pass_certain_word(wid_chips *reader, wid_error **error) {
    size_t word = reader->prefixes.root_word;
    TRY(record(reader, context_true_word(&reader->ws.priors, word), 1, false, error));
    lattice_restart(&reader->prefixes, &reader->ws, word + 1);
    reader->focus = reader->prefixes.root;
    reader->reached = HAS_FOCUS;
    return WID_OK;
}

static bool is_fully_seen(const wid_chips *reader) {
    const int32_t *start = &reader->ws.priors.passage->starts[reader->prefixes.root_word];
    return context_is_certain(reader) && reader->focus == start[0] &&
           visual_input_has_word(&reader->ws.input, start[0], start[1] - 1);
}

static wid_status update_belief(wid_chips *reader, void *unused, wid_error **error) {
    (void)unused;
    return reader_update_belief(reader, error);
}

wid_status reader_identify(wid_chips *reader, bool accept, wid_error **error) {
    for (; !reader_finished(reader); accept = false) {
        if (is_fully_seen(reader)) {
            TRY(pass_certain_word(reader, error));
            continue;
        }
        TRY(reader_run(reader, update_belief, NULL, error));
        if (reader_finished(reader))
            break;
        const belief *posterior = reader->posterior;
        bool confident = posterior->possible_count == 1 ||
                         (reader->alpha < 1 && posterior->top_share > reader->alpha + TIE);
        if (!confident && !accept)
            break;
        if (posterior->possible_count == 1 && context_is_certain(reader))
            TRY(pass_certain_word(reader, error));
        else
            TRY(record(reader,
                       posterior->seen->candidates.words[belief_best(&reader->ws, posterior)],
                       posterior->top_share, !confident, error));
    }
    return WID_OK;
}
