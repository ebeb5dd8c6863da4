#include "fitting/acuity/experiment.h"

#include "base/sort.h"

#include <string.h>

/* Stimuli share a block as long as this share of its words by looks has a cell, or more. */
static const double LEAST_FILLED_SHARE = 0.125;

typedef struct {
    experiment *reduced;
    const wid_trials *trials;
    experiment_look *next_look;
    uint32_t *row_of; /* by word of the current candidates */
    worker *self;
} reduction;

/* The trials from `start` up to `end`. */
typedef struct {
    size_t start, end;
} span;

bool trial_has_competitors(const wid_trials *trials, const trial *row) {
    return trial_candidate_count(trials, row) > 1;
}

static bool same_look(const trial *a, const trial *b) {
    return a->fixation == b->fixation && a->exposure == b->exposure;
}

static bool same_word(const trial *a, const trial *b) {
    return a->part == b->part && a->word == b->word;
}

static bool look_before(const void *first, const void *second, const void *unused) {
    const trial *a = *(const trial *const *)first, *b = *(const trial *const *)second;
    (void)unused;
    return a->fixation != b->fixation ? a->fixation < b->fixation : a->exposure < b->exposure;
}

static bool word_before(const void *first, const void *second, const void *unused) {
    const trial *a = *(const trial *const *)first, *b = *(const trial *const *)second;
    if (!same_word(a, b))
        return a->part != b->part ? a->part < b->part : a->word < b->word;
    if (!same_look(a, b))
        return look_before(first, second, unused);
    return a->response != b->response ? a->response < b->response : a->correct < b->correct;
}

static wid_status sort_span(const experiment *reduced, span range, sort_before before,
                            wid_error **error) {
    return sort_items((void *)(reduced->trials + range.start), range.end - range.start,
                      sizeof(const trial *), before, NULL, error);
}

static void add_to_cell(experiment *reduced, const candidate_set *candidates, size_t index) {
    const trial *row = reduced->trials[index];
    experiment_cell *cell = &reduced->cells[reduced->cell_count - 1];
    uint32_t outcome = row->correct ? OUTCOME_RIGHT : OUTCOME_WRONG;
    uint32_t answer = row->response - candidates->first;
    if (reduced->plan.by_response && !row->correct && row->response != row->word &&
        answer < candidates->count) {
        uint32_t *answers = reduced->answers + cell->first_outcome;
        if (cell->outcome_count == FIRST_ANSWER || answers[cell->outcome_count - 1] != answer)
            answers[cell->outcome_count++] = answer;
        outcome = cell->outcome_count - 1;
    }
    reduced->outcome_count = cell->first_outcome + cell->outcome_count;
    reduced->cell_of[index] = (uint32_t)reduced->cell_count - 1;
    reduced->outcome_of[index] = cell->first_outcome + outcome;
    reduced->counts[cell->first_outcome + outcome]++;
}

/* The trials of `range` are in the order of their looks, and then of their words. */
static void add_cells(reduction *job, experiment_block *block, span range) {
    experiment *reduced = job->reduced;
    block->looks = job->next_look;
    for (size_t i = range.start; i < range.end; i++) {
        const trial *row = reduced->trials[i];
        bool new_look = i == range.start || !same_look(row, reduced->trials[i - 1]);
        if (new_look)
            block->looks[block->look_count++] =
                (experiment_look){row->fixation, row->exposure, (uint32_t)reduced->cell_count, 0};
        if (new_look || !same_word(row, reduced->trials[i - 1])) {
            block->looks[block->look_count - 1].cell_count++;
            reduced->cells[reduced->cell_count++] =
                (experiment_cell){job->row_of[row->word - block->competitors.candidates->first],
                                  (uint32_t)reduced->outcome_count, FIRST_ANSWER};
        }
        add_to_cell(reduced, block->competitors.candidates, i);
    }
    job->next_look += block->look_count;
}

