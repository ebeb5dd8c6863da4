/* The timed reader in a simulation: each reader is drawn from the population, and then reads. */
#include "simulation/reading/timed_reader.h"

#include "timed/population.h"

enum { FIXATIONS_PER_CHECK = 1024 };

typedef struct {
    population readers;
    eyesight eye;
    page_maker maker;
    page shown; /* of the passage that the maker last met, which the next reader may share */
    bool varies_words;
    ARRAY(word_effects) effects;
    timed_reader reader;
} thread_reader;

static void destroy(void *state) {
    thread_reader *own = state;
    if (!own)
        return;
    timed_reader_free(&own->reader);
    page_free(&own->shown);
    page_maker_free(&own->maker);
    memory_free(own->effects.items);
    memory_free(own);
}

static wid_status create(const wid_ngram *model, const wid_acuity *acuity,
                         const wid_options *options, void **state, wid_error **error) {
    thread_reader *own = NEW(thread_reader, 1);
    TRY_ALLOC(*state = own, error);
    timed_reader_init(&own->reader, &own->eye);
    own->varies_words = option_flag(options, OPTION_VARY_WORDS);
    TRY(population_init(&own->readers, MODEL_READER, options, error));
    TRY(population_choose(&own->readers, options, error));
    TRY(eyesight_init(&own->eye, acuity, options, error));
    return page_maker_init(&own->maker, model, error);
}

static wid_status vary_words(thread_reader *own, const reading_task *job, wid_error **error) {
    TRY(ARRAY_RESERVE(own->effects, job->passage->word_count, error));
    word_effects_draw(job->passage, own->readers.values, job->seed, 0, own->effects.items);
    own->reader.terms.words = own->effects.items;
    return WID_OK;
}

static wid_status show_passage(thread_reader *own, const reading_task *job, wid_error **error) {
    const wid_passage *last = own->maker.priors.passage;
    if (last && last->index == job->passage->index)
        return WID_OK;
    TRY(page_make(&own->maker, job->passage, NULL, &own->shown, error));
    if (own->varies_words)
        TRY(vary_words(own, job, error));
    if (!job->preview)
        return WID_OK;
    return page_set_preview(&own->maker, (size_t)job->target.first, job->preview, &own->shown,
                            error);
}

wid_status timed_record(timed_reader *reader, const reading_task *job, uint64_t trial_key,
                        int32_t stop, recording *into, wid_error **error) {
    noise_source noise = {.stream =
                              random_open(job->seed, RANDOM_FIXATIONS, job->reader, trial_key)};
    int32_t next = 0;
    TRY(timed_reader_start(reader, &noise, &next, error));
    while (next != LEAVING) {
        double duration = 0;
        TRY(timed_reader_fixate(reader, &noise, next, &duration, &next, error));
        const fixation *made = &reader->past.now;
        TRY(recording_add_position(into, made->position, error));
        TRY(recording_add_timed(into, duration, (uint32_t)made->line, error));
        if (made->position >= stop)
            break;
        if (into->positions.count % FIXATIONS_PER_CHECK == 0)
            TRY(reading_task_progress(job, (double)made->position / reader->past.on->length,
                                      error));
    }
    return WID_OK;
}

static wid_status record_identifications(const thread_reader *own, recording *into,
                                         wid_error **error) {
    const wid_lexicon *lexicon = own->maker.builder.lexicon;
    for (int32_t word = 0; word < own->shown.word_count; word++) {
        identification found = knowledge_identify(&own->reader.known, word, lexicon);
        const char *mistaken_for =
            found.word == NOT_FOUND ? NULL : string_set_get(&lexicon->spellings, found.word).bytes;
        TRY(recording_identify(into, (size_t)word, mistaken_for, found.confidence, error));
    }
    return WID_OK;
}

static wid_status read_passage(void *state, const reading_task *job, recording *into,
                               wid_error **error) {
    thread_reader *own = state;
    random_stream traits = random_open(job->seed, RANDOM_TRAITS, job->reader, 0);
    population_draw(&own->readers, &traits, own->reader.weights);
    TRY(show_passage(own, job, error));
    TRY(timed_reader_begin(&own->reader, &own->shown, error));
    TRY(timed_record(&own->reader, job, job->passage->index, INT32_MAX, into, error));
    return record_identifications(own, into, error);
}

const reader_kind timed_reader_kind = {"the timed reader", true, create, destroy, read_passage};
