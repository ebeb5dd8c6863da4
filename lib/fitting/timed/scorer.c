#include "fitting/timed/scorer.h"

#include "measures/view.h"
#include "stats/algebra.h"

#include <math.h>
#include <string.h>

enum { TASKS_PER_THREAD = 16, FIXATIONS_PER_CHECK = 4096 };

/* Gradients of different fixations are uncorrelated, so a few can share one outer product. */
enum { FIXATIONS_PER_ROW = 3, ROWS_AT_ONCE = 32 };

/* A thread keeps one of these from task to task. */
struct task_state {
    timed_reader reader;
    worker *self;
    unit_evaluation *unit;
    size_t fixations, total; /* done in this task, and in all of it */
    double rows[ROWS_AT_ONCE][PARAMETER_COUNT];
};

static wid_status make_page(scorer *job, const wid_passage *passage, wid_error **error) {
    const wid_scanpaths *paths = job->paths;
    word_range target = paths->targets ? paths->targets[passage->index] : (word_range){0};
    return page_make_stimulus(&job->maker, passage, scanpaths_lines(paths, passage->index),
                              (size_t)target.first, (size_t)target.count,
                              &job->pages[passage->index], error);
}

static wid_status convert_to_shown(scorer *job, const wid_passage *passage, const trial **path,
                                   wid_error **error) {
    trial *copy = ARENA_RAW(&job->pool, trial, 1);
    int32_t *positions = ARENA_RAW(&job->pool, int32_t, (*path)->fixation_count);
    TRY_ALLOC(copy && positions, error);
    *copy = **path;
    for (uint32_t i = 0; i < copy->fixation_count; i++) {
        int64_t shown = wid_passage_to_shown(passage, copy->positions[i]);
        positions[i] = (int32_t)MAX(NO_POSITION, MIN(shown, INT32_MAX));
    }
    copy->positions = positions;
    *path = copy;
    return WID_OK;
}

static wid_status prepare_trial(scorer *job, size_t index, wid_error **error) {
    const trial *path = job->trials[index] = &job->paths->trials[index];
    job->first_fixation[index + 1] = job->first_fixation[index] + path->fixation_count;
    job->first_word[index + 1] =
        job->first_word[index] + (size_t)scanpaths_areas(job->paths, path->passage).count;
    bool has_page = job->pages[path->passage].word_count > 0;
    if (has_page && job->paths->kind.shown)
        return WID_OK;
    wid_passage *passage = NULL;
    TRY(options_progress(job->options, "preparing", index, job->paths->trial_count, error));
    TRY(wid_text_passage(job->paths->text, path->passage, &passage, error));
    wid_status status = has_page ? WID_OK : make_page(job, passage, error);
    if (status == WID_OK && !job->paths->kind.shown)
        status = convert_to_shown(job, passage, &job->trials[index], error);
    wid_passage_free(passage);
    return status;
}

wid_status scorer_open(scorer *job, const wid_scanpaths *paths, const wid_acuity *acuity,
                       const wid_options *options, wid_error **error) {
    *job = (scorer){.paths = paths, .options = options};
    if (!paths->model || !paths->kind.timed)
        return FAIL(error, WID_ERROR_INPUT, "the timed reader needs fixations with %s",
                    paths->model ? "durations; see the option `duration_column`"
                                 : "a language model");
    if (paths->kind.approximate)
        return FAIL(
            error, WID_ERROR_INPUT,
            "the timed reader needs each fixation's letter, which its interest area does not tell");
    TRY(view_require_trials(paths, error));
    TRY(groups_find(paths, options, &job->pool, &job->groups, error));
    TRY(eyesight_init(&job->eye, acuity, options, error));
    if (acuity)
        TRY(acuity_note_undetermined(acuity, &job->notes, error));
    TRY(page_maker_init(&job->maker, paths->model, error));
    job->pages = ARENA_NEW(&job->pool, page, paths->text->passage_count);
    job->trials = ARENA_NEW(&job->pool, const trial *, paths->trial_count);
    job->first_fixation = ARENA_NEW(&job->pool, size_t, paths->trial_count + 1);
    job->first_word = ARENA_NEW(&job->pool, size_t, paths->trial_count + 1);
    size_t threads = parallel_worker_count(options, MAX(paths->trial_count, paths->reader_count));
    job->threads = ARENA_NEW(&job->pool, task_state, threads);
    TRY_ALLOC(job->pages && job->trials && job->first_fixation && job->first_word && job->threads,
              error);
    for (; job->thread_count < threads; job->thread_count++)
        timed_reader_init(&job->threads[job->thread_count].reader, &job->eye);
    for (size_t index = 0; index < paths->trial_count; index++)
        TRY(prepare_trial(job, index, error));
    return WID_OK;
}

