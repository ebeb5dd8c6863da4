#include "acuity/predict.h"

#include "acuity/curve.h"
#include "base/parallel.h"
#include "lexicon/word_list.h"
#include "wordident/predict.h"

#include <string.h>

enum { WORDS_PER_TASK = 32 };

typedef struct {
    const prediction *job;
    competitor_block *blocks;
    size_t block_count;
} odds_job;

size_t prediction_look_count(const prediction *job, unsigned length) {
    return option_is_set(job->options, OPTION_FIXATION) ? 1 : length;
}

double prediction_fixation(const prediction *job, size_t look) {
    return option_real_or(job->options, OPTION_FIXATION, (double)look + 1);
}

void prediction_rates(const prediction *job, unsigned length, size_t look, double *rates) {
    curve_rates(&job->model->curve, length, prediction_fixation(job, look),
                option_real_or(job->options, OPTION_EXPOSURE, 0), rates);
}

static wid_status find_odds(const prediction *job, competitor_block block, arena *memory,
                            wid_error **error) {
    const candidate_set *candidates = block.candidates;
    double rates[MOST_LOOKS * LONGEST_STIMULUS], sums[WORDS_PER_TASK * MOST_LOOKS];
    double *scratch = ARENA_RAW(memory, double, competitors_scratch_size(candidates));
    TRY_ALLOC(scratch, error);
    TRY(competitors_build(&block, false, memory, error));
    size_t looks = prediction_look_count(job, candidates->length);
    for (size_t start = 0; start < looks; start += MOST_LOOKS) {
        competitor_query query = {block.mass, block.word_count,
                                  rates,      MIN(looks - start, MOST_LOOKS),
                                  false,      cpu_best_level()};
        for (size_t k = 0; k < query.looks; k++)
            prediction_rates(job, candidates->length, start + k, rates + k * candidates->length);
        competitors_sum(&block, query, scratch, sums);
        for (size_t row = 0; row < block.word_count; row++)
            memcpy(job->odds[candidates->first + block.words[row]] + start, sums + row * MOST_LOOKS,
                   query.looks * sizeof *sums);
    }
    return WID_OK;
}

static wid_status run_block(void *shared, size_t task, worker *self, wid_error **error) {
    const odds_job *work = shared;
    (void)self;
    arena memory = {0};
    wid_status status = find_odds(work->job, work->blocks[task], &memory, error);
    arena_free(&memory);
    return status;
}

static wid_status predict_odds(prediction *job, wid_error **error) {
    uint32_t *members = ARENA_RAW(&job->memory, uint32_t, job->word_count);
    odds_job work = {job, ARENA_NEW(&job->memory, competitor_block, job->word_count), 0};
    TRY_ALLOC(members && work.blocks, error);
    for (uint32_t word = 0; word < job->lexicon->size; word++) {
        if (!job->odds[word])
            continue;
        const candidate_set *candidates = &job->candidate_sets[job->lexicon->lengths[word]];
        competitor_block *last = work.block_count ? &work.blocks[work.block_count - 1] : NULL;
        if (last && last->candidates == candidates && candidates->has_all_masks &&
            last->word_count < WORDS_PER_TASK)
            last->word_count++;
        else
            work.blocks[work.block_count++] =
                (competitor_block){candidates, members, .word_count = 1};
        *members++ = word - candidates->first;
    }
    return parallel_for(job->options, "predicting", work.block_count, run_block, &work, error);
}

static wid_status add_word(prediction *job, uint32_t word, wid_error **error) {
    unsigned length = job->lexicon->lengths[word];
    candidate_source source = {job->lexicon, job->distances,
                               job->model->curve.values[FREQUENCY_EXPONENT]};
    if (!job->candidate_sets[length].count)
        TRY(candidates_build(&job->candidate_sets[length], source, length, &job->memory, error));
    TRY_ALLOC(job->odds[word] = ARENA_NEW(&job->memory, double, length), error);
    job->words[job->word_count++] = word;
    return WID_OK;
}

static wid_status take_words(prediction *job, const wid_lexicon *lexicon, const word_list *list,
                             wid_error **error) {
    uint32_t *ids = ARENA_RAW(&job->memory, uint32_t, list->spellings.count);
    TRY_ALLOC(ids, error);
    note_list *notes = &job->notes;
    TRY(notes_extend(notes, &list->notes, error));
    TRY(stimulus_lexicon_build(&job->stimuli, lexicon, &list->spellings, ids, notes, error));
    job->lexicon = job->stimuli.lexicon;
    TRY(distances_for_lexicon(&job->model->distances, job->lexicon, &job->distances, error));
    job->words = ARENA_RAW(&job->memory, uint32_t, list->count);
    job->odds = ARENA_NEW(&job->memory, double *, job->lexicon->size);
    TRY_ALLOC(job->words && job->odds, error);
    for (size_t i = 0; i < list->count; i++)
        if (job->lexicon->lengths[ids[list->ids[i]]] <= LONGEST_STIMULUS)
            TRY(add_word(job, ids[list->ids[i]], error));
    size_t too_long = list->count - job->word_count;
    TRY(notes_count(notes, too_long, error, "words left out for having over %d letters",
                    LONGEST_STIMULUS));
    return acuity_note_undetermined(job->model, notes, error);
}

static wid_status predict(prediction *job, const wid_lexicon *lexicon, const word_list *list,
                          int choice, wid_table **table, wid_error **error) {
    TRY(take_words(job, lexicon, list, error));
    if (choice != PREDICT_RESPONSES)
        TRY(predict_odds(job, error));
    return prediction_table(job, choice, table, error);
}

wid_status wid_acuity_predict(const wid_acuity *model, const wid_lexicon *lexicon,
                              const wid_table *words, const char *name, const wid_options *options,
                              wid_table **table, wid_error **error) {
    REQUIRE(model && lexicon && name && table, error);
    int choice = 0;
    TRY(table_choose(__func__, name, &choice, error));
    if (option_real_or(options, OPTION_EXPOSURE, 1) == 0)
        return FAIL(error, WID_ERROR_ARGUMENT, "a prediction needs the option `exposure` above 0");
    if (choice == PREDICT_BEST && option_is_set(options, OPTION_FIXATION))
        return FAIL(
            error, WID_ERROR_ARGUMENT,
            "the table `best` tries every fixation, so the option `fixation` does not apply");
    prediction job = {model, .options = options};
    word_list list = {0};
    wid_status status = word_list_read(lexicon, words, options, &list, error);
    if (status == WID_OK)
        status = predict(&job, lexicon, &list, choice, table, error);
    word_list_free(&list);
    stimulus_lexicon_free(&job.stimuli);
    notes_free(&job.notes);
    memory_free(job.distances);
    arena_free(&job.memory);
    return status;
}
