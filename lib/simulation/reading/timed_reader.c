/* The timed reader in a simulation: each reader is drawn from the population, and then reads. */
#include "simulation/reading/timed_reader.h"

#include "timed/setting.h"

enum { FIXATIONS_PER_CHECK = 1024 };

typedef struct {
    timed_setting setting;
    page shown; /* of the passage that the maker last met, which the next reader may share */
    bool varies_words;
    word_effect_list effects; /* none unless words vary */
    timed_reader reader;
} thread_reader;

static void destroy(void *state) {
    thread_reader *own = state;
    if (!own)
        return;
    timed_reader_free(&own->reader);
    page_free(&own->shown);
    timed_setting_free(&own->setting);
    memory_free(own->effects.items);
    memory_free(own);
}

static wid_status create(const wid_ngram *model, const wid_acuity *acuity,
                         const wid_options *options, void **state, wid_error **error) {
    thread_reader *own = NEW(thread_reader, 1);
    TRY_ALLOC(*state = own, error);
    timed_reader_init(&own->reader, &own->setting.eye);
    own->varies_words = option_flag(options, OPTION_VARY_WORDS);
    return timed_setting_init(&own->setting, model, acuity, options, error);
}

static wid_status show_passage(thread_reader *own, const reading_task *job, wid_error **error) {
    const wid_passage *last = own->setting.maker.priors.passage;
    if (last && last->index == job->passage->index)
        return WID_OK;
    TRY(page_make(&own->setting.maker, job->passage, NULL, &own->shown, error));
    if (own->varies_words)
        TRY(word_effects_draw(job->passage, own->setting.readers.values, job->seed, 0,
                              &own->effects, error));
    own->reader.terms.words = own->effects.items;
    if (!job->preview)
        return WID_OK;
    return page_set_preview(&own->setting.maker, (size_t)job->target.first, job->preview,
                            &own->shown, error);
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
    const wid_lexicon *lexicon = own->setting.maker.builder.lexicon;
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
    population_draw(&own->setting.readers, &traits, own->reader.weights);
    TRY(show_passage(own, job, error));
    TRY(timed_reader_begin(&own->reader, &own->shown, error));
    TRY(timed_record(&own->reader, job, job->passage->index, INT32_MAX, into, error));
    return record_identifications(own, into, error);
}

const reader_kind timed_reader_kind = {"the timed reader", true, create, destroy, read_passage};