void scorer_free(scorer *job) {
    for (size_t index = 0; job->pages && index < job->paths->text->passage_count; index++)
        page_free(&job->pages[index]);
    for (size_t thread = 0; thread < job->thread_count; thread++)
        timed_reader_free(&job->threads[thread].reader);
    page_maker_free(&job->maker);
    string_set_free(&job->groups.names);
    notes_free(&job->notes);
    arena_free(&job->pool);
}

/* The space before the first word is on the text. */
static bool is_on_text(const page *on, int32_t position) {
    return position >= -1 && position < on->length;
}

static double score_landing(timed_reader *reader, int32_t position) {
    return landing_is_possible(&reader->choice, position)
               ? landing_score(&reader->terms, &reader->choice, position)
               : NAN;
}

/* A return sweep beyond the reach of an entry is not scored at all. */
static double score_step(timed_reader *reader, const trial *path, uint32_t from) {
    const page *on = reader->past.on;
    int32_t line = reader->past.now.line, next = LEAVING, next_line = on->line_count;
    if (from + 1 < path->fixation_count) {
        if (!is_on_text(on, path->positions[from + 1]) || trial_blinked(path, from + 1))
            return NAN;
        next = page_nearest(on, path->positions[from + 1]);
        next_line = on->words[on->word_at[next]].line;
    }
    bool sweeps = next_line == line + 1 && next != LEAVING;
    if ((next_line != line && next_line != line + 1) ||
        (sweeps && next >= on->lines[next_line].start + REACH))
        return NAN;
    landing_expect_step(&reader->terms, &reader->choice);
    double score = score_landing(reader, next_line == line ? next : LEAVING);
    if (!sweeps || isnan(score))
        return score;
    landing_expect_entry(&reader->terms, next_line, &reader->choice);
    return score + score_landing(reader, next);
}

static bool scores_duration(const trial *path, uint32_t index) {
    double duration = path->durations[index];
    return duration >= SHORTEST_DURATION && duration <= LONGEST_DURATION &&
           index + 1 < path->fixation_count && !(path->blinks && path->blinks[index]);
}

static fixation_score score_fixation(timed_reader *reader, const trial *path, uint32_t index) {
    fixation_score score = {{NAN, NAN}};
    int32_t position = path->positions[index];
    if (!is_on_text(reader->past.on, position)) {
        reader->past.lost = true;
        return score;
    }
    timed_reader_land(reader, position);
    if (scores_duration(path, index))
        score.bits[DURATION_SCORE] =
            duration_score(&reader->terms, path->durations[index]) / -M_LN2;
    timed_reader_look(reader, position, path->durations[index]);
    score.bits[POSITION_SCORE] = score_step(reader, path, index) / -M_LN2;
    return score;
}

/* One task of a run. It lists scores, perhaps with the derivatives by the words' effects, or else
 * evaluates a unit. */
typedef struct {
    const scorer *job;
    timed_model model;
    size_t tasks;
    const size_t *starts;
    const double *weights;
    fixation_score *scores;
    word_effects *word_slopes;
    unit_evaluation *units;
} run;

static void add_rows(task_state *task) {
    const double *rows = &task->rows[0][0];
    algebra_multiply_add((product_size){PARAMETER_COUNT, ROWS_AT_ONCE, PARAMETER_COUNT},
                         transpose_of(rows, PARAMETER_COUNT), matrix_of(rows, PARAMETER_COUNT),
                         task->unit->information);
    for (size_t row = 0; row < ROWS_AT_ONCE; row++)
        for (size_t i = 0; i < PARAMETER_COUNT; i++)
            task->unit->gradient[i] += task->rows[row][i];
    memset(task->rows, 0, sizeof task->rows);
}

static double or_zero(double score) {
    return isnan(score) ? 0 : score;
}

