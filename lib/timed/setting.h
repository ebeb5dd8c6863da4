/* What a simulation with the timed reader takes from its models and options. */
#ifndef TIMED_SETTING_H
#define TIMED_SETTING_H

#include "timed/eyesight.h"
#include "timed/page.h"
#include "timed/population.h"

typedef struct {
    population readers;
    eyesight eye;
    page_maker maker;
} timed_setting;

/* `acuity` may be NULL. The caller frees `setting`, which starts as zeros, after a failure too. */
static inline wid_status timed_setting_init(timed_setting *setting, const wid_ngram *model,
                                            const wid_acuity *acuity, const wid_options *options,
                                            wid_error **error) {
    TRY(population_init(&setting->readers, MODEL_READER, options, error));
    TRY(population_choose(&setting->readers, options, error));
    TRY(eyesight_init(&setting->eye, acuity, options, error));
    return page_maker_init(&setting->maker, model, error);
}

static inline void timed_setting_free(timed_setting *setting) {
    page_maker_free(&setting->maker);
}

#endif
