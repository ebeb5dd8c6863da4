/* The simulation of Bicknell & Levy (2012, "Simulation"). Unigram and bigram readers each read a
 * natural text and one generated from their own model, at six values of the criterion alpha. */
#include "chips/chips.h"
#include "measures/summary.h"
#include "simulation/reading/reader.h"
#include "wordident/reading.h"

enum { PAPER_WORDS = 40000, ORDERS = 2, TEXTS = 2, MOST_CRITERIA = 6 };
static const double PAPER_CRITERIA[MOST_CRITERIA] = {1, 0.9999, 0.999, 0.99, 0.95, 0.9};
static const char *const TEXT_NAMES[TEXTS] = {"natural", "generated"};

typedef struct {
    size_t text, model, criterion;
} condition;

typedef struct {
    wid_chips *reader;
    size_t model;
    recording trial;
} thread_state;

typedef struct {
    const wid_options *options;
    size_t words, criterion_count;
    const double *criteria;
    wid_text *corpus, *natural, *generated[ORDERS];
    wid_ngram *models[ORDERS];
    thread_state *thread_states;
    size_t thread_count;
    wid_scanpaths *rows[TEXTS * ORDERS * MOST_CRITERIA];
} study;

static size_t row_count(const study *job) {
    return (size_t)TEXTS * ORDERS * job->criterion_count;
}

static condition condition_of(const study *job, size_t row) {
    size_t block = row / job->criterion_count;
    return (condition){block / ORDERS, block % ORDERS, row % job->criterion_count};
}

/* Threads end together if the slowest tasks go first: order 2, and in it the low criteria. A
 * thread then changes models, and so caches, only once. */
static size_t row_of_task(const study *job, size_t task) {
    size_t per_model = TEXTS * job->criterion_count;
    size_t model = ORDERS - 1 - task / per_model;
    size_t criterion = job->criterion_count - 1 - task % per_model / TEXTS;
    return (task % TEXTS * ORDERS + model) * job->criterion_count + criterion;
}

static wid_status train_and_generate(study *job, size_t model, wid_options *own,
                                     wid_error **error) {
    wid_options_set_progress(own, NULL, NULL);
    TRY(wid_options_set_integer(own, "threads", 1, error));
    TRY(wid_options_set_integer(own, "order", (int64_t)model + 1, error));
    TRY(wid_options_set_integer(own, "words", (int64_t)job->words, error));
    TRY(wid_ngram_train(job->corpus, own, &job->models[model], error));
    return wid_ngram_generate(job->models[model], own, &job->generated[model], error);
}

static wid_status prepare_model(void *shared, size_t model, worker *self, wid_error **error) {
    (void)self;
    study *job = shared;
    wid_options *own = NULL;
    TRY(options_copy(job->options, NULL, &own, error));
    wid_status status = train_and_generate(job, model, own, error);
    wid_options_free(own);
    return status;
}

static wid_status ensure_reader(const study *job, thread_state *own, size_t model,
                                wid_error **error) {
    if (own->reader && own->model == model)
        return WID_OK;
    wid_chips_free(own->reader);
    own->reader = NULL;
    own->model = model;
    return wid_chips_new(job->models[model], job->options, &own->reader, error);
}

static wid_status read_condition(void *shared, size_t task, worker *self, wid_error **error) {
    study *job = shared;
    size_t row = row_of_task(job, task);
    condition at = condition_of(job, row);
    thread_state *own = &job->thread_states[worker_index(self)];
    TRY(ensure_reader(job, own, at.model, error));
    chips_set_alpha(own->reader, job->criteria[at.criterion]);
    const wid_text *text = at.text == 0 ? job->natural : job->generated[at.model];
    scanpath_kind kind = {.identifies = true, .summary_only = true};
    TRY(reading_new_scanpaths(job->models[at.model], text, kind, 1, NULL, &job->rows[row], error));
    wid_passage *passage = NULL;
    TRY(wid_text_passage(text, 0, &passage, error));
    reading_task whole = {.passage = passage,
                          .seed = option_integer(job->options, OPTION_SEED),
                          .self = self,
                          .share = 1};
    wid_status status = reading_task_run(&chips_reader_kind, own->reader, &whole, &own->trial,
                                         job->rows[row], error);
    wid_passage_free(passage);
    return status;
}

static wid_status fill_study(const void *data, wid_table *table, wid_error **error) {
    const study *job = data;
    column *texts = table_add_text(table, "text", NULL);
    int64_t *orders = table_add_integers(table, "order");
    double *alphas = table_add_reals(table, "alpha");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        condition at = condition_of(job, row);
        TRY(column_set_text(texts, row, slice_of(TEXT_NAMES[at.text]), error));
        orders[row] = (int64_t)at.model + 1;
        alphas[row] = job->criteria[at.criterion];
    }
    TRY(notes_extend(&table->notes, &job->corpus->notes, error));
    if (job->natural->token_count < job->words)
        TRY(notes_add(&table->notes, 0, error,
                      "the corpus has only %zu words, so the natural text "
                      "is all of it",
                      job->natural->token_count));
    return summary_add_columns((const wid_scanpaths *const *)job->rows, table, error);
}

static wid_status run_study(study *job, const wid_text *corpus, wid_table **table,
                            wid_error **error) {
    TRY(text_as_one_passage(corpus, SIZE_MAX, &job->corpus, error));
    TRY(text_as_one_passage(corpus, job->words, &job->natural, error));
    TRY(parallel_for(job->options, "training", ORDERS, prepare_model, job, error));
    size_t threads = parallel_worker_count(job->options, row_count(job));
    TRY_ALLOC(job->thread_states = NEW(thread_state, threads), error);
    job->thread_count = threads;
    TRY(parallel_for(job->options, "reading", row_count(job), read_condition, job, error));
    return table_build(row_count(job), fill_study, job, table, error);
}

static void free_study(study *job) {
    for (size_t i = 0; i < job->thread_count; i++) {
        wid_chips_free(job->thread_states[i].reader);
        recording_free(&job->thread_states[i].trial);
    }
    memory_free(job->thread_states);
    for (size_t row = 0; row < COUNT_OF(job->rows); row++)
        wid_scanpaths_free(job->rows[row]);
    for (size_t model = 0; model < ORDERS; model++) {
        wid_ngram_free(job->models[model]);
        wid_text_free(job->generated[model]);
    }
    wid_text_free(job->natural);
    wid_text_free(job->corpus);
}

wid_status wid_study(const wid_text *corpus, const wid_options *options, wid_table **table,
                     wid_error **error) {
    REQUIRE(corpus && table, error);
    bool one_criterion = option_is_set(options, OPTION_ALPHA);
    double alpha = option_real_or(options, OPTION_ALPHA, 1);
    study job = {.options = options,
                 .words = (size_t)option_integer_or(options, OPTION_WORDS, PAPER_WORDS),
                 .criteria = one_criterion ? &alpha : PAPER_CRITERIA,
                 .criterion_count = one_criterion ? 1 : MOST_CRITERIA};
    wid_status status = run_study(&job, corpus, table, error);
    free_study(&job);
    return status;
}
