/* The terms of where the eye goes next (ours). All are taken as a fixation ends. */
#include "timed/landing.h"

/* What several groups of terms ask about the present fixation. */
typedef struct {
    const fixation *now;
    const page_line *line;
    const page_word *word;
    const word_knowledge *known; /* of that word; NULL for the baseline */
    int32_t furthest;
    double log_remaining; /* of the positions after the furthest word */
    bool last_line, at_end;
} situation;

KERNEL situation situation_of(const term_source *from) {
    const history *past = from->past;
    const fixation *now = &past->now;
    const page_line *line = &past->on->lines[now->line];
    int32_t furthest = history_furthest(past);
    bool last_line = now->line + 1 == past->on->line_count;
    return (situation){now,
                       line,
                       &past->on->words[now->word],
                       from->known ? &from->known->words.items[now->word] : NULL,
                       furthest,
                       history_log_distance(past, 1 + line->end - past->on->words[furthest].end),
                       last_line,
                       last_line && furthest + 1 == line->end_word};
}

/* The logarithm of the fixation's duration over the reader's typical one. */
KERNEL void add_duration_term(const term_source *from, double *total, parameter weight) {
    add_excess(from, total, weight, from->past->now.log_duration, DURATION);
}

KERNEL void add_forward_terms(const term_source *from, const situation *at, saccade_shape *shape) {
    bool behind = at->furthest > at->now->word;
    double *total = &shape->location;
    TERM(SACCADE_LENGTH, 1);
    add_excess(from, total, SACCADE_RECENT, from->past->recent_saccade, SACCADE_LENGTH);
    add_duration_term(from, total, SACCADE_DURATION);
    TERM(SACCADE_AFTER_REGRESSION, at->now->came == BY_BACKWARD);
    TERM(SACCADE_BEHIND, behind);
    TERM(SACCADE_COLUMN, at->now->log_column);
    TERM(SACCADE_REMAINING, at->log_remaining);
    TERM(SACCADE_WORD_LENGTH, at->word->log_length);
    TERM(SACCADE_OFFSET, from->past->on->offsets[at->now->position]);
    if (at->known) {
        PERCEIVED(SACCADE_DOUBT, &at->known->doubt);
        TERM(SACCADE_SURPRISE, at->word->surprise);
    }
    add_term(from, &shape->log_spread, SACCADE_SPREAD, 1);
    add_term(from, &shape->log_spread, SACCADE_SPREAD_BEHIND, behind);
    add_term(from, &shape->skew, SACCADE_SKEW, 1);
}

KERNEL void add_regressing_terms(const term_source *from, const situation *at, double *total) {
    TERM(REGRESSING, 1);
    TERM(REREADING, at->at_end);
    add_duration_term(from, total, REGRESSING_DURATION);
    TERM(REGRESSING_AFTER_REGRESSION, at->now->came == BY_BACKWARD);
    TERM(REGRESSING_REFIXATION, at->now->is_refixation);
    TERM(REGRESSING_SACCADE, at->now->came == BY_FORWARD ? at->now->log_saccade : 0);
    TERM(REGRESSING_COLUMN, at->now->log_column);
    TERM(REGRESSING_WORD_LENGTH, at->word->log_length);
    TERM(REGRESSING_SENTENCE_END, at->word->ends_sentence);
    if (!at->known)
        return;
    PERCEIVED(REGRESSING_DOUBT, &at->known->doubt);
    add_word_effect(from, total, WORD_REGRESSING, at->now->word);
    TERM(REGRESSING_RARITY, at->word->rarity);
    TERM(REGRESSING_PREVIOUS_SURPRISE, at->now->word > 0 ? at->word[-1].surprise : 0);
    if (at->now->first_pass)
        add_preview_term(from, total, REGRESSING_PREVIEW, at->now->word);
}

/* Just after it enters a line, the eye may correct its landing by a saccade toward the start. */
KERNEL void add_correction_terms(const term_source *from, const situation *at,
                                 saccade_shape *shape) {
    bool swept = at->now->came == BY_SWEEP;
    add_term(from, &shape->level, swept ? CORRECTING_SWEEP : CORRECTING_START, 1);
    add_term(from, &shape->level, CORRECTING_COLUMN, at->now->log_column);
    if (swept)
        add_duration_term(from, &shape->level, CORRECTING_DURATION);
    add_term(from, &shape->location, CORRECTION_LENGTH, 1);
}

