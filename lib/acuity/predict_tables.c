#include "acuity/predict.h"
#include "base/sort.h"
#include "stats/intervals.h"

#include <math.h>

enum { MOST_RESPONSE_ROWS = 10000000 };

static row_value spelling(const prediction *job, uint32_t word) {
    return WORDS(string_set_get(&job->lexicon->spellings, word).bytes);
}

static row_value is_unknown(const prediction *job, uint32_t word) {
    return NUMBER(job->stimuli.unknown[word]);
}

static const candidate_set *candidates_of(const prediction *job, uint32_t word) {
    return &job->candidate_sets[job->lexicon->lengths[word]];
}

static double accuracy(const prediction *job, uint32_t word, size_t look) {
    return with_lapses(1 / (1 + job->odds[word][look]), job->model->curve.values[LAPSE],
                       candidates_of(job, word)->count);
}

static wid_status add_words(const void *data, row_list *rows, wid_error **error) {
    const prediction *job = data;
    for (const uint32_t *word = job->words; word < job->words + job->word_count; word++)
        for (size_t k = 0; k < prediction_look_count(job, candidates_of(job, *word)->length); k++)
            TRY_ROW(rows, error, spelling(job, *word), NUMBER(candidates_of(job, *word)->length),
                    NUMBER(prediction_fixation(job, k)), NUMBER(accuracy(job, *word, k)),
                    is_unknown(job, *word));
    return notes_extend(&rows->notes, &job->notes, error);
}

static wid_status add_length(const prediction *job, unsigned length, row_list *rows,
                             wid_error **error) {
    double words = 0, frequency = 0, sums[LONGEST_STIMULUS] = {0}, weighted[LONGEST_STIMULUS] = {0};
    size_t looks = prediction_look_count(job, length);
    for (const uint32_t *word = job->words; word < job->words + job->word_count; word++) {
        if (job->lexicon->lengths[*word] != length)
            continue;
        words++;
        frequency += job->lexicon->frequencies[*word];
        for (size_t k = 0; k < looks; k++) {
            sums[k] += accuracy(job, *word, k);
            weighted[k] += accuracy(job, *word, k) * job->lexicon->frequencies[*word];
        }
    }
    for (size_t k = 0; k < looks; k++)
        TRY_ROW(rows, error, NUMBER(length), NUMBER(prediction_fixation(job, k)), NUMBER(words),
                NUMBER(sums[k] / words), NUMBER(weighted[k] / frequency));
    return WID_OK;
}

static wid_status add_fixations(const void *data, row_list *rows, wid_error **error) {
    const prediction *job = data;
    for (unsigned length = 1; length <= LONGEST_STIMULUS; length++)
        if (job->candidate_sets[length].count)
            TRY(add_length(job, length, rows, error));
    return notes_extend(&rows->notes, &job->notes, error);
}

/* Fixations that tie give their mean, so that ties favour neither side. */
static wid_status add_best_of(const prediction *job, uint32_t word, row_list *rows,
                              wid_error **error) {
    const double *odds = job->odds[word];
    unsigned length = candidates_of(job, word)->length, best = 0;
    for (unsigned k = 1; k < length; k++)
        best = odds[k] < odds[best] ? k : best;
    moments tied = {0};
    for (unsigned k = 0; k < length; k++)
        if (odds[k] <= odds[best] * (1 + 1e-12))
            moments_add(&tied, k + 1);
    double fixation = candidates_of(job, word)->count > 1 ? tied.mean : NAN;
    TRY_ROW(rows, error, spelling(job, word), NUMBER(length),
            NUMBER(job->lexicon->frequencies[word]), NUMBER(fixation),
            NUMBER(fixation - (length + 1) / 2.0), NUMBER(accuracy(job, word, best)),
            is_unknown(job, word));
    return WID_OK;
}

static wid_status add_best(const void *data, row_list *rows, wid_error **error) {
    const prediction *job = data;
    for (size_t i = 0; i < job->word_count; i++)
        TRY(add_best_of(job, job->words[i], rows, error));
    return notes_extend(&rows->notes, &job->notes, error);
}

static size_t response_count(const prediction *job, uint32_t word) {
    uint32_t all = candidates_of(job, word)->count;
    return MIN(all, (size_t)option_integer_or(job->options, OPTION_MOST_RESPONSES, all));
}

