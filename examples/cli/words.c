/* The verbs that take a lexicon and some of its words, or other strings. */
#include "words.h"

#include <string.h>

wid_lexicon *required_lexicon(command *self) {
    if (!given(self, "lexicon"))
        fail(EXIT_BAD_USAGE, "%s needs --lexicon FILE", self->verb->name);
    return load_lexicon(self, NULL, given(self, "lexicon"));
}

wid_table *chosen_words(command *self) {
    const char *list = given(self, "list");
    if (list && self->operand_count > 0)
        fail(EXIT_BAD_USAGE, "%s takes words or --list FILE, not both", self->verb->name);
    if (list)
        return load_sheet(self, NULL, &list, 1);
    if (self->operand_count == 0)
        return NULL;
    for (int i = 0; i < self->operand_count && !given(self, "split_at_spaces"); i++)
        if (strpbrk(self->operands[i], "./\\"))
            fail(EXIT_BAD_USAGE, "`%s` is no word; a file of words goes after --list",
                 self->operands[i]);
    wid_table *words = NULL;
    check(self, wid_table_new(self->operand_count, &words, &self->error));
    check(self, wid_table_add_text(words, "word", self->operands, &self->error));
    return words;
}

static void run_lexical(command *self) {
    wid_table *words = chosen_words(self), *table = NULL;
    wid_lexicon *lexicon = required_lexicon(self);
    check(self,
          wid_lexicon_statistics(lexicon, words, self->table, self->options, &table, &self->error));
    write_result(self, table);
    wid_table_free(words);
    wid_lexicon_free(lexicon);
}

const verb lexical_verb = {
    .name = "lexical",
    .summary = "give strings their frequency, neighbours, OLD20 and ambiguity",
    .operands = "[WORD...]",
    .details = "Describes the given strings, words or not, or else every word of the lexicon.",
    .example = "table blick --lexicon frequencies.csv",
    .calls = "wid_lexicon_statistics" LEXICON_CALLS,
    .options = (const verb_option[]){LEXICON_OPTION, LIST_OPTION, {0}},
    .run = run_lexical,
};

static wid_acuity *plain_acuity(command *self) {
    wid_acuity *model = NULL;
    if (!given(self, "acuity")) {
        check(self, wid_acuity_new(self->options, &model, &self->error));
        return model;
    }
    skip_call(self, "wid_acuity_new", ACUITY_IS_WHOLE);
    check(self, wid_acuity_load(input_path(self, given(self, "acuity")), &model, &self->error));
    return model;
}

wid_table *optional_sheet(command *self, const char *option) {
    const char *path = given(self, option);
    return path ? load_sheet(self, option, &path, 1) : NULL;
}

wid_acuity *chosen_acuity(command *self) {
    wid_acuity *plain = plain_acuity(self), *model = NULL;
    wid_table *confusion = optional_sheet(self, "confusion");
    if (!confusion)
        return plain;
    check(self, wid_acuity_with_confusion(plain, confusion, self->options, &model, &self->error));
    wid_table_free(confusion);
    wid_acuity_free(plain);
    return model;
}

static void run_sample(command *self) {
    wid_acuity *model = chosen_acuity(self);
    wid_table *words = chosen_words(self), *table = NULL;
    wid_lexicon *lexicon = required_lexicon(self);
    wid_sampling *sampling = NULL;
    check(self, wid_sampling_run(model, lexicon, words, self->options, &sampling, &self->error));
    check(self, wid_sampling_table(sampling, self->table, &table, &self->error));
    write_result(self, table);
    wid_sampling_free(sampling);
    wid_table_free(words);
    wid_lexicon_free(lexicon);
    wid_acuity_free(model);
}

const verb sample_verb = {
    .name = "sample",
    .summary = "simulate the Bayesian Reader's accuracy or times on words",
    .operands = "[WORD...]",
    .details = "Shows the given words, or else every word of the lexicon, at each fixation: for a "
               "fixed exposure or, with --threshold, until the reader is that sure. Times are "
               "in the unit of the acuity model's exposure.",
    .example = "table chair --lexicon frequencies.csv --threshold 0.95",
    .calls = "wid_sampling_run wid_sampling_table wid_acuity_new" LEXICON_CALLS,
    .options = (const verb_option[]){LEXICON_OPTION, LIST_OPTION, ACUITY_OPTION, {0}},
    .run = run_sample,
};
