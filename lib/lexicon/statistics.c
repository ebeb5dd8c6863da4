#include "wordident/lexical.h"

#include "base/parallel.h"
#include "lexicon/neighbours.h"
#include "lexicon/word_list.h"

enum { STRINGS_PER_TASK = 64 };

typedef struct {
    const wid_lexicon *lexicon;
    const wid_options *options;
    const neighbour_kernels *kernels;
    arena pool;
    word_list list;
    letter_index index;
    bool by_letter;
    size_t *first_rows;  /* each string's first row of the result, then the number of rows */
    size_t *source_rows; /* each row's row of the user's table */
    double corpus_size;

    column *word;
    int64_t *length, *neighbours, *higher_neighbours, *fixation, *ambiguity;
    double *frequency, *zipf, *old20;
} statistics_job;

static slice spelling_of(const statistics_job *job, size_t string) {
    return string_set_get(&job->list.spellings, job->list.ids[string]);
}

static void describe_word(const statistics_job *job, slice spelling, const probe *string,
                          size_t row) {
    double frequency = lexicon_frequency(job->lexicon, spelling);
    neighbourhood found = job->kernels->find_neighbours(&job->index, string, frequency);
    job->frequency[row] = frequency;
    job->zipf[row] = lexicon_zipf(frequency, job->corpus_size);
    job->neighbours[row] = found.neighbours;
    job->higher_neighbours[row] = found.higher_neighbours;
    job->old20[row] = found.old20;
}

static void describe(const statistics_job *job, size_t at) {
    size_t first = job->first_rows[at];
    probe string;
    letter_index_probe(&job->index, spelling_of(job, at), &string);
    for (size_t row = first; row < job->first_rows[at + 1]; row++) {
        job->source_rows[row] = job->list.rows[at];
        job->word->codes[row] = (int32_t)job->list.ids[at];
        job->length[row] = string.length;
        if (job->by_letter)
            job->fixation[row] = (int64_t)(row - first) + 1;
    }
    if (job->by_letter)
        job->kernels->ambiguity(&job->index, &string, job->ambiguity + first);
    else
        describe_word(job, spelling_of(job, at), &string, first);
}

static wid_status describe_some(void *shared, size_t task, worker *self, wid_error **error) {
    const statistics_job *job = shared;
    size_t first = task * STRINGS_PER_TASK, end = MIN(first + STRINGS_PER_TASK, job->list.count);
    (void)self, (void)error;
    for (size_t at = first; at < end; at++)
        describe(job, at);
    return WID_OK;
}

static wid_status add_columns(statistics_job *job, wid_table *table, wid_error **error) {
    job->word = table_add_text(table, "word", &job->list.spellings);
    job->length = table_add_integers(table, "length");
    if (job->by_letter) {
        job->fixation = table_add_integers(table, "fixation");
        job->ambiguity = table_add_integers(table, "ambiguity");
    } else {
        job->frequency = table_add_reals(table, "frequency");
        job->zipf = table_add_reals(table, "zipf");
        job->neighbours = table_add_integers(table, "neighbours");
        job->higher_neighbours = table_add_integers(table, "higher_neighbours");
        job->old20 = table_add_reals(table, "old20");
    }
    return table_check(table, error);
}

static wid_status note_corpus_size(const statistics_job *job, wid_table *table, wid_error **error) {
    if (job->by_letter || option_is_set(job->options, OPTION_CORPUS_SIZE))
        return WID_OK;
    return notes_add(&table->notes, 0, error,
                     "zipf takes the sum of the frequencies, %.10g, as the size of the corpus; for "
                     "part of a list, set the option `corpus_size`",
                     job->corpus_size);
}

static wid_status fill(const void *data, wid_table *table, wid_error **error) {
    statistics_job job = *(const statistics_job *)data;
    const wid_table *given = job.list.table;
    size_t tasks = (job.list.count + STRINGS_PER_TASK - 1) / STRINGS_PER_TASK;
    TRY(add_columns(&job, table, error));
    TRY(parallel_for(job.options, "comparing words", tasks, describe_some, &job, error));
    if (given)
        TRY(sheet_pass_through(given, &job.list.words, 1, job.source_rows, table, error));
    TRY(notes_extend(&table->notes, &job.list.notes, error));
    return note_corpus_size(&job, table, error);
}

static wid_status run(statistics_job *job, const wid_table *words, wid_table **table,
                      wid_error **error) {
    TRY(word_list_read(job->lexicon, words, job->options, &job->list, error));
    TRY(letter_index_build(job->lexicon, &job->pool, &job->index, error));
    job->first_rows = ARENA_NEW(&job->pool, size_t, job->list.count + 1);
    TRY_ALLOC(job->first_rows, error);
    for (size_t at = 0; at < job->list.count; at++)
        job->first_rows[at + 1] =
            job->first_rows[at] + (job->by_letter ? letter_count(spelling_of(job, at)) : 1);
    size_t rows = job->first_rows[job->list.count];
    job->source_rows = ARENA_RAW(&job->pool, size_t, rows);
    TRY_ALLOC(job->source_rows, error);
    return table_build(rows, fill, job, table, error);
}

wid_status wid_lexicon_statistics(const wid_lexicon *lexicon, const wid_table *words,
                                  const char *name, const wid_options *options, wid_table **table,
                                  wid_error **error) {
    REQUIRE(lexicon && table, error);
    int choice = 0;
    *table = NULL;
    TRY(table_choose(__func__, name, &choice, error));
    statistics_job job = {
        .lexicon = lexicon,
        .options = options,
        .kernels = neighbour_kernels_at(cpu_best_level()),
        .by_letter = choice == 1,
        .corpus_size = option_real_or(options, OPTION_CORPUS_SIZE, lexicon->total_frequency),
    };
    wid_status status = run(&job, words, table, error);
    word_list_free(&job.list);
    arena_free(&job.pool);
    return status;
}