static void evaluate_fixation(task_state *task, const trial *path, uint32_t index) {
    timed_reader *reader = &task->reader;
    reader->terms.gradient = task->rows[task->fixations % ROWS_AT_ONCE];
    if (reader->past.count == 0 && is_on_text(reader->past.on, path->positions[index])) {
        landing_expect_entry(&reader->terms, 0, &reader->choice);
        int32_t first = page_nearest(reader->past.on, path->positions[index]);
        task->unit->value += or_zero(score_landing(reader, first));
    }
    fixation_score score = score_fixation(reader, path, index);
    task->unit->value -=
        M_LN2 * (or_zero(score.bits[DURATION_SCORE]) + or_zero(score.bits[POSITION_SCORE]));
    if ((task->fixations + 1) % ((size_t)ROWS_AT_ONCE * FIXATIONS_PER_ROW) == 0)
        add_rows(task);
}

static wid_status score_trial(const run *work, task_state *task, size_t index, wid_error **error) {
    const scorer *job = work->job;
    const trial *path = job->trials[index];
    if (job->included && !job->included[path->passage])
        return WID_OK;
    memcpy(task->reader.weights,
           task->unit ? task->unit->parameters
                      : work->weights + (size_t)path->reader * PARAMETER_COUNT,
           sizeof task->reader.weights);
    if (work->word_slopes)
        task->reader.terms.words = work->word_slopes + job->first_word[index];
    TRY(timed_reader_begin(&task->reader, &job->pages[path->passage], error));
    for (uint32_t i = 0; i < path->fixation_count; i++) {
        if (task->unit)
            evaluate_fixation(task, path, i);
        else
            work->scores[job->first_fixation[index] + i] = score_fixation(&task->reader, path, i);
        if (++task->fixations % FIXATIONS_PER_CHECK == 0)
            TRY(worker_progress(task->self, (double)task->fixations / (double)task->total, error));
    }
    return WID_OK;
}

static wid_status run_task(void *shared, size_t number, worker *self, wid_error **error) {
    const run *work = shared;
    const scorer *job = work->job;
    size_t trials = job->paths->trial_count;
    size_t first = work->starts ? work->starts[number] : trials * number / work->tasks;
    size_t end = work->starts ? work->starts[number + 1] : trials * (number + 1) / work->tasks;
    task_state *task = &job->threads[worker_index(self)];
    task->self = self;
    task->unit = work->units ? &work->units[number] : NULL;
    task->fixations = 0;
    task->total = job->first_fixation[end] - job->first_fixation[first];
    memset(task->rows, 0, sizeof task->rows);
    bool with_gradient = task->unit || work->word_slopes;
    timed_reader_use(&task->reader, work->model, with_gradient ? task->rows[0] : NULL);
    for (size_t index = first; index < end; index++)
        TRY(score_trial(work, task, index, error));
    if (task->unit)
        add_rows(task);
    return WID_OK;
}

static wid_status list_scores(scorer *job, run *work, wid_error **error) {
    size_t trials = job->paths->trial_count;
    work->scores = ARENA_RAW(&job->pool, fixation_score, job->first_fixation[trials]);
    TRY_ALLOC(work->scores, error);
    work->tasks = MIN(parallel_worker_count(job->options, trials) * TASKS_PER_THREAD, trials);
    return parallel_for(job->options, "scoring", work->tasks, run_task, work, error);
}

wid_status scorer_list(scorer *job, timed_model model, const double *weights,
                       fixation_score **scores, wid_error **error) {
    run work = {job, model, .weights = weights};
    TRY(list_scores(job, &work, error));
    *scores = work.scores;
    return WID_OK;
}

wid_status scorer_word_slopes(scorer *job, const double *weights, word_effects **slopes,
                              wid_error **error) {
    *slopes = ARENA_NEW(&job->pool, word_effects, job->first_word[job->paths->trial_count]);
    TRY_ALLOC(*slopes, error);
    return list_scores(job, &(run){job, MODEL_READER, .weights = weights, .word_slopes = *slopes},
                       error);
}

wid_status scorer_evaluate(const scorer *job, timed_model model, const size_t *starts, size_t count,
                           unit_evaluation *units, wid_error **error) {
    for (unit_evaluation *unit = units; unit < units + count; unit++) {
        unit->value = 0;
        memset(unit->gradient, 0, PARAMETER_COUNT * sizeof(double));
        memset(unit->information, 0, (size_t)PARAMETER_COUNT * PARAMETER_COUNT * sizeof(double));
    }
    run work = {job, model, count, .starts = starts, .units = units};
    return parallel_for(job->options, "calibrating", count, run_task, &work, error);
}