static bool heavier(const void *a, const void *b, const void *weights) {
    return ((const double *)weights)[*(const uint32_t *)a] >
           ((const double *)weights)[*(const uint32_t *)b];
}

static wid_status add_distribution(const prediction *job, uint32_t word, size_t look, arena *memory,
                                   row_list *rows, wid_error **error) {
    const candidate_set *candidates = candidates_of(job, word);
    double rates[LONGEST_STIMULUS], *weights = ARENA_RAW(memory, double, candidates->count);
    double *factors = ARENA_RAW(memory, double, candidates->code_count);
    uint32_t *order = ARENA_RAW(memory, uint32_t, candidates->count);
    TRY_ALLOC(weights && factors && order, error);
    prediction_rates(job, candidates->length, look, rates);
    double total =
        1 + candidates_weights(candidates, word - candidates->first, rates, factors, weights);
    weights[word - candidates->first] = 1;
    for (uint32_t i = 0; i < candidates->count; i++)
        order[i] = i;
    TRY(sort_items(order, candidates->count, sizeof *order, heavier, weights, error));
    for (size_t i = 0; i < response_count(job, word); i++)
        TRY_ROW(rows, error, spelling(job, word), NUMBER(prediction_fixation(job, look)),
                spelling(job, candidates->first + order[i]),
                NUMBER(with_lapses(weights[order[i]] / total, job->model->curve.values[LAPSE],
                                   candidates->count)),
                is_unknown(job, word));
    return WID_OK;
}

static wid_status check_response_rows(const prediction *job, wid_error **error) {
    size_t count = 0;
    for (const uint32_t *word = job->words; word < job->words + job->word_count; word++)
        count += response_count(job, *word) *
                 prediction_look_count(job, candidates_of(job, *word)->length);
    if (count > MOST_RESPONSE_ROWS)
        return FAIL(error, WID_ERROR_LIMIT,
                    "the table of responses would have %zu rows, and the limit is %d; give fewer "
                    "words, or set the option `most_responses` or `fixation`",
                    count, MOST_RESPONSE_ROWS);
    return WID_OK;
}

static wid_status add_responses(const void *data, row_list *rows, wid_error **error) {
    const prediction *job = data;
    TRY(check_response_rows(job, error));
    for (size_t i = 0; i < job->word_count; i++) {
        TRY(options_progress(job->options, "predicting", i, job->word_count, error));
        for (size_t k = 0;
             k < prediction_look_count(job, candidates_of(job, job->words[i])->length); k++) {
            arena memory = {0};
            wid_status status = add_distribution(job, job->words[i], k, &memory, rows, error);
            arena_free(&memory);
            TRY(status);
        }
    }
    return notes_extend(&rows->notes, &job->notes, error);
}

wid_status prediction_table(const prediction *job, int choice, wid_table **table,
                            wid_error **error) {
    static const row_column words[] = {TEXT_COLUMN("word"), INTEGER_COLUMN("length"),
                                       REAL_COLUMN("fixation"), REAL_COLUMN("accuracy"),
                                       FLAG_COLUMN("unknown")};
    static const row_column fixations[] = {INTEGER_COLUMN("length"), REAL_COLUMN("fixation"),
                                           INTEGER_COLUMN("words"), REAL_COLUMN("accuracy"),
                                           REAL_COLUMN("weighted_accuracy")};
    static const row_column best[] = {TEXT_COLUMN("word"),        INTEGER_COLUMN("length"),
                                      REAL_COLUMN("frequency"),   REAL_COLUMN("fixation"),
                                      REAL_COLUMN("from_centre"), REAL_COLUMN("accuracy"),
                                      FLAG_COLUMN("unknown")};
    static const row_column responses[] = {TEXT_COLUMN("word"), REAL_COLUMN("fixation"),
                                           TEXT_COLUMN("response"), REAL_COLUMN("probability"),
                                           FLAG_COLUMN("unknown")};
    if (choice == PREDICT_WORDS)
        return rows_build(words, COUNT_OF(words), add_words, job, table, error);
    if (choice == PREDICT_FIXATIONS)
        return rows_build(fixations, COUNT_OF(fixations), add_fixations, job, table, error);
    if (choice == PREDICT_BEST)
        return rows_build(best, COUNT_OF(best), add_best, job, table, error);
    return rows_build(responses, COUNT_OF(responses), add_responses, job, table, error);
}
