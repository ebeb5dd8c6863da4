/* Stimuli, fixations, word boxes and predictions. The first byte chooses options; the rest is up to
 * four tables in that order, parted by form feeds. An empty one stands for a usual one, or none. */
#include "fuzz.h"

enum { STIMULI, FIXATIONS, BOXES, PREDICTIONS, TABLES };

static const char *const USUAL[TABLES] = {
    "item,condition,text\n1,a,\"The [cat] sat, well-fed.\"\n1,b,The [old dog] sat\n2,a,A cat\n",
    "subject,item,condition,position,x,y,duration,blink\n1,1,a,1,15,5,200,-\n1,1,a,9,95,5,180,"
    "after\n"
    "1,1,a,5,55,5,90,before\n2,1,b,2,25,5,210,-\n2,1,b,12,125,5,250,-\n",
    "", ""};

static wid_ngram *small_model(void) {
    const char *words = "the cat sat the old dog sat a cat fed the well a dog cut";
    wid_text *corpus = NULL;
    wid_ngram *model = NULL;
    wid_text_from_strings(&words, 1, NULL, &corpus, NULL);
    wid_ngram_train(corpus, NULL, &model, NULL);
    wid_text_free(corpus);
    return model;
}

static int32_t discard(void *user, const char *bytes, int64_t size) {
    (void)user, (void)bytes, (void)size;
    return 0;
}

static void use_and_free(wid_scanpaths *paths, const wid_options *options) {
    static const char *const NAMES[] = {
        "summary", "fixations",  "words",     "landing", "launch", "saccades", "breakdown",
        "targets", "conditions", "contrasts", "regions", "areas",  "layout",   "cleaning"};
    for (size_t i = 0; paths && i < sizeof NAMES / sizeof *NAMES; i++) {
        wid_table *table = NULL, *followed = NULL;
        wid_scanpaths_table(paths, NAMES[i], options, &table, NULL);
        wid_scanpaths_follow(paths, NAMES[i], options, &followed, NULL);
        wid_table_free(table);
        wid_table_free(followed);
    }
    wid_scanpaths_draw(paths, discard, NULL, options, NULL);
    wid_scanpaths_free(paths);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const settings[] = {
        "keep_invalid=1",
        "first_position=1",
        "origin=0 letter_width=10 line_top=0 line_bottom=9",
        "right_to_left=1 box_space=split",
        "exclude_edges=1 exclude_punctuated=1 merge_shorter_than=99 shortest_fixation=50 eye=left",
        "positions=read",
        "alpha=0.7 target_marks=**",
        "column_names=dataviewer"};
    slice input = {(const char *)data, size};
    wid_options *options = take_options(&input, settings, COUNT_OF(settings));
    set_options(options, "allow_unknown=1 memory=4");
    wid_table *tables[TABLES];
    for (int i = 0; i < TABLES; i++)
        tables[i] = take_table(&input, USUAL[i]);

    wid_ngram *model = small_model();
    wid_text *plain = NULL, *predicted = NULL;
    wid_text_from_stimuli(tables[STIMULI], options, &plain, NULL);
    if (!plain)
        wid_text_from_boxes(tables[BOXES], options, &plain, NULL);
    wid_text_with_predictions(plain, model, tables[PREDICTIONS], options, &predicted, NULL);
    const wid_text *text = predicted ? predicted : plain;
    wid_scanpaths *people = NULL, *simulated = NULL;
    wid_scanpaths_from_fixations(tables[FIXATIONS], tables[BOXES], text, model, options, &people,
                                 NULL);
    use_and_free(people, options);
    wid_simulate_reading(model, NULL, text, options, &simulated, NULL);
    use_and_free(simulated, options);

    wid_text_free(predicted);
    wid_text_free(plain);
    wid_ngram_free(model);
    for (int i = 0; i < TABLES; i++)
        wid_table_free(tables[i]);
    wid_options_free(options);
    return 0;
}
