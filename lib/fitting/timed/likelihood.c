/* How likely people's fixations are under the timed reader and under its baseline. */
#include "fitting/timed/score_summary.h"
#include "measures/listing.h"
#include "timed/population.h"
#include "wordident/calibration.h"

#include <math.h>
#include <string.h>

typedef struct {
    scorer job;
    model_scores scores;
} likelihood;

/* A reader's own values if the parameters have them, else their group's. False for neither. */
static bool add_own_values(const scorer *job, const population *readers, uint32_t reader,
                           double *weights) {
    char room[NUMBER_TEXT_SIZE];
    if (population_add_named(readers, SUBJECTS, scanpaths_reader_name(job->paths, reader, room),
                             weights))
        return true;
    if (job->groups.names.count > 0)
        population_add_named(readers, GROUPS, groups_name_of(&job->groups, reader), weights);
    return false;
}

static wid_status score_model(likelihood *run, timed_model model, wid_error **error) {
    scorer *job = &run->job;
    size_t count = job->paths->reader_count, without = 0;
    bool pooled = option_flag(job->options, OPTION_POOLED);
    population readers;
    TRY(population_init(&readers, model, job->options, error));
    double *weights = ARENA_RAW(&job->pool, double, count *PARAMETER_COUNT);
    TRY_ALLOC(weights, error);
    for (uint32_t reader = 0; reader < count; reader++) {
        double *own = weights + (size_t)reader * PARAMETER_COUNT;
        memcpy(own, readers.values, PARAMETER_COUNT * sizeof *own);
        without += !pooled && !add_own_values(job, &readers, reader, own);
    }
    if (model == MODEL_READER && readers.named[SUBJECTS])
        TRY(notes_count(&job->notes, without, error,
                        "readers with no values of their own were scored with typical ones"));
    return scorer_list(job, model, weights, &run->scores.of[model], error);
}

static wid_status fill_summary(view *of, void *data, wid_table *table, wid_error **error) {
    (void)of;
    likelihood *run = data;
    return score_summary_add(&run->job, run->scores, (const bool *[]){NULL}, table, error);
}

static wid_status add_scores(view *of, void *data, wid_table *table, wid_error **error) {
    static const char *const NAMES[MODEL_COUNT][SCORE_KINDS] = {
        {"duration_bits", "position_bits"}, {"baseline_duration_bits", "baseline_position_bits"}};
    (void)of;
    const likelihood *run = data;
    for (int model = 0; model < MODEL_COUNT; model++)
        for (int kind = 0; kind < SCORE_KINDS; kind++) {
            const fixation_score *scores = run->scores.of[model];
            double *bits = table_add_reals(table, NAMES[model][kind]);
            TRY(table_check(table, error));
            for (size_t row = 0; row < table->rows; row++)
                bits[row] = scores ? scores[row].bits[kind] : NAN;
        }
    return notes_extend(&table->notes, &run->job.notes, error);
}

static wid_status make_table(likelihood *run, view *of, bool is_summary, wid_table **table,
                             wid_error **error) {
    TRY(score_model(run, MODEL_READER, error));
    if (!option_flag(of->options, OPTION_NO_BASELINE))
        TRY(score_model(run, MODEL_BASELINE, error));
    return is_summary ? view_build(of, 1, fill_summary, run, table, error)
                      : listing_build(of, LISTING_FIXATIONS, add_scores, run, table, error);
}

wid_status wid_likelihood(const wid_scanpaths *people, const wid_acuity *acuity, const char *name,
                          const wid_options *options, wid_table **table, wid_error **error) {
    REQUIRE(people && name && table, error);
    *table = NULL;
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    likelihood run = {0};
    view of = {.paths = people, .options = options};
    wid_status status = scorer_open(&run.job, people, acuity, options, error);
    if (status == WID_OK)
        status = make_table(&run, &of, choice == 0, table, error);
    view_free(&of);
    scorer_free(&run.job);
    return status;
}
