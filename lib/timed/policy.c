#include "timed/policy.h"

#include "timed/timed.h"

#include <math.h>

/* The ms between two checks of the fixated word's confidence. */
#define STEP 25.0

#define NO_WORD SIZE_MAX

wid_status policy_from(const wid_options *options, policy *rules, wid_error **error) {
    double alpha = option_real_or(options, OPTION_ALPHA, TIMED_ALPHA);
    *rules = (policy){.alpha = alpha,
                      .beta = option_real_or(options, OPTION_BETA, MIN(TIMED_BETA, alpha)),
                      .skip_confidence = option_real(options, OPTION_SKIP_CONFIDENCE),
                      .refixation_confidence = option_real(options, OPTION_REFIXATION_CONFIDENCE),
                      .deadline = option_real(options, OPTION_DEADLINE),
                      .latency = option_real(options, OPTION_LATENCY),
                      .latency_spread = option_real(options, OPTION_LATENCY_SPREAD),
                      .range_error = option_real(options, OPTION_RANGE_ERROR),
                      .preferred_saccade = option_real(options, OPTION_PREFERRED_SACCADE),
                      .attempts = (unsigned)option_integer(options, OPTION_ATTEMPTS)};
    if (alpha >= 1)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `alpha` must be below 1 for the timed reader, whose letters are "
                    "never certain");
    if (rules->beta > alpha)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `beta` is %g, but must not be above `alpha`, which is %g",
                    rules->beta, alpha);
    return WID_OK;
}

/* Watches the fixated word until it is known or the deadline has come. The other words are weighed
 * once a fixation, when the target is chosen. */
static wid_status dwell(const policy *rules, const intake *eye, timed_belief *mind, gaze at,
                        double *time, wid_error **error) {
    verdict found = {0};
    *time = 0;
    do {
        double step = MIN(STEP, rules->deadline - *time);
        *time = MIN(*time + STEP, rules->deadline);
        if (at.word < at.first)
            break; /* it is closed */
        intake_look(eye, mind, at, at.word, step);
        if (*time < rules->deadline)
            TRY(timed_belief_check(mind, at.word, &found, error));
    } while (found.confidence <= rules->alpha && *time < rules->deadline);
    return WID_OK;
}

/* Chooses `word` if it has attempts left and its confidence is not above `criterion`. */
static wid_status consider(const policy *rules, timed_belief *mind, size_t word, double criterion,
                           size_t *chosen, wid_error **error) {
    verdict found;
    TRY(timed_belief_judge(mind, word, &found, error));
    if (found.confidence <= criterion && timed_belief_slot(mind, word)->attempts < rules->attempts)
        *chosen = word;
    return WID_OK;
}

static wid_status choose_later(const policy *rules, timed_belief *mind, size_t first,
                               size_t *chosen, wid_error **error) {
    size_t count = mind->tools.priors.passage->word_count;
    for (size_t word = first; word < count && *chosen == NO_WORD; word++) {
        if (word == timed_belief_end(mind)) /* a reader who is sure of it all moves the window on */
            TRY(timed_belief_reach(mind, mind->furthest + 1, error));
        TRY(consider(rules, mind, word, rules->skip_confidence, chosen, error));
    }
    /* No fixation would follow from which to come back to a doubtful word. */
    for (size_t word = MAX(first, mind->closed.count); word < count && *chosen == NO_WORD; word++)
        TRY(consider(rules, mind, word, rules->beta, chosen, error));
    return WID_OK;
}

static wid_status choose_word(const policy *rules, timed_belief *mind, size_t fixated,
                              size_t *chosen, wid_error **error) {
    size_t first_open = mind->closed.count;
    *chosen = NO_WORD;
    for (size_t word = fixated; word > first_open && *chosen == NO_WORD; word--)
        TRY(consider(rules, mind, word - 1, rules->beta, chosen, error));
    if (*chosen == NO_WORD && fixated >= first_open)
        TRY(consider(rules, mind, fixated, MIN(rules->refixation_confidence, rules->alpha), chosen,
                     error));
    if (*chosen != NO_WORD)
        return WID_OK;
    return choose_later(rules, mind, MAX(fixated + 1, first_open), chosen, error);
}

/* The letters' centre of gravity, where a letter weighs the less the better it has been seen. */
static double least_seen_place(const slot *place) {
    double moment = 0, mass = 0;
    for (unsigned i = 0; i < place->held.words->space.length; i++) {
        double weight = 1 / ((1 + place->precisions[i]) * (1 + place->precisions[i]));
        moment += weight * i;
        mass += weight;
    }
    return moment / mass;
}

static int64_t aim(const policy *rules, timed_belief *mind, gaze at, size_t word) {
    const int32_t *start = &mind->tools.priors.passage->starts[word];
    if (word <= at.word)
        return start[0] + llround(least_seen_place(timed_belief_slot(mind, word)));
    double distance = (start[0] + (start[1] - 2.0)) / 2 - (double)at.position;
    return at.position +
           llround(distance + rules->range_error * (rules->preferred_saccade - distance));
}

/* Log-normal, with the mean that the rules give. */
static wid_status draw_latency(const policy *rules, timed_belief *mind, double *latency,
                               wid_error **error) {
    double normal = 0, spread = rules->latency_spread;
    TRY(timed_belief_draw(mind, &normal, 1, error));
    *latency = rules->latency * exp(spread * (normal - spread / 2));
    return WID_OK;
}

wid_status policy_fixate(const policy *rules, const intake *eye, timed_belief *mind, gaze at,
                         decision *made, wid_error **error) {
    double time = 0, latency = 0;
    TRY(draw_latency(rules, mind, &latency, error));
    TRY(dwell(rules, eye, mind, at, &time, error));
    for (size_t word = at.first; word < at.end; word++)
        if (word != at.word)
            intake_look(eye, mind, at, word, time);
    size_t chosen = NO_WORD;
    TRY(choose_word(rules, mind, at.word, &chosen, error));
    *made = (decision){time + latency, at.position, chosen == NO_WORD};
    if (chosen != NO_WORD) {
        made->target = aim(rules, mind, at, chosen);
        timed_belief_slot(mind, chosen)->attempts++;
    }
    for (size_t word = MAX(at.first, mind->closed.count); word < at.end; word++)
        intake_look(eye, mind, at, word, latency);
    return made->finished
               ? timed_belief_reach(mind, mind->tools.priors.passage->word_count - 1, error)
               : WID_OK;
}
