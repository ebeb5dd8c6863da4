/* Stimuli, fixations, word boxes and predictions. The first byte chooses options; the rest is up to
 * four tables in that order, parted by form feeds. An empty one stands for a usual one, or none. */
#include <wordident/wordident.h>

#include <stddef.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { STIMULI, FIXATIONS, BOXES, PREDICTIONS, TABLES };

static const char *const USUAL[TABLES] = {
    "item,condition,text\n1,a,\"The [cat] sat, well-fed.\"\n1,b,The [old dog] sat\n2,a,A cat\n",
    "subject,item,condition,position,x,y,duration,blink\n1,1,a,1,15,5,200,-\n1,1,a,9,95,5,180,"
    "after\n"
    "1,1,a,5,55,5,90,before\n2,1,b,2,25,5,210,-\n2,1,b,12,125,5,250,-\n",
    "", ""};

static wid_table *take_table(const char **rest, const char *end, const char *usual) {
    const char *start = *rest, *stop = memchr(start, '\f', (size_t)(end - start));
    int64_t size = (stop ? stop : end) - start;
    *rest = stop ? stop + 1 : end;
    wid_table *table = NULL;
    wid_sheet_parse(size ? start : usual, size ? size : (int64_t)strlen(usual), NULL, &table, NULL);
    return table;
}

static wid_options *choose_options(unsigned bits) {
    static const char *const SETTINGS[][4] = {{"keep_invalid", "1"},
                                              {"first_position", "1"},
                                              {"origin", "0", "letter_width", "10"},
                                              {"right_to_left", "1", "box_space", "split"},
                                              {"exclude_edges", "1", "exclude_punctuated", "1"},
                                              {"positions", "read"},
                                              {"alpha", "0.7", "target_marks", "**"},
                                              {"column_names", "dataviewer"}};
    wid_options *options = NULL;
    wid_options_new(&options, NULL);
    wid_options_set(options, "threads", "1", NULL);
    wid_options_set(options, "allow_unknown", "1", NULL);
    for (unsigned i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++)
        for (int at = 0; (bits >> i & 1) && at < 4 && SETTINGS[i][at]; at += 2)
            wid_options_set(options, SETTINGS[i][at], SETTINGS[i][at + 1], NULL);
    return options;
}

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
    static const char *const NAMES[] = {"summary",    "fixations", "words",     "landing",
                                        "launch",     "saccades",  "breakdown", "targets",
                                        "conditions", "contrasts"};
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
    if (size == 0)
        return 0;
    wid_options *options = choose_options(data[0]);
    const char *rest = (const char *)data + 1;
    wid_table *tables[TABLES];
    for (int i = 0; i < TABLES; i++)
        tables[i] = take_table(&rest, (const char *)data + size, USUAL[i]);

    wid_ngram *model = small_model();
    wid_text *plain = NULL, *predicted = NULL;
    wid_text_from_stimuli(tables[STIMULI], options, &plain, NULL);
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