KERNEL void add_backward_terms(const term_source *from, const situation *at, saccade_shape *shape) {
    add_regressing_terms(from, at, &shape->level);
    double *total = &shape->location;
    TERM(REGRESSION_LENGTH, 1);
    TERM(REGRESSION_REREADING, at->at_end);
    TERM(REGRESSION_COLUMN, at->now->log_column);
    TERM(REGRESSION_SACCADE, at->now->came == BY_FORWARD ? at->now->log_saccade : 0);
    add_term(from, &shape->log_spread, REGRESSION_SPREAD, 1);
    add_term(from, &shape->far, REGRESSION_FAR, 1);
    if (at->now->came == BY_SWEEP || at->now->came == AT_START)
        add_correction_terms(from, at, shape);
}

KERNEL void add_refixating_terms(const term_source *from, const situation *at, double *total) {
    const page_word *word = at->word;
    TERM(REFIXATING, 1);
    add_duration_term(from, total, REFIXATING_DURATION);
    TERM(REFIXATING_LATER_PASS, !at->now->first_pass);
    TERM(REFIXATING_LENGTH, word->log_length);
    TERM(REFIXATING_LENGTH_SQUARED, word->log_length * word->log_length);
    TERM(REFIXATING_PREVIOUS_LENGTH, at->now->word > 0 ? word[-1].log_length : 0);
    TERM(REFIXATING_PUNCTUATED, word->is_punctuated);
    if (!at->known)
        return;
    PERCEIVED(REFIXATING_DOUBT, &at->known->doubt);
    PERCEIVED(REFIXATING_UNSEEN, &at->known->unseen);
    add_word_effect(from, total, WORD_REFIXATING, at->now->word);
    TERM(REFIXATING_RARITY, word->rarity);
    TERM(REFIXATING_RARITY_BY_LENGTH, word->rarity * word->log_length);
    TERM(REFIXATING_CLOZE, word->is_punctuated ? 0 : word->cloze);
    TERM(REFIXATING_NEXT_RARITY, has_next_word(from->past) ? word[1].rarity : 0);
    TERM(REFIXATING_CLOZE_BY_RARITY, word->cloze * word->rarity);
}

KERNEL void add_earlier_word_terms(const term_source *from, int32_t index, double *total) {
    TERM(EARLIER_UNFIXATED, from->past->fixations.items[index] == 0);
    if (!from->known)
        return;
    PERCEIVED(EARLIER_DOUBT, &from->known->words.items[index].doubt);
    TERM(EARLIER_SURPRISE, from->past->on->words[index].surprise);
}

/* `totals` has those of the words from `first` to the fixated one. */
KERNEL void add_earlier_terms(const term_source *from, const situation *at, int32_t first,
                              double *totals) {
    for (int32_t index = first; index < at->now->word; index++)
        add_earlier_word_terms(from, index, &totals[index - first]);
    if (first == at->now->word)
        return;
    double *total = &totals[at->now->word - 1 - first];
    TERM(PREVIOUS_WORD, 1);
    TERM(PREVIOUS_PUNCTUATED, at->word->starts_clause);
    total = &totals[0];
    TERM(EARLIER_LINE_START, first == at->line->first_word);
}

KERNEL void add_later_word_terms(const term_source *from, int32_t index, double *total,
                                 double *passing) {
    const page_word *word = &from->past->on->words[index];
    TERM(LATER_PUNCTUATED, word->is_punctuated);
    TERM(LATER_CLAUSE_START, word->starts_clause);
    add_term(from, passing, SKIPPING, 1);
    if (!from->known)
        return;
    const word_knowledge *known = &from->known->words.items[index];
    PERCEIVED(LATER_UNSEEN, &known->unseen);
    add_perceived(from, passing, SKIPPING_DOUBT, &known->doubt);
    add_perceived(from, passing, SKIPPING_UNSEEN, &known->unseen);
}

