#include "timed/history.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The weight of the newest value in a recent mean. */
static const double NEWEST = 0.2;

/* Durations and saccades beyond these say no more about the reader's pace. */
static const double BRIEFEST = 80, LONGEST = 800;
enum { LONGEST_SACCADE = 20 };

void history_init(history *past) {
    *past = (history){0};
    for (size_t i = 0; i < COUNT_OF(past->logs); i++)
        past->logs[i] = log((double)i + 1);
}

void history_free(history *past) {
    memory_free(past->fixations.items);
    memory_free(past->lines.items);
}

wid_status history_begin(history *past, const page *on, wid_error **error) {
    TRY(ARRAY_RESERVE(past->fixations, (size_t)on->word_count, error));
    TRY(ARRAY_RESERVE(past->lines, (size_t)on->line_count, error));
    past->on = on;
    past->count = 0;
    past->now = (fixation){0};
    past->recent_duration = past->recent_saccade = (partial_mean){0};
    memset(past->fixations.items, 0, (size_t)on->word_count * sizeof(uint32_t));
    for (int32_t line = 0; line < on->line_count; line++)
        past->lines.items[line] = (line_history){.furthest = on->lines[line].first_word - 1};
    return WID_OK;
}

/* An exponential moving average, whose weights add up to its `share`. */
static void add_recent(partial_mean *recent, double value) {
    recent->share += NEWEST * (1 - recent->share);
    recent->mean += NEWEST / recent->share * (value - recent->mean);
}

static arrival arrival_of(const history *past) {
    const fixation *now = &past->now, *before = &past->before;
    if (past->count == 0)
        return AT_START;
    if (past->lost)
        return BY_JUMP;
    if (now->line != before->line)
        return now->line == before->line + 1 ? BY_SWEEP : BY_JUMP;
    return now->position < before->position ? BY_BACKWARD : BY_FORWARD;
}

static void note_saccade(history *past) {
    fixation *now = &past->now;
    int32_t length = abs(now->position - past->before.position);
    now->log_saccade = history_log_distance(past, 1 + length);
    if (now->word > past->before.word)
        add_recent(&past->recent_saccade, past->logs[MIN(length, LONGEST_SACCADE) - 1]);
}

/* A trial's first fixation and a jump may be strays, so they do not end the first pass of the words
 * before them. */
static void note_progress(history *past) {
    fixation *now = &past->now;
    line_history *line = &past->lines.items[now->line];
    now->is_refixation = past->count > 0 && now->word == past->before.word;
    now->first_pass = now->is_refixation ? past->before.first_pass : now->word > line->furthest;
    if (now->came == BY_SWEEP)
        line[-1].was_left = true;
    if (now->came == BY_FORWARD || now->came == BY_SWEEP)
        line->furthest = MAX(line->furthest, now->word);
    past->fixations.items[now->word]++;
}

void history_land(history *past, int32_t position) {
    fixation *now = &past->now;
    if (now->log_duration.share > 0)
        add_recent(&past->recent_duration, now->log_duration.mean);
    past->before = *now;
    int32_t word = past->on->word_at[position], line = past->on->words[word].line;
    *now = (fixation){.position = position, .word = word, .line = line};
    now->came = arrival_of(past);
    now->log_column = history_log_distance(past, 1 + position - past->on->lines[line].start);
    if (now->came == BY_FORWARD || now->came == BY_BACKWARD)
        note_saccade(past);
    note_progress(past);
    past->count++;
    past->lost = false;
}

void history_dwell(history *past, double duration) {
    double total = past->now.duration += duration;
    if (!isnan(total))
        past->now.log_duration = (partial_mean){log(MAX(BRIEFEST, MIN(total, LONGEST))), 1};
}
