/* The language model that several verbs take. */
#include "framework.h"

#include <stdlib.h>

const verb_option model_options[] = {
    {"model", "FILE", "an n-gram model in ARPA format"},
    {"corpus", "FILE", "a text to train a model on (repeatable)"},
    {"lexicon", "FILE", "a frequency list, as a model without context"},
    {"extend", "FILE", "a frequency list whose new words join the model's vocabulary"},
    ENCODING_OPTION("corpus"),
    ENCODING_OPTION("extend"),
    {0},
};

static void refuse_repeats(const command *self, const char *name) {
    int count = 0;
    free((void *)given_all(self, name, &count));
    if (count > 1)
        fail(EXIT_BAD_USAGE, "the option `--%s` is given twice, but takes one file", name);
}

static void check_model_options(command *self) {
    refuse_repeats(self, "model");
    refuse_repeats(self, "lexicon");
    refuse_repeats(self, "extend");
    int sources = !!given(self, "model") + !!given(self, "corpus") + !!given(self, "lexicon");
    if (sources != 1)
        fail(EXIT_BAD_USAGE, "%s %s one of --model FILE, --corpus FILE and --lexicon FILE",
             self->verb->name, sources == 0 ? "needs" : "takes only");
    if (!given(self, "corpus"))
        skip_call(self, "wid_ngram_train", "it goes with --corpus");
    if (!given(self, "model"))
        skip_call(self, "wid_ngram_load", "it goes with --model");
}

static wid_ngram *train_on_corpus(command *self) {
    int count = 0;
    const char **paths = given_all(self, "corpus", &count);
    wid_ngram *model = train_model(self, "corpus", paths, count);
    free((void *)paths);
    return model;
}

/* A saved model has its own word rules, which a list that extends it must follow too. */
static void adopt_word_rules(command *self, const wid_ngram *model) {
    static const char *const RULES[][2] = {{"keep_case", "--keep-case"},
                                           {"split_at_spaces", "--split-at-spaces"},
                                           {"turkish", "--turkish"}};
    wid_table *summary = NULL;
    check(self, wid_lexicon_table(wid_ngram_lexicon(model), "summary", &summary, &self->error));
    for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++) {
        bool is_set = wid_table_number(summary, RULES[i][0], 0) == 1;
        if (given(self, RULES[i][0]) && !is_set)
            fail(EXIT_BAD_USAGE, "%s was made without %s, and a text is read by its model's rules",
                 given(self, "model"), RULES[i][1]);
        check(self, wid_options_set_integer(self->options, RULES[i][0], is_set, &self->error));
    }
    wid_table_free(summary);
}

static wid_ngram *load_unextended(command *self) {
    if (given(self, "corpus"))
        return train_on_corpus(self);
    wid_ngram *model = NULL;
    if (given(self, "model")) {
        const char *path = input_path(self, given(self, "model"));
        check(self, wid_ngram_load(path, self->options, &model, &self->error));
        adopt_word_rules(self, model);
        return model;
    }
    wid_lexicon *lexicon = load_lexicon(self, NULL, given(self, "lexicon"));
    check(self, wid_ngram_from_lexicon(lexicon, &model, &self->error));
    wid_lexicon_free(lexicon);
    return model;
}

static wid_ngram *extend(command *self, wid_ngram *model, const char *path) {
    wid_lexicon *lexicon = load_lexicon(self, "extend", path);
    wid_ngram *extended = NULL;
    check(self, wid_ngram_extend(model, lexicon, self->options, &extended, &self->error));
    wid_lexicon_free(lexicon);
    wid_ngram_free(model);
    return extended;
}

void show_model_notes(command *self, const wid_ngram *model) {
    wid_table *summary = NULL;
    check(self, wid_ngram_table(model, "summary", &summary, &self->error));
    show_notes(summary);
    wid_table_free(summary);
}

wid_ngram *load_model(command *self) {
    check_model_options(self);
    wid_ngram *model = load_unextended(self);
    if (given(self, "extend"))
        model = extend(self, model, given(self, "extend"));
    show_model_notes(self, model);
    return model;
}
