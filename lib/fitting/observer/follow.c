/* Regressors from Mr. Chips when it is given a person's fixations (ours). A word's regressors are
 * taken just before the fixation that first reaches or passes it, so they do not depend on that
 * fixation or on any later one.
 *
 * An exact belief across unseen text costs a pass over the whole model for each position, and says
 * little. So a word beyond such a stretch is predicted by its frequency alone, and once the eye has
 * jumped the stretch, the observer starts again at the first word that is in view. */
#include "base/search.h"
#include "fitting/observer/observer.h"
#include "measures/listing.h"
#include "ngram/word.h"
#include "wordident/people.h"

#include <math.h>

typedef struct {
    double entropy, probability;
    bool settled; /* the reader is done with the word, rightly or not */
    bool cut_off; /* unseen text lies before it */
} knowledge;

/* What was identified at the start of a word, or NULL. */
static const chips_identification *identification_of(const observer *on, int32_t word) {
    size_t place = 0, count = 0;
    const chips_identification *found = chips_identifications(on->reader, &count);
    int32_t start = on->passage->starts[word];
    BISECT(place, count, found[place].position < start);
    return place < count && found[place].position == start ? &found[place] : NULL;
}

static double frequency_entropy(const wid_lexicon *lexicon) {
    double bits = 0;
    for (uint32_t word = 0; word < lexicon->size; word++) {
        double share = lexicon->frequencies[word] / lexicon->total_frequency;
        bits -= share * log2(share);
    }
    return bits;
}

static double frequency_share(const observer *on, int32_t word) {
    return ngram_relative_frequency(on->paths->model,
                                    slice_of(wid_passage_word(on->passage, word)));
}

/* `prior_entropy` is that of the model's frequencies. */
static wid_status find_knowledge(observer *on, int32_t word, double prior_entropy, knowledge *known,
                                 wid_error **error) {
    size_t count = 0;
    const chips_identification *found = chips_identifications(on->reader, &count);
    int32_t start = on->passage->starts[word];
    known->settled = word < on->resumed || (count > 0 && found[count - 1].position >= start);
    known->cut_off = !known->settled && observer_is_cut_off(on, start);
    if (known->cut_off) {
        known->entropy = prior_entropy;
        known->probability = frequency_share(on, word);
        return WID_OK;
    }
    if (!known->settled)
        return wid_chips_look_ahead(on->reader, word, &known->entropy, &known->probability, error);
    const chips_identification *own = identification_of(on, word);
    known->entropy = 0;
    known->probability = own && own->correct ? own->confidence : 0;
    return WID_OK;
}

/* Goes to the earliest word from which all is in view as far as the `fixated` one. */
static wid_status resume(observer *on, int32_t fixated, int64_t *passed, wid_error **error) {
    const int32_t *starts = on->passage->starts;
    int32_t in_view = starts[fixated];
    while (on->seen.items[in_view - 1])
        in_view--;
    for (on->resumed = fixated; starts[on->resumed - 1] >= in_view;)
        on->resumed--;
    *passed = on->resumed - passage_word_at(on->passage, wid_chips_focus(on->reader));
    return chips_resume_at(on->reader, (size_t)on->resumed, error);
}

/* Makes a fixation, and then gives up on every word before the fixated one. */
static wid_status advance(observer *on, uint32_t fixation, int64_t *accepted, wid_error **error) {
    *accepted = 0;
    if (fixation < on->current.path->stray)
        return WID_OK;
    TRY(observer_fixate(on, fixation, error));
    if (!analysis_on_text(&on->current, fixation))
        return WID_OK;
    int32_t fixated = on->current.fixated.items[fixation];
    int32_t space_before = on->passage->starts[fixated] - 1;
    if (observer_is_cut_off(on, space_before + 1))
        TRY(resume(on, fixated, accepted, error));
    for (; !wid_chips_finished(on->reader) && wid_chips_focus(on->reader) < space_before;
         ++*accepted)
        TRY(wid_chips_accept(on->reader, error));
    return WID_OK;
}

typedef struct {
    double prior_entropy;
    plan_columns plan;
    double *next_entropy, *next_probability, *best_gain, *gain, *gain_ratio;
    int64_t *accepted;
} fixation_columns;

/* The person is taken to have aimed where the eye landed, with the observer's motor error. */
static wid_status put_gains(observer *on, const fixation_columns *to, uint32_t fixation,
                            wid_error **error) {
    size_t row = on->fixation_row + fixation;
    double now = to->plan.entropy[row], after = 0;
    to->best_gain[row] = now - to->plan.expected_entropy[row];
    to->gain[row] = to->gain_ratio[row] = NAN;
    if (isnan(to->best_gain[row]) || !analysis_is_saccade(&on->current, fixation + 1))
        return WID_OK;
    int64_t landing = observer_to_read(on, on->current.path->positions[fixation + 1]);
    TRY(wid_chips_expected_entropy(on->reader, landing, &after, error));
    to->gain[row] = now - after;
    if (to->best_gain[row] > 0)
        to->gain_ratio[row] = to->gain[row] / to->best_gain[row];
    return WID_OK;
}