static size_t count_runs(const experiment *reduced, span range, bool by_word, bool by_look) {
    size_t runs = 1;
    for (size_t i = range.start + 1; i < range.end; i++) {
        const trial *row = reduced->trials[i], *last = reduced->trials[i - 1];
        runs += (by_word && !same_word(row, last)) || (by_look && !same_look(row, last));
    }
    return runs;
}

static wid_status add_block(reduction *job, const candidate_set *candidates, span range,
                            wid_error **error) {
    experiment *reduced = job->reduced;
    uint32_t *words =
        ARENA_RAW(&reduced->memory, uint32_t, count_runs(reduced, range, true, false));
    TRY_ALLOC(words, error);
    experiment_block block = {{.candidates = candidates, .words = words},
                              .part = reduced->trials[range.start]->part};
    for (size_t i = range.start; i < range.end; i++)
        if (i == range.start || !same_word(reduced->trials[i], reduced->trials[i - 1])) {
            uint32_t word = reduced->trials[i]->word - candidates->first;
            job->row_of[word] = (uint32_t)block.competitors.word_count;
            words[block.competitors.word_count++] = word;
        }
    TRY(sort_span(reduced, range, look_before, error));
    add_cells(job, &block, range);
    TRY(competitors_build(&block.competitors, reduced->plan.exponent_varies, &reduced->memory,
                          error));
    TRY_PUSH(reduced->blocks, block, error);
    return worker_progress(job->self, 0, error);
}

/* The first trials of `range`, up to `most` words. */
static span first_words(const experiment *reduced, span range, size_t most) {
    span head = {range.start, range.start + 1};
    for (size_t words = 1; head.end < range.end; head.end++) {
        words += !same_word(reduced->trials[head.end], reduced->trials[head.end - 1]);
        if (words > most)
            break;
    }
    return head;
}

static wid_status count_looks(const experiment *reduced, span range, size_t *looks,
                              wid_error **error) {
    string_set seen = {0};
    wid_status status = WID_OK;
    for (size_t i = range.start; i < range.end && status == WID_OK; i++) {
        double key[] = {reduced->trials[i]->fixation, reduced->trials[i]->exposure};
        uint32_t id = 0;
        status = string_set_add(&seen, (slice){(const char *)key, sizeof key}, &id, error);
    }
    *looks = seen.count;
    string_set_free(&seen);
    return status;
}

static wid_status add_blocks(reduction *job, const candidate_set *candidates, span range,
                             wid_error **error) {
    enum { MOST_SHARING = 256 };
    const experiment *reduced = job->reduced;
    size_t looks = 0, words = count_runs(reduced, range, true, false);
    TRY(count_looks(reduced, range, &looks, error));
    double filled = (double)count_runs(reduced, range, true, true) / (double)words / (double)looks;
    size_t most = candidates->has_all_masks && filled >= LEAST_FILLED_SHARE ? MOST_SHARING : 1;
    while (range.start < range.end) {
        span head = first_words(reduced, range, most);
        TRY(add_block(job, candidates, head, error));
        range.start = head.end;
    }
    return WID_OK;
}

/* Adds the trials from `range->start` on that have one lexicon and length, and sets its end. */
static wid_status add_candidates(reduction *job, span *range, wid_error **error) {
    experiment *reduced = job->reduced;
    const trial *first = reduced->trials[range->start];
    unsigned length = trial_length(job->trials, first);
    range->end = range->start;
    while (range->end < reduced->trial_count && reduced->trials[range->end]->part == first->part &&
           trial_length(job->trials, reduced->trials[range->end]) == length)
        range->end++;
    candidate_source source = {trial_lexicon(job->trials, first),
                               reduced->matrices.items[first->part], reduced->plan.exponent};
    candidate_set *candidates = ARENA_NEW(&reduced->memory, candidate_set, 1);
    TRY_ALLOC(candidates, error);
    TRY(candidates_build(candidates, source, length, &reduced->memory, error));
    TRY_ALLOC(job->row_of = ARENA_RAW(&reduced->memory, uint32_t, candidates->count), error);
    return add_blocks(job, candidates, *range, error);
}

