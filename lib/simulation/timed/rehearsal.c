#include "simulation/timed/rehearsal.h"

#include "base/random.h"
#include "measures/view.h"
#include "simulation/reading/targets.h"

static wid_status observe_people(rehearsal *stage, view *of, wid_error **error) {
    const wid_scanpaths *people = stage->people;
    TRY(view_need_surprisals(of, error));
    stage->surprisals = of->surprisals;
    TRY_ALLOC(stage->was_read = ARENA_NEW(&of->pool, bool, people->text->passage_count), error);
    for (size_t index = 0; index < people->trial_count; index++) {
        TRY(view_analyse(of, index, error));
        profile_add(&stage->observed, people, stage->surprisals, &of->current);
        bool *was_read = &stage->was_read[people->trials[index].passage];
        stage->words += *was_read ? 0 : (size_t)of->current.areas.count;
        *was_read = true;
    }
    return WID_OK;
}

wid_status rehearsal_prepare(rehearsal *stage, wid_error **error) {
    view of = {.paths = stage->people, .options = stage->options};
    wid_status status = observe_people(stage, &of, error);
    analysis_free(&of.current);
    stage->pool = of.pool;
    TRY(status);
    size_t wanted = (size_t)option_integer(stage->options, OPTION_SAMPLE_WORDS);
    stage->readers = (wanted - 1) / MAX(stage->words, 1) + 1;

    /* The people's scanpaths have already passed the check for unknown words. */
    wid_options *lenient = NULL;
    TRY(wid_options_new(&lenient, error));
    status = wid_options_set_integer(lenient, "allow_unknown", 1, error);
    scanpath_kind kind = {.timed = true, .identifies = true, .summary_only = true};
    if (status == WID_OK)
        status = reading_new_scanpaths(stage->people->model, stage->people->text, kind,
                                       stage->readers, lenient, &stage->paths, error);
    wid_options_free(lenient);
    return status;
}

void rehearsal_free(rehearsal *stage) {
    arena_free(&stage->pool);
    wid_scanpaths_free(stage->paths);
}

typedef struct {
    const rehearsal *stage;
    const setting *settings;
    profile *profiles;
    int64_t seed;
} batch;

/* One setting under way. */
typedef struct {
    const rehearsal *stage;
    profile *result;
    wid_options *options;
    void *reader;
    recording trial;
    reading_task next;
} tryout;

static wid_status read_once(tryout *own, wid_error **error) {
    const rehearsal *stage = own->stage;
    recording *made = &own->trial;
    TRY(reading_task_progress(&own->next, 0, error));
    TRY(reading_task_run(&timed_reader, own->reader, &own->next, made, stage->paths, error));
    trial path = {.passage = (uint32_t)own->next.passage->index,
                  .fixation_count = (uint32_t)made->positions.count,
                  .positions = made->positions.items,
                  .durations = made->durations.items};
    TRY(analysis_run(&made->scratch, &path, scanpaths_areas(stage->paths, path.passage),
                     stage->people->kind.strict, error));
    profile_add(own->result, stage->people, stage->surprisals, &made->scratch);
    own->next.share_before += own->next.share;
    return WID_OK;
}

static wid_status read_passage(tryout *own, size_t index, wid_error **error) {
    const rehearsal *stage = own->stage;
    reading_task *next = &own->next;
    wid_passage *passage = NULL, *preview = NULL;
    TRY(wid_text_passage(stage->paths->text, (int64_t)index, &passage, error));
    wid_status status = targets_preview(stage->paths, index, &preview, error);
    next->passage = passage;
    next->preview = preview;
    next->target = stage->paths->targets ? stage->paths->targets[index] : (word_range){0};
    next->share = (double)passage->word_count / (double)(stage->words * stage->readers);
    for (next->reader = 0; status == WID_OK && next->reader < stage->readers; next->reader++)
        status = read_once(own, error);
    wid_passage_free(preview);
    wid_passage_free(passage);
    return status;
}

static wid_status try_setting(tryout *own, const setting *tried, wid_error **error) {
    const rehearsal *stage = own->stage;
    TRY(wid_options_new(&own->options, error));
    TRY(setting_apply(tried, own->options, error));
    TRY(timed_reader.create(stage->people->model, stage->acuity, own->options, &own->reader,
                            error));
    for (size_t index = 0; index < stage->paths->text->passage_count; index++)
        if (stage->was_read[index])
            TRY(read_passage(own, index, error));
    return WID_OK;
}

static wid_status run_task(void *shared, size_t task, worker *self, wid_error **error) {
    const batch *job = shared;
    tryout own = {.stage = job->stage,
                  .result = &job->profiles[task],
                  .next = {.seed = job->seed, .self = self}};
    wid_status status = try_setting(&own, &job->settings[task], error);
    timed_reader.destroy(own.reader);
    recording_free(&own.trial);
    wid_options_free(own.options);
    return status;
}

wid_status rehearsal_run(const rehearsal *stage, const setting *settings, size_t count,
                         size_t round, const char *title, profile *profiles, wid_error **error) {
    random_stream seeds =
        random_open(option_integer(stage->options, OPTION_SEED), RANDOM_CALIBRATION, round, 0);
    batch job = {stage, settings, profiles, (int64_t)(random_bits(&seeds) >> 1)};
    return parallel_for(stage->options, title, count, run_task, &job, error);
}