static wid_status follow_fixations(observer *on, const void *columns, wid_error **error) {
    const fixation_columns *to = columns;
    for (uint32_t fixation = 0; fixation < on->current.path->fixation_count; fixation++) {
        size_t row = on->fixation_row + fixation;
        TRY(advance(on, fixation, &to->accepted[row], error));
        TRY(plan_columns_put(to->plan, on, fixation, error));
        TRY(put_gains(on, to, fixation, error));
        knowledge next = {NAN, NAN, false, false};
        int32_t word = on->current.fixated.items[fixation] + 1;
        if (word > 0 && word < on->current.areas.count)
            TRY(find_knowledge(on, word, to->prior_entropy, &next, error));
        to->next_entropy[row] = next.entropy;
        to->next_probability[row] = next.probability;
    }
    return WID_OK;
}

static wid_status add_to_fixations(view *of, void *subject, wid_table *table, wid_error **error) {
    (void)subject;
    fixation_columns to = {.prior_entropy = frequency_entropy(wid_ngram_lexicon(of->paths->model))};
    to.plan = plan_columns_add(table);
    to.best_gain = table_add_reals(table, "best_gain");
    to.gain = table_add_reals(table, "gain");
    to.gain_ratio = table_add_reals(table, "gain_ratio");
    to.next_entropy = table_add_reals(table, "next_entropy");
    to.next_probability = table_add_reals(table, "next_probability");
    to.accepted = table_add_integers(table, "accepted");
    TRY(table_check(table, error));
    return observer_run(of, follow_fixations, &to, error);
}

typedef struct {
    double prior_entropy;
    double *entropy, *probability, *confidence;
    int64_t *target_letter;
    uint8_t *identified_before, *cut_off, *accepted, *correct;
} word_columns;

static wid_status put_arrival(observer *on, const word_columns *to, int32_t word, uint32_t fixation,
                              wid_error **error) {
    size_t row = on->word_row + (size_t)word;
    knowledge known;
    TRY(find_knowledge(on, word, to->prior_entropy, &known, error));
    to->entropy[row] = known.entropy;
    to->probability[row] = known.probability;
    to->identified_before[row] = known.settled;
    to->cut_off[row] = known.cut_off;
    if (fixation == on->current.path->stray ||
        on->current.path->positions[fixation - 1] == NO_POSITION || wid_chips_finished(on->reader))
        return WID_OK;
    int64_t target = 0;
    TRY(wid_chips_plan(on->reader, &target, error));
    to->target_letter[row] =
        observer_from_read(on, target) - on->current.areas.items[word].first + 1;
    return WID_OK;
}

static void put_outcome(const observer *on, const word_columns *to, int32_t word) {
    size_t row = on->word_row + (size_t)word;
    const chips_identification *own = identification_of(on, word);
    to->confidence[row] = own ? own->confidence : NAN;
    to->accepted[row] = own ? own->accepted : MISSING_FLAG;
    if (!own && on->passage->starts[word] < wid_chips_focus(on->reader))
        to->accepted[row] = 1;
    to->correct[row] = own ? own->correct : MISSING_FLAG;
}

static wid_status follow_words(observer *on, const void *columns, wid_error **error) {
    const analysis *current = &on->current;
    int32_t word = 0;
    for (uint32_t fixation = 0; fixation < current->path->fixation_count; fixation++) {
        for (; word < current->areas.count && current->visits.items[word].arrival == fixation;
             word++)
            TRY(put_arrival(on, columns, word, fixation, error));
        int64_t accepted = 0;
        TRY(advance(on, fixation, &accepted, error));
    }
    for (word = 0; word < current->areas.count; word++)
        put_outcome(on, columns, word);
    return WID_OK;
}

static wid_status add_to_words(view *of, void *subject, wid_table *table, wid_error **error) {
    (void)subject;
    word_columns to = {.prior_entropy = frequency_entropy(wid_ngram_lexicon(of->paths->model))};
    to.entropy = table_add_reals(table, "entropy");
    to.probability = table_add_reals(table, "probability");
    to.identified_before = table_add_flags(table, "identified_before");
    to.cut_off = table_add_flags(table, "cut_off");
    to.target_letter = table_add_integers(table, "target_letter");
    to.accepted = table_add_flags(table, "accepted");
    to.confidence = table_add_reals(table, "observer_confidence");
    to.correct = table_add_flags(table, "observer_correct");
    TRY(table_check(table, error));
    for (size_t row = 0; row < table->rows; row++) {
        to.entropy[row] = to.probability[row] = NAN;
        to.identified_before[row] = to.cut_off[row] = MISSING_FLAG;
        to.target_letter[row] = MISSING_INTEGER;
    }
    return observer_run(of, follow_words, &to, error);
}

static wid_status make_followed(view *of, int kind, wid_table **table, wid_error **error) {
    view_filler add = kind == LISTING_WORDS ? add_to_words : add_to_fixations;
    return listing_build(of, (listing_kind)kind, add, NULL, table, error);
}

wid_status wid_scanpaths_follow(const wid_scanpaths *paths, const char *name,
                                const wid_options *options, wid_table **table, wid_error **error) {
    REQUIRE(paths && name && table, error);
    int kind = 0;
    TRY(table_choose(__func__, name, &kind, error));
    TRY(view_require_trials(paths, error));
    if (!paths->model)
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "following needs scanpaths that were made with a model");
    return view_run(paths, options, make_followed, kind, table, error);
}
