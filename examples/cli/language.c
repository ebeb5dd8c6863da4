/* The verbs that make and query language models. */
#include "reading.h"

#include <stddef.h>

static void run_train(command *self) {
    tune_heap_for_size();
    wid_ngram *model = train_model(self, NULL, self->operands, self->operand_count);
    show_model_notes(self, model);
    if (self->output) {
        begin_saving();
        check(self, wid_ngram_save(model, self->output, self->options, &self->error));
    } else {
        check(self,
              wid_ngram_write(model, write_standard_output, NULL, self->options, &self->error));
    }
    wid_ngram_free(model);
}

const verb train_verb = {
    .name = "train",
    .summary = "estimate an n-gram language model from a corpus",
    .operands = "CORPUS...",
    .details = "Writes an interpolated modified Kneser-Ney model in ARPA format.",
    .example = "novels/*.txt --order 3 -o novels.arpa",
    .calls = "wid_ngram_train_files wid_ngram_save",
    .run = run_train,
};

static void run_score(command *self) {
    tune_heap_for_speed();
    wid_ngram *model = load_model(self);
    wid_text *text = add_predictions(self, load_stimuli_or_text(self, NULL), model);
    wid_table *table = NULL;
    check(self, wid_ngram_score(model, text, self->options, &table, &self->error));
    write_result(self, table);
    wid_text_free(text);
    wid_ngram_free(model);
}

const verb score_verb = {
    .name = "score",
    .summary = "give each word of a text its surprisal",
    .operands = "TEXT",
    .details = "TEXT is prose, or a table with a sentence in each row. Writes a row for each word, "
               "with its surprisal in bits.",
    .example = "sentences.txt --lines --model novels.arpa",
    .calls = "wid_ngram_score" READING_CALLS,
    .options = (const verb_option[]){TEXT_OPTIONS, {0}},
    .takes_model = true,
    .run = run_score,
};

static void run_next(command *self) {
    wid_ngram *model = load_model(self);
    wid_table *table = NULL;
    const char *beginning = self->operand_count > 0 ? self->operands[0] : "";
    check(self, wid_ngram_predict(model, beginning, &table, &self->error));
    write_result(self, table);
    wid_ngram_free(model);
}

const verb next_verb = {
    .name = "next",
    .summary = "list the words that may come next, the likeliest first",
    .operands = "[BEGINNING]",
    .details = "BEGINNING is the start of a passage, in quotes. Writes a row for each word of the "
               "model, with its probability of coming next.",
    .example = "'once upon a' --model novels.arpa",
    .calls = "wid_ngram_predict" OUTPUT_CALL,
    .main_input = "corpus",
    .takes_model = true,
    .run = run_next,
};

static void run_generate(command *self) {
    wid_ngram *model = load_model(self);
    wid_text *text = NULL;
    wid_passage *passage = NULL;
    check(self, wid_ngram_generate(model, self->options, &text, &self->error));
    check(self, wid_text_passage(text, 0, &passage, &self->error));
    for (int64_t i = 0, count = wid_passage_word_count(passage); i < count; i++) {
        write_text(wid_passage_word(passage, i));
        write_text(i + 1 < count ? " " : "\n");
    }
    wid_passage_free(passage);
    wid_text_free(text);
    wid_ngram_free(model);
}

const verb generate_verb = {
    .name = "generate",
    .summary = "draw random text from a language model",
    .details = "Writes one passage, on one line. The same seed gives the same text.",
    .example = "--model novels.arpa --words 50 --seed 7",
    .calls = "wid_ngram_generate",
    .main_input = "corpus",
    .takes_model = true,
    .run = run_generate,
};
