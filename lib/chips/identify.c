/* Identifying words and moving the focus (Bicknell & Levy 2012, the end of appendix B). The word at
 * the focus n is identified when
 *
 *     max_w p(W_(n) = w | I) > alpha,
 *
 * where I is the visual input so far. The focus then moves on (focus.h). Ours: a single remaining
 * candidate is identified whatever alpha is, a tie goes to the first spelling, and prefixes that
 * lead to a position which the focus has passed are extended too, where the paper leaves them as
 * they are. */
#include "chips/reader.h"

static bool context_is_certain(const wid_chips *reader) {
    return reader->prefixes.root > reader->frontier;
}

static wid_status update_lattice(wid_chips *reader, wid_error **error) {
    if (context_is_certain(reader))
        return WID_OK;
    TRY(lattice_extend(&reader->prefixes, reader->frontier, error));
    return lattice_prune(&reader->prefixes, reader->frontier, error);
}

wid_status reader_update_posterior(wid_chips *reader, wid_error **error) {
    if (reader->reached >= HAS_POSTERIOR || reader_finished(reader))
        return WID_OK;
    TRY(update_lattice(reader, error));
    if (context_is_certain(reader)) {
        reader->focus = reader->prefixes.root;
        reader->chooser.share = 1;
        reader->reached = HAS_FOCUS;
    }
    if (reader->reached == HAS_FOCUS && !reader_finished(reader)) {
        TRY(posterior_find(&reader->word, reader->focus, false, error));
        if (reader->word.rough.possible_count == 0) {
            reader->chooser.share = 0;
            reader->reached = NEEDS_FOCUS;
        }
    }
    if (reader->reached == NEEDS_FOCUS)
        TRY(focus_choose(&reader->chooser, reader->frontier, &reader->focus, error));
    reader->reached = HAS_POSTERIOR;
    return WID_OK;
}

static bool is_true_word(const wid_chips *reader, uint32_t word) {
    const context *priors = &reader->priors;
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
    TRY(record(reader, context_true_word(&reader->priors, word), 1, false, error));
    lattice_restart(&reader->prefixes, word + 1);
    reader->focus = reader->prefixes.root;
    reader->reached = HAS_FOCUS;
    return WID_OK;
}

/* Most words are the only ones that fit, which needs no probabilities. */
static wid_status is_obvious(wid_chips *reader, bool *obvious, wid_error **error) {
    const int32_t *start = &reader->priors.passage->starts[reader->prefixes.root_word];
    bool is_at_root = context_is_certain(reader) && reader->focus == start[0];
    *obvious = is_at_root && visual_input_has_word(&reader->input, start[0], start[1] - 1);
    if (*obvious || !is_at_root || reader->input.seen.items[start[0]] < FIRST_LETTER)
        return WID_OK;
    pattern *seen = NULL;
    TRY(pattern_at(&reader->patterns, &reader->input, start[0], &seen, error));
    *obvious = seen->candidates.count == 1;
    return WID_OK;
}

static bool meets_criterion(const wid_chips *reader, summary whole, double margin) {
    return whole.possible_count == 1 ||
           (reader->alpha < 1 && summary_top_share(whole) > reader->alpha + margin);
}

static wid_status take_best_word(wid_chips *reader, summary whole, bool accepted,
                                 wid_error **error) {
    if (whole.possible_count == 1 && context_is_certain(reader))
        return pass_certain_word(reader, error);
    uint32_t best = 0;
    TRY(posterior_best(&reader->word, &best, error));
    TRY(focus_note_word(&reader->chooser, best, whole, reader->frontier, error));
    return record(reader, best, summary_top_share(whole), accepted, error);
}

wid_status reader_identify(wid_chips *reader, bool accept, wid_error **error) {
    for (; !reader_finished(reader); accept = false) {
        reader_keep_to_budget(reader);
        bool obvious = false;
        TRY(is_obvious(reader, &obvious, error));
        if (obvious) {
            TRY(pass_certain_word(reader, error));
            continue;
        }
        TRY(reader_update_posterior(reader, error));
        if (reader_finished(reader) || (!accept && !meets_criterion(reader, reader->word.rough, 0)))
            break;
        summary whole;
        TRY(posterior_summarise(&reader->word, &whole, error));
        bool confident = meets_criterion(reader, whole, TIE);
        if (!confident && !accept)
            break;
        TRY(take_best_word(reader, whole, !confident, error));
        TRY(interrupt_count(&reader->watch, reader->prefixes.spans.count, error));
    }
    return WID_OK;
}
