#include "chips/focus.h"

#include <limits.h>

/* A share above this is surely the greatest, whatever the rounding. */
#define MAJORITY 0.500001

/* Outside predictions can carry the reader through a whole sentence unseen, and the bound has to
 * last as long. Only there is it worth weighing the other words of that length. */
wid_status focus_note_word(focus_chooser *chooser, uint32_t best, summary whole, int32_t frontier,
                           wid_error **error) {
    posterior *word = chooser->word;
    int32_t length = (int32_t)vocabulary_length(&word->prefixes->priors->words, best);
    chooser->last = (last_word){word->position + length + 1, whole.most, whole.total,
                                (word->position - frontier) / 2 + 1};
    if (lattice_outside(word->prefixes, word->position) == EMPTY_CONTEXT)
        return WID_OK;
    return posterior_weigh_run(word, best, &chooser->last.probability, error);
}

/* Moves there if a word fits, or the passage is over. */
static wid_status try_focus(focus_chooser *chooser, int32_t position, bool *fits,
                            wid_error **error) {
    *fits = position >= chooser->word->prefixes->input->length;
    if (*fits)
        return WID_OK;
    TRY(posterior_find(chooser->word, position, true, error));
    *fits = chooser->word->rough.possible_count > 0;
    return WID_OK;
}

static bool has_one_end(const lattice *prefixes, int32_t frontier, int32_t end) {
    span_range near = lattice_near(prefixes, frontier + 1);
    for (const span *some = near.first; some < near.end; some++)
        if (some->end > frontier && some->end != end)
            return false;
    return true;
}

/* The ceiling costs a pass over the model, so it is found only once the lattice has cost as much.
 */
static wid_status find_ceiling(focus_chooser *chooser, double *ceiling, wid_error **error) {
    const lattice *prefixes = chooser->word->prefixes;
    *ceiling = INFINITY;
    if (prefixes->weighed_count < linear_model_node_count(chooser->linear) / 4)
        return WID_OK;
    if (chooser->ceiling_serial != prefixes->priors->passage_serial)
        TRY(linear_model_ceiling(chooser->linear, prefixes->priors, chooser->watch,
                                 &chooser->ceiling, error));
    chooser->ceiling_serial = prefixes->priors->passage_serial;
    *ceiling = chooser->ceiling;
    return WID_OK;
}

/* The least share that can lead to the last word's end. The prefixes that led elsewhere can have
 * grown by at most the ceiling with each word. */
static wid_status bound_share(focus_chooser *chooser, int32_t frontier, double *share,
                              wid_error **error) {
    last_word last = chooser->last;
    *share = has_one_end(chooser->word->prefixes, frontier, last.end);
    double own = chooser->share * last.probability, others = 1 - chooser->share;
    if (*share == 1 || !(own > MAJORITY * (chooser->share * last.total + others)))
        return WID_OK;
    double ceiling = 1;
    if (others > 0)
        TRY(find_ceiling(chooser, &ceiling, error));
    *share = own / (chooser->share * last.total + others * pow(ceiling, last.most_other_words));
    return WID_OK;
}

/* Fills `masses`, by distance beyond the frontier less 1, with what leads to each position. */
static size_t weigh_ends(const lattice *prefixes, int32_t frontier, double *masses) {
    span_range near = lattice_near(prefixes, frontier + 1);
    int largest = INT_MIN;
    size_t count = 0;
    for (const span *some = near.first; some < near.end; some++)
        if (some->end > frontier && some->possible != NO_WORD) {
            largest = MAX(largest, some->exponent + ilogb(some->mass));
            while (count < (size_t)(some->end - frontier))
                masses[count++] = 0;
        }
    for (const span *some = near.first; some < near.end; some++)
        if (some->end > frontier && some->possible != NO_WORD)
            masses[some->end - frontier - 1] += ldexp(some->mass, some->exponent - largest);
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

static wid_status choose_by_weighing(focus_chooser *chooser, int32_t frontier, int32_t *focus,
                                     wid_error **error) {
    lattice *prefixes = chooser->word->prefixes;
    TRY(lattice_weigh(prefixes, (goal){frontier + 1, INT32_MAX}, 1, error));
    double masses[LONGEST_WORD + 1], total = 0;
    size_t count = weigh_ends(prefixes, frontier, masses);
    for (size_t i = 0; i < count; i++)
        total += masses[i];
    for (size_t best = 0; (best = leftmost_heaviest(masses, count)) < count; masses[best] = 0) {
        bool fits = false;
        *focus = frontier + 1 + (int32_t)best;
        TRY(try_focus(chooser, *focus, &fits, error));
        if (fits) {
            chooser->share = masses[best] / total * (1 - TIE);
            return WID_OK;
        }
    }
    return FAIL(error, WID_ERROR_LIMIT,
                "after position %d, every reading of the text is too improbable under this model "
                "to compute with",
                (int)frontier);
}

wid_status focus_choose(focus_chooser *chooser, int32_t frontier, int32_t *focus,
                        wid_error **error) {
    double share = 0;
    bool fits = false;
    TRY(bound_share(chooser, frontier, &share, error));
    if (share > MAJORITY)
        TRY(try_focus(chooser, chooser->last.end, &fits, error));
    if (!fits)
        return choose_by_weighing(chooser, frontier, focus, error);
    *focus = chooser->last.end;
    chooser->share = share;
    return WID_OK;
}
