/* Made by `./run generate`. Do not edit. */
/* clang-format off */
#include "glue.h"

#include <string.h>

HANDLE_KIND(acuity)
HANDLE_KIND(fit)
HANDLE_KIND(lexicon)
HANDLE_KIND(ngram)
HANDLE_KIND(power)
HANDLE_KIND(sampling)
HANDLE_KIND(scanpaths)
HANDLE_KIND(table)
HANDLE_KIND(text)
HANDLE_KIND(trials)

static SEXP call_acuity_new(SEXP options) {
    wid_acuity *model = NULL;
    wid_error *error = NULL;
    wid_status status = wid_acuity_new(handle_of(options, "options"), &model, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"model", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_acuity(model));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_acuity_from_rates(SEXP rates, SEXP options) {
    wid_acuity *model = NULL;
    wid_error *error = NULL;
    wid_status status = wid_acuity_from_rates(REAL_RO(rates), length_of(rates, rates),
        handle_of(options, "options"), &model, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"model", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_acuity(model));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_acuity_with_confusion(SEXP model, SEXP confusion, SEXP options) {
    wid_acuity *result = NULL;
    wid_error *error = NULL;
    wid_status status = wid_acuity_with_confusion(handle_of(model, "acuity"),
        handle_of(confusion, "table"), handle_of(options, "options"), &result, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"result", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_acuity(result));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_acuity_load(SEXP path) {
    wid_acuity *model = NULL;
    wid_error *error = NULL;
    wid_status status = wid_acuity_load(string_of(path, "path"), &model, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"model", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_acuity(model));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_acuity_save(SEXP model, SEXP path) {
    wid_error *error = NULL;
    wid_status status = wid_acuity_save(handle_of(model, "acuity"), string_of(path, "path"),
        &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){""}));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_acuity_table(SEXP model, SEXP name) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_acuity_table(handle_of(model, "acuity"),
        string_of(name, "name"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_likelihood(SEXP people, SEXP acuity, SEXP name, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_likelihood(handle_of(people, "scanpaths"),
        handle_of(acuity, "acuity"), string_of(name, "name"), handle_of(options, "options"),
        &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_calibrate(SEXP people, SEXP acuity, SEXP options) {
    wid_table *parameters = NULL;
    wid_table *fit = NULL;
    wid_error *error = NULL;
    wid_status status = wid_calibrate(handle_of(people, "scanpaths"),
        handle_of(acuity, "acuity"), handle_of(options, "options"), &parameters, &fit,
        &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"parameters", "fit", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(parameters));
    SET_VECTOR_ELT(outputs, 1, wrap_table(fit));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_fit_run(SEXP trials, SEXP confusion, SEXP options) {
    wid_fit *fit = NULL;
    wid_error *error = NULL;
    wid_status status = wid_fit_run(handle_of(trials, "trials"),
        handle_of(confusion, "table"), handle_of(options, "options"), &fit, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"fit", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_fit(fit));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_fit_table(SEXP fit, SEXP name) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_fit_table(handle_of(fit, "fit"), string_of(name, "name"),
        &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_fit_model(SEXP fit, SEXP name, SEXP group) {
    wid_acuity *model = NULL;
    wid_error *error = NULL;
    wid_status status = wid_fit_model(handle_of(fit, "fit"), string_of(name, "name"),
        string_of(group, "group"), &model, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"model", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_acuity(model));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_confusion_learn(SEXP model, SEXP trials, SEXP options) {
    wid_table *confusion = NULL;
    wid_error *error = NULL;
    wid_status status = wid_confusion_learn(handle_of(model, "acuity"),
        handle_of(trials, "trials"), handle_of(options, "options"), &confusion, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"confusion", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(confusion));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_lexicon_statistics(SEXP lexicon, SEXP words, SEXP name, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_lexicon_statistics(handle_of(lexicon, "lexicon"),
        handle_of(words, "table"), string_of(name, "name"), handle_of(options, "options"),
        &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_lexicon_from_text(SEXP corpus) {
    wid_lexicon *lexicon = NULL;
    wid_error *error = NULL;
    wid_status status = wid_lexicon_from_text(handle_of(corpus, "text"), &lexicon, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"lexicon", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_lexicon(lexicon));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_lexicon_from_table(SEXP list, SEXP options) {
    wid_lexicon *lexicon = NULL;
    wid_error *error = NULL;
    wid_status status = wid_lexicon_from_table(handle_of(list, "table"),
        handle_of(options, "options"), &lexicon, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"lexicon", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_lexicon(lexicon));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_lexicon_from_arrays(SEXP words, SEXP frequencies, SEXP options) {
    wid_lexicon *lexicon = NULL;
    wid_error *error = NULL;
    wid_status status = wid_lexicon_from_arrays(strings_of(words), REAL_RO(frequencies),
        length_of(words, frequencies), handle_of(options, "options"), &lexicon, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"lexicon", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_lexicon(lexicon));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_lexicon_load(SEXP path, SEXP options) {
    wid_lexicon *lexicon = NULL;
    wid_error *error = NULL;
    wid_status status = wid_lexicon_load(string_of(path, "path"),
        handle_of(options, "options"), &lexicon, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"lexicon", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_lexicon(lexicon));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_lexicon_frequency(SEXP lexicon, SEXP word) {
    double frequency = 0;
    wid_error *error = NULL;
    wid_status status = wid_lexicon_frequency(handle_of(lexicon, "lexicon"),
        string_of(word, "word"), &frequency, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"frequency", ""}));
    SET_VECTOR_ELT(outputs, 0, Rf_ScalarReal((double)frequency));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_lexicon_table(SEXP lexicon, SEXP name) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_lexicon_table(handle_of(lexicon, "lexicon"),
        string_of(name, "name"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_scanpaths_table(SEXP paths, SEXP name, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_scanpaths_table(handle_of(paths, "scanpaths"),
        string_of(name, "name"), handle_of(options, "options"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_scanpaths_draw(SEXP paths, SEXP options) {
    written text = {0};
    wid_error *error = NULL;
    wid_status status = wid_scanpaths_draw(handle_of(paths, "scanpaths"), write_to, &text,
        handle_of(options, "options"), &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"text", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_written(text));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_train(SEXP corpus, SEXP options) {
    wid_ngram *model = NULL;
    wid_error *error = NULL;
    wid_status status = wid_ngram_train(handle_of(corpus, "text"),
        handle_of(options, "options"), &model, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"model", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_ngram(model));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_train_files(SEXP paths, SEXP options) {
    wid_ngram *model = NULL;
    wid_error *error = NULL;
    wid_status status = wid_ngram_train_files(strings_of(paths), length_of(paths, paths),
        handle_of(options, "options"), &model, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"model", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_ngram(model));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_from_lexicon(SEXP lexicon) {
    wid_ngram *model = NULL;
    wid_error *error = NULL;
    wid_status status = wid_ngram_from_lexicon(handle_of(lexicon, "lexicon"), &model,
        &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"model", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_ngram(model));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_extend(SEXP model, SEXP lexicon, SEXP options) {
    wid_ngram *extended = NULL;
    wid_error *error = NULL;
    wid_status status = wid_ngram_extend(handle_of(model, "ngram"),
        handle_of(lexicon, "lexicon"), handle_of(options, "options"), &extended, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"extended", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_ngram(extended));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_load(SEXP path, SEXP options) {
    wid_ngram *model = NULL;
    wid_error *error = NULL;
    wid_status status = wid_ngram_load(string_of(path, "path"),
        handle_of(options, "options"), &model, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"model", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_ngram(model));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_save(SEXP model, SEXP path, SEXP options) {
    wid_error *error = NULL;
    wid_status status = wid_ngram_save(handle_of(model, "ngram"), string_of(path, "path"),
        handle_of(options, "options"), &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){""}));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_table(SEXP model, SEXP name) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_ngram_table(handle_of(model, "ngram"), string_of(name, "name"),
        &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_score(SEXP model, SEXP text, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_ngram_score(handle_of(model, "ngram"), handle_of(text, "text"),
        handle_of(options, "options"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_predict(SEXP model, SEXP beginning) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_ngram_predict(handle_of(model, "ngram"),
        string_of(beginning, "beginning"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_ngram_generate(SEXP model, SEXP options) {
    wid_text *text = NULL;
    wid_error *error = NULL;
    wid_status status = wid_ngram_generate(handle_of(model, "ngram"),
        handle_of(options, "options"), &text, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"text", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_text(text));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_boxes_load(SEXP paths, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_boxes_load(strings_of(paths), length_of(paths, paths),
        handle_of(options, "options"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_text_from_boxes(SEXP boxes, SEXP options) {
    wid_text *text = NULL;
    wid_error *error = NULL;
    wid_status status = wid_text_from_boxes(handle_of(boxes, "table"),
        handle_of(options, "options"), &text, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"text", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_text(text));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_scanpaths_from_fixations(SEXP fixations, SEXP boxes, SEXP text, SEXP model,
        SEXP options) {
    wid_scanpaths *paths = NULL;
    wid_error *error = NULL;
    wid_status status = wid_scanpaths_from_fixations(handle_of(fixations, "table"),
        handle_of(boxes, "table"), handle_of(text, "text"), handle_of(model, "ngram"),
        handle_of(options, "options"), &paths, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"paths", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_scanpaths(paths));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_scanpaths_follow(SEXP paths, SEXP name, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_scanpaths_follow(handle_of(paths, "scanpaths"),
        string_of(name, "name"), handle_of(options, "options"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_replay(SEXP model, SEXP text, SEXP fixations, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_replay(handle_of(model, "ngram"), handle_of(text, "text"),
        handle_of(fixations, "table"), handle_of(options, "options"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_simulate_trials(SEXP model, SEXP lexicon, SEXP design, SEXP options) {
    wid_table *trials = NULL;
    wid_error *error = NULL;
    wid_status status = wid_simulate_trials(handle_of(model, "acuity"),
        handle_of(lexicon, "lexicon"), handle_of(design, "table"),
        handle_of(options, "options"), &trials, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"trials", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(trials));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_power_run(SEXP model, SEXP lexicon, SEXP design, SEXP options) {
    wid_power *power = NULL;
    wid_error *error = NULL;
    wid_status status = wid_power_run(handle_of(model, "acuity"),
        handle_of(lexicon, "lexicon"), handle_of(design, "table"),
        handle_of(options, "options"), &power, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"power", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_power(power));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_power_table(SEXP power, SEXP name) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_power_table(handle_of(power, "power"), string_of(name, "name"),
        &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_acuity_predict(SEXP model, SEXP lexicon, SEXP words, SEXP name,
        SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_acuity_predict(handle_of(model, "acuity"),
        handle_of(lexicon, "lexicon"), handle_of(words, "table"), string_of(name, "name"),
        handle_of(options, "options"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_acuity_compare(SEXP model, SEXP trials, SEXP name, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_acuity_compare(handle_of(model, "acuity"),
        handle_of(trials, "trials"), string_of(name, "name"), handle_of(options, "options"),
        &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_simulate_reading(SEXP model, SEXP acuity, SEXP text, SEXP options) {
    wid_scanpaths *paths = NULL;
    wid_error *error = NULL;
    wid_status status = wid_simulate_reading(handle_of(model, "ngram"),
        handle_of(acuity, "acuity"), handle_of(text, "text"), handle_of(options, "options"),
        &paths, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"paths", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_scanpaths(paths));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_study(SEXP corpus, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_study(handle_of(corpus, "text"), handle_of(options, "options"),
        &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_reading_power(SEXP model, SEXP acuity, SEXP stimuli, SEXP name,
        SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_reading_power(handle_of(model, "ngram"),
        handle_of(acuity, "acuity"), handle_of(stimuli, "text"), string_of(name, "name"),
        handle_of(options, "options"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_summarise_power(SEXP experiments, SEXP options) {
    wid_table *power = NULL;
    wid_error *error = NULL;
    wid_status status = wid_summarise_power(handle_of(experiments, "table"),
        handle_of(options, "options"), &power, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"power", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(power));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_sampling_run(SEXP model, SEXP lexicon, SEXP words, SEXP options) {
    wid_sampling *sampling = NULL;
    wid_error *error = NULL;
    wid_status status = wid_sampling_run(handle_of(model, "acuity"),
        handle_of(lexicon, "lexicon"), handle_of(words, "table"),
        handle_of(options, "options"), &sampling, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"sampling", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_sampling(sampling));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_sampling_table(SEXP sampling, SEXP name) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_sampling_table(handle_of(sampling, "sampling"),
        string_of(name, "name"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_sheet_load(SEXP paths, SEXP options) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_sheet_load(strings_of(paths), length_of(paths, paths),
        handle_of(options, "options"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_text_from_stimuli(SEXP table, SEXP options) {
    wid_text *text = NULL;
    wid_error *error = NULL;
    wid_status status = wid_text_from_stimuli(handle_of(table, "table"),
        handle_of(options, "options"), &text, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"text", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_text(text));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_text_with_predictions(SEXP text, SEXP model, SEXP predictions,
        SEXP options) {
    wid_text *result = NULL;
    wid_error *error = NULL;
    wid_status status = wid_text_with_predictions(handle_of(text, "text"),
        handle_of(model, "ngram"), handle_of(predictions, "table"),
        handle_of(options, "options"), &result, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"result", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_text(result));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_table_save(SEXP table, SEXP path, SEXP options) {
    wid_error *error = NULL;
    wid_status status = wid_table_save(handle_of(table, "table"), string_of(path, "path"),
        handle_of(options, "options"), &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){""}));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_text_load(SEXP paths, SEXP options) {
    wid_text *text = NULL;
    wid_error *error = NULL;
    wid_status status = wid_text_load(strings_of(paths), length_of(paths, paths),
        handle_of(options, "options"), &text, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"text", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_text(text));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_text_parse(SEXP bytes, SEXP options) {
    wid_text *text = NULL;
    wid_error *error = NULL;
    wid_status status = wid_text_parse(string_of(bytes, "bytes"),
        (int64_t)strlen(string_of(bytes, "bytes")), handle_of(options, "options"), &text,
        &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"text", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_text(text));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_text_from_strings(SEXP passages, SEXP options) {
    wid_text *text = NULL;
    wid_error *error = NULL;
    wid_status status = wid_text_from_strings(strings_of(passages),
        length_of(passages, passages), handle_of(options, "options"), &text, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"text", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_text(text));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_text_table(SEXP text, SEXP name) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_text_table(handle_of(text, "text"), string_of(name, "name"),
        &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_trials_new(SEXP tables, SEXP lexicons, SEXP items, SEXP options) {
    wid_trials *trials = NULL;
    wid_error *error = NULL;
    wid_status status = wid_trials_new(handles_of(tables, "table"),
        handles_of(lexicons, "lexicon"), length_of(tables, lexicons),
        handle_of(items, "table"), handle_of(options, "options"), &trials, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"trials", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_trials(trials));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static SEXP call_trials_table(SEXP trials, SEXP name) {
    wid_table *table = NULL;
    wid_error *error = NULL;
    wid_status status = wid_trials_table(handle_of(trials, "trials"),
        string_of(name, "name"), &table, &error);
    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"table", ""}));
    SET_VECTOR_ELT(outputs, 0, wrap_table(table));
    check(status, error);
    UNPROTECT(1);
    return outputs;
}

static const R_CallMethodDef entries[] = {
    OWN_ENTRIES,
    ENTRY(call_acuity_new, 1),
    ENTRY(call_acuity_from_rates, 2),
    ENTRY(call_acuity_with_confusion, 3),
    ENTRY(call_acuity_load, 1),
    ENTRY(call_acuity_save, 2),
    ENTRY(call_acuity_table, 2),
    ENTRY(call_likelihood, 4),
    ENTRY(call_calibrate, 3),
    ENTRY(call_fit_run, 3),
    ENTRY(call_fit_table, 2),
    ENTRY(call_fit_model, 3),
    ENTRY(call_confusion_learn, 3),
    ENTRY(call_lexicon_statistics, 4),
    ENTRY(call_lexicon_from_text, 1),
    ENTRY(call_lexicon_from_table, 2),
    ENTRY(call_lexicon_from_arrays, 3),
    ENTRY(call_lexicon_load, 2),
    ENTRY(call_lexicon_frequency, 2),
    ENTRY(call_lexicon_table, 2),
    ENTRY(call_scanpaths_table, 3),
    ENTRY(call_scanpaths_draw, 2),
    ENTRY(call_ngram_train, 2),
    ENTRY(call_ngram_train_files, 2),
    ENTRY(call_ngram_from_lexicon, 1),
    ENTRY(call_ngram_extend, 3),
    ENTRY(call_ngram_load, 2),
    ENTRY(call_ngram_save, 3),
    ENTRY(call_ngram_table, 2),
    ENTRY(call_ngram_score, 3),
    ENTRY(call_ngram_predict, 2),
    ENTRY(call_ngram_generate, 2),
    ENTRY(call_boxes_load, 2),
    ENTRY(call_text_from_boxes, 2),
    ENTRY(call_scanpaths_from_fixations, 5),
    ENTRY(call_scanpaths_follow, 3),
    ENTRY(call_replay, 4),
    ENTRY(call_simulate_trials, 4),
    ENTRY(call_power_run, 4),
    ENTRY(call_power_table, 2),
    ENTRY(call_acuity_predict, 5),
    ENTRY(call_acuity_compare, 4),
    ENTRY(call_simulate_reading, 4),
    ENTRY(call_study, 2),
    ENTRY(call_reading_power, 5),
    ENTRY(call_summarise_power, 2),
    ENTRY(call_sampling_run, 4),
    ENTRY(call_sampling_table, 2),
    ENTRY(call_sheet_load, 2),
    ENTRY(call_text_from_stimuli, 2),
    ENTRY(call_text_with_predictions, 4),
    ENTRY(call_table_save, 3),
    ENTRY(call_text_load, 2),
    ENTRY(call_text_parse, 2),
    ENTRY(call_text_from_strings, 2),
    ENTRY(call_text_table, 2),
    ENTRY(call_trials_new, 4),
    ENTRY(call_trials_table, 2),
    {NULL, NULL, 0}};

attribute_visible void R_init_wordident(DllInfo *library) {
    R_registerRoutines(library, NULL, entries, NULL, NULL);
    R_useDynamicSymbols(library, FALSE);
}
