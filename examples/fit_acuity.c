/* Fits acuity curves to viewing-position trials, and asks whether they are asymmetric.
 *
 *     fit_acuity TRIALS LEXICON */
#include <wordident/wordident.h>

#include <stdio.h>
#include <stdlib.h>

static wid_error *error;

static void check(wid_status status) {
    if (status == WID_OK)
        return;
    fprintf(stderr, "%s\n", wid_error_message(error));
    exit(1);
}

static wid_trials *load_trials(const char *trials_path, const char *lexicon_path) {
    wid_table *sheet = NULL;
    wid_lexicon *lexicon = NULL;
    wid_trials *trials = NULL;
    check(wid_sheet_load(&trials_path, 1, NULL, &sheet, &error));
    check(wid_lexicon_load(lexicon_path, NULL, &lexicon, &error));
    const wid_table *sheets[] = {sheet};
    const wid_lexicon *lexicons[] = {lexicon};
    check(wid_trials_new(sheets, lexicons, 1, NULL, NULL, &trials, &error));
    wid_table_free(sheet); /* the trials keep what they need */
    wid_lexicon_free(lexicon);
    return trials;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: fit_acuity TRIALS LEXICON\n");
        return 2;
    }
    wid_trials *trials = load_trials(argv[1], argv[2]);
    wid_fit *fit = NULL;
    wid_acuity *model = NULL;
    wid_table *tests = NULL, *parameters = NULL;
    check(wid_fit_run(trials, NULL, NULL, &fit, &error));
    check(wid_fit_table(fit, "tests", &tests, &error));
    check(wid_fit_model(fit, "gaussian-asymmetric", NULL, &model, &error));
    check(wid_acuity_table(model, "parameters", &parameters, &error));

    for (int64_t i = 0; i < wid_table_note_count(tests); i++)
        printf("note: %s\n", wid_table_note(tests, i));
    for (int64_t row = 0; row < wid_table_row_count(parameters); row++)
        printf("%-20s %6.3f\n", wid_table_text(parameters, "parameter", row),
               wid_table_number(parameters, "estimate", row));
    printf("robust test of asymmetry: p = %.3g\n", wid_table_number(tests, "p", 0));

    wid_table_free(parameters);
    wid_table_free(tests);
    wid_acuity_free(model);
    wid_fit_free(fit);
    wid_trials_free(trials);
    return 0;
}