KERNEL void add_next_word_terms(const term_source *from, int32_t index, double *total) {
    const page_word *word = &from->past->on->words[index];
    TERM(NEXT_LENGTH_SQUARED, word->log_length * word->log_length);
    if (!from->known)
        return;
    TERM(NEXT_RARITY, word->rarity);
    TERM(NEXT_RARITY_BY_LENGTH, word->rarity * word->log_length);
    TERM(NEXT_CLOZE, word->cloze);
    TERM(NEXT_CLOZE_BY_RARITY, word->cloze * word->rarity);
    if (from->known->previewing)
        add_preview_term(from, total, NEXT_PREVIEW, index);
}

KERNEL void add_later_terms(const term_source *from, const situation *at,
                            const landing_range *range, landing_totals *totals) {
    int32_t first = range->first_word, next = range->word + 1;
    for (int32_t index = next; index < range->end_word; index++)
        add_later_word_terms(from, index, &totals->words[index - first],
                             &totals->passing[index - first]);
    if (next == range->end_word)
        return;
    add_next_word_terms(from, next, &totals->words[next - first]);
    add_word_effect(from, &totals->passing[next - first], WORD_SKIPPING, next);
    add_term(from, &totals->words[range->end_word - 1 - first], LATER_LINE_END,
             range->end_word == at->line->end_word);
}

KERNEL void add_leaving_terms(const term_source *from, const situation *at, double *total) {
    TERM(at->last_line ? FINISHING : SWEEPING, 1);
    TERM(at->last_line ? FINISHING_REMAINING : SWEEPING_REMAINING, at->log_remaining);
    add_duration_term(from, total, LEAVING_DURATION);
    TERM(LEAVING_AFTER_REGRESSION, at->now->came == BY_BACKWARD);
    TERM(LEAVING_AGAIN, history_line(from->past)->was_left);
    for (int32_t ahead = 1; at->known && at->now->word + ahead < at->line->end_word; ahead++)
        PERCEIVED(LEAVING_LATER_DOUBTS, &at->known[ahead].doubt);
}

KERNEL void add_step_terms(const term_source *from, const landing_range *range,
                           landing_totals *totals) {
    situation at = situation_of(from);
    add_forward_terms(from, &at, &totals->saccades[FORWARD]);
    add_backward_terms(from, &at, &totals->saccades[BACKWARD]);
    add_term(from, &totals->staying, STAYING, 1);
    add_refixating_terms(from, &at, &totals->words[range->word - range->first_word]);
    add_earlier_terms(from, &at, range->first_word, totals->words);
    add_later_terms(from, &at, range, totals);
    add_term(from, &totals->offset_squared, LANDING_OFFSET_SQUARED, 1);
    add_term(from, &totals->refixation_offset, REFIXATION_OFFSET, 1);
    if (range->can_leave)
        add_leaving_terms(from, &at, &totals->leaving);
}

KERNEL void add_entry_terms(const term_source *from, saccade_shape *shape) {
    bool is_sweep = from->past->count > 0;
    add_term(from, &shape->location, is_sweep ? SWEEP_LANDING : START_LANDING, 1);
    add_term(from, &shape->log_spread, is_sweep ? SWEEP_SPREAD : START_SPREAD, 1);
    add_term(from, &shape->skew, is_sweep ? SWEEP_SKEW : START_SKEW, 1);
    add_term(from, &shape->far, is_sweep ? SWEEP_FAR : START_FAR, 1);
    if (!is_sweep)
        return;
    const history *past = from->past;
    double early =
        history_log_distance(past, past->on->lines[past->now.line].end - past->now.position);
    add_term(from, &shape->log_spread, SWEEP_SPREAD_EARLY, early);
    add_term(from, &shape->log_spread, SWEEP_SPREAD_AGAIN, history_line(past)->was_left);
}

KERNEL void add_all_terms(term_source from, const landing_range *range, landing_totals *totals) {
    if (range->is_entry)
        add_entry_terms(&from, &totals->saccades[FORWARD]);
    else
        add_step_terms(&from, range, totals);
}

/* Each branch compiles to code that does not ask about the gradient again. */
void landing_terms(const term_source *from, const landing_range *range,
                   landing_totals *restrict totals) {
    if (from->gradient)
        add_all_terms(*from, range, totals);
    else
        add_all_terms(without_gradient(from), range, totals);
}
