/* The terms of how long a fixation lasts (ours). All are taken as it begins. */
#include "timed/duration.h"

KERNEL const page_word *fixated_word(const history *past) {
    return &past->on->words[past->now.word];
}

KERNEL void add_layout_terms(const term_source *from, double *total) {
    const history *past = from->past;
    const fixation *now = &past->now;
    const page_word *word = fixated_word(past);
    double offset = past->on->offsets[now->position];
    TERM(DURATION, 1);
    add_excess(from, total, DURATION_RECENT, past->recent_duration, DURATION);
    TERM(DURATION_OFFSET, offset);
    TERM(DURATION_OFFSET_SQUARED, offset * offset);
    TERM(DURATION_REFIXATION, now->is_refixation);
    TERM(DURATION_REFIXATION_OFFSET, now->is_refixation ? offset * offset : 0);
    TERM(DURATION_LATER_PASS, !now->first_pass);
    TERM(DURATION_SENTENCE_END, word->ends_sentence);
    TERM(DURATION_CLAUSE_END, word->is_punctuated && !word->ends_sentence);
    TERM(DURATION_WORD_NUMBER, word->log_number);
    TERM(DURATION_LINE_START, now->word == past->on->lines[now->line].first_word);
    TERM(DURATION_LINE_END, !has_next_word(past));
    TERM(DURATION_LAST_BUT_ONE, now->word + 2 == past->on->lines[now->line].end_word);
    TERM(DURATION_LENGTH, word->log_length);
    TERM(DURATION_SACCADE, now->log_saccade);
    TERM(DURATION_SACCADE_SQUARED,
         now->came == BY_FORWARD ? now->log_saccade * now->log_saccade : 0);
    TERM(DURATION_AFTER_REGRESSION, now->came == BY_BACKWARD && past->before.came != BY_SWEEP);
    TERM(DURATION_AFTER_SKIP, now->came == BY_FORWARD && now->word > past->before.word + 1);
}

KERNEL void add_reading_terms(const term_source *from, double *total) {
    const history *past = from->past;
    const fixation *now = &past->now;
    const page_word *word = fixated_word(past);
    const word_knowledge *known = &from->known->words.items[now->word];
    PERCEIVED(DURATION_DOUBT, &known->doubt);
    PERCEIVED(DURATION_UNSEEN, &known->unseen);
    add_word_effect(from, total, WORD_DURATION, now->word);
    TERM(DURATION_RARITY, word->rarity);
    if (now->first_pass) {
        TERM(DURATION_CLOZE, word->cloze);
        TERM(DURATION_CLOZE_BY_RARITY, word->cloze * word->rarity);
        TERM(DURATION_CLOZE_BY_LENGTH, word->cloze * word->log_length);
        TERM(DURATION_CLOZE_PUNCTUATED, word->cloze * word->is_punctuated);
        TERM(DURATION_SURPRISE, word->surprise);
        TERM(DURATION_TWO_BACK_RARITY, now->word > 1 ? word[-2].rarity : 0);
        TERM(DURATION_NEXT_RARITY, has_next_word(past) ? word[1].rarity : 0);
    }
    if (now->came == BY_FORWARD && now->word > 0)
        PERCEIVED(DURATION_PREVIOUS_DOUBT, &known[-1].doubt);
    if (now->came == BY_FORWARD && now->first_pass && !now->is_refixation) {
        TERM(DURATION_LAUNCH_RARITY, past->on->words[past->before.word].rarity);
        TERM(DURATION_PREVIOUS_SURPRISE, word[-1].surprise);
    }
    if (past->fixations.items[now->word] == 1)
        add_preview_term(from, total, DURATION_PREVIEW, now->word);
}

KERNEL void add_slow_terms(const term_source *from, double *total) {
    const fixation *now = &from->past->now;
    const page_word *word = fixated_word(from->past);
    TERM(SLOW_FIXATIONS, 1);
    TERM(SLOW_LATER_PASS, !now->first_pass);
    TERM(SLOW_LENGTH, word->log_length);
    TERM(SLOW_REFIXATION, now->is_refixation);
    TERM(SLOW_SACCADE, now->log_saccade);
    TERM(SLOW_SENTENCE_END, word->ends_sentence);
    TERM(SLOW_PREVIOUS_LENGTH, now->word > 0 ? word[-1].log_length : 0);
    if (!from->known)
        return;
    PERCEIVED(SLOW_DOUBT, &from->known->words.items[now->word].doubt);
    TERM(SLOW_RARITY, word->rarity);
    TERM(SLOW_SURPRISE, word->surprise);
    TERM(SLOW_CLOZE, word->is_punctuated ? 0 : word->cloze);
    TERM(SLOW_PREVIOUS_RARITY, now->word > 0 ? word[-1].rarity : 0);
}

KERNEL void add_brief_terms(const term_source *from, double *total) {
    const fixation *now = &from->past->now;
    TERM(BRIEF_FIXATIONS, 1);
    TERM(BRIEF_REFIXATION, now->is_refixation);
    TERM(BRIEF_LATER_PASS, !now->first_pass);
    TERM(BRIEF_SACCADE, now->came == BY_FORWARD ? now->log_saccade : 0);
}

/* A return sweep that falls short of the line's start is followed by a brief fixation of a kind of
 * its own (an undersweep fixation), and then by a correction. */
KERNEL void add_undersweep_terms(const term_source *from, duration_totals *totals) {
    add_term(from, &totals->log_odds[BRIEF], UNDERSWEEPS, 1);
    add_term(from, &totals->log_odds[BRIEF], UNDERSWEEP_COLUMN, from->past->now.log_column);
    add_term(from, &totals->location[BRIEF], UNDERSWEEP_DURATION, 1);
    add_term(from, &totals->log_spread[BRIEF], UNDERSWEEP_SPREAD, 1);
    add_term(from, &totals->location[ORDINARY], DURATION_AFTER_SWEEP, 1);
}

void duration_terms(const term_source *from, duration_totals *totals) {
    const fixation *now = &from->past->now;
    add_layout_terms(from, &totals->location[ORDINARY]);
    if (from->known)
        add_reading_terms(from, &totals->location[ORDINARY]);
    add_term(from, &totals->log_spread[ORDINARY], DURATION_SPREAD, 1);
    add_term(from, &totals->log_spread[ORDINARY], SPREAD_LATER_PASS, !now->first_pass);
    add_term(from, &totals->log_spread[ORDINARY], SPREAD_REFIXATION, now->is_refixation);
    add_slow_terms(from, &totals->log_odds[SLOW]);
    add_term(from, &totals->location[SLOW], SLOW_RATIO, 1);
    add_term(from, &totals->log_spread[SLOW], SLOW_SPREAD_RATIO, 1);
    if (now->came == BY_SWEEP) {
        add_undersweep_terms(from, totals);
        return;
    }
    add_brief_terms(from, &totals->log_odds[BRIEF]);
    add_term(from, &totals->location[BRIEF], BRIEF_DURATION, 1);
    add_term(from, &totals->log_spread[BRIEF], BRIEF_SPREAD, 1);
}