static wid_status cluster_by(experiment *reduced, bool by_word, bool by_subject,
                             clustering *clusters, wid_error **error) {
    TRY_ALLOC(clusters->of = ARENA_RAW(&reduced->memory, uint32_t, reduced->trial_count), error);
    string_set seen = {0};
    wid_status status = WID_OK;
    for (size_t i = 0; i < reduced->trial_count && status == WID_OK; i++) {
        const trial *row = reduced->trials[i];
        uint32_t key[] = {by_word ? row->part : 0, by_word ? row->word : 0,
                          by_subject ? row->subject : 0};
        slice bytes = {(const char *)key, sizeof key};
        status = string_set_add(&seen, bytes, &clusters->of[i], error);
    }
    clusters->count = seen.count;
    string_set_free(&seen);
    return status;
}

static bool belongs(const experiment_plan *plan, const trial *row) {
    return (row->group == plan->group || plan->group == ALL_GROUPS) &&
           trial_has_competitors(plan->trials, row);
}

static wid_status gather_trials(experiment *reduced, wid_error **error) {
    const wid_trials *trials = reduced->plan.trials;
    size_t count = 0;
    for (size_t i = 0; i < trials->rows.count; i++)
        count += belongs(&reduced->plan, &trials->rows.items[i]);
    arena *memory = &reduced->memory;
    reduced->trials = ARENA_RAW(memory, const trial *, count);
    reduced->cells = ARENA_RAW(memory, experiment_cell, count);
    reduced->outcome_of = ARENA_RAW(memory, uint32_t, count);
    reduced->cell_of = ARENA_RAW(memory, uint32_t, count);
    reduced->answers = ARENA_NEW(memory, uint32_t, count * (FIRST_ANSWER + 1));
    reduced->counts = ARENA_NEW(memory, double, count *(FIRST_ANSWER + 1));
    TRY_ALLOC(reduced->trials && reduced->cells && reduced->outcome_of && reduced->cell_of &&
                  reduced->answers && reduced->counts,
              error);
    for (size_t i = 0; i < trials->rows.count; i++)
        if (belongs(&reduced->plan, &trials->rows.items[i]))
            reduced->trials[reduced->trial_count++] = &trials->rows.items[i];
    return sort_span(reduced, (span){0, count}, word_before, error);
}

wid_status experiment_build(experiment *reduced, experiment_plan plan, worker *self,
                            wid_error **error) {
    reduced->plan = plan;
    for (size_t part = 0; part < plan.trials->parts.count; part++) {
        TRY_PUSH(reduced->matrices, NULL, error);
        TRY(distances_for_lexicon(plan.distances, plan.trials->parts.items[part].lexicon,
                                  &reduced->matrices.items[part], error));
    }
    TRY(gather_trials(reduced, error));
    reduction job = {reduced, plan.trials, .self = self};
    job.next_look = ARENA_RAW(&reduced->memory, experiment_look, reduced->trial_count);
    TRY_ALLOC(job.next_look, error);
    for (span range = {0}; range.start < reduced->trial_count; range.start = range.end)
        TRY(add_candidates(&job, &range, error));
    TRY(cluster_by(reduced, true, false, &reduced->words, error));
    TRY(cluster_by(reduced, false, true, &reduced->subjects, error));
    return cluster_by(reduced, true, true, &reduced->pairs, error);
}

void experiment_free(experiment *reduced) {
    for (size_t i = 0; i < reduced->matrices.count; i++)
        memory_free(reduced->matrices.items[i]);
    memory_free((void *)reduced->matrices.items);
    memory_free(reduced->blocks.items);
    arena_free(&reduced->memory);
    memset(reduced, 0, sizeof *reduced);
}
