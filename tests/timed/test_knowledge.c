/* What the reader knows, against a literal sum over the lexicon. */
#include "reference/timed.h"
#include "text/preview.h"
#include "timed/language.h"
#include "timed/steps.h"

#include <stdio.h>

enum { MOST_WORDS = 24, TARGET = 4 };

typedef struct {
    language invented;
    literal_reader literal;
    wid_timed *reader;
    wid_passage *passage, *preview;
    literal_word words[MOST_WORDS];
} world;

static void make_reader(world *in, random_stream *random) {
    literal_reader *literal = &in->literal;
    *literal = (literal_reader){.alphabet = 6, .window_left = 80, .window_right = 80};
    double *reals[] = {&literal->gain, &literal->crowding, &literal->span, &literal->context,
                       &literal->novelty};
    for (size_t i = 0; i < COUNT_OF(reals); i++)
        *reals[i] = (double)(1 + random_below(random, 15)) / (reals[i] == &literal->span ? 8 : 16);
    if (random_below(random, 2)) {
        literal->window_left = (int)random_below(random, 6);
        literal->window_right = (int)random_below(random, 12);
        literal->scotoma = (int)random_below(random, 5);
    }
    char settings[256];
    snprintf(settings, sizeof settings,
             "gain=%g crowding=%g set=span=%g set=context=%g set=novelty=%g window_left=%d "
             "window_right=%d scotoma=%d",
             literal->gain, literal->crowding, literal->span, literal->context, literal->novelty,
             literal->window_left, literal->window_right, literal->scotoma);
    ASSERT_OK(wid_timed_new(in->invented.model, NULL, NULL, NULL, test_options(settings),
                            &in->reader, ERR));
}

/* The text's predictions are for the true word alone. */
static void describe_words(world *in) {
    const wid_lexicon *lexicon = wid_ngram_lexicon(in->invented.model);
    const wid_text *text = in->passage->text;
    for (size_t i = 0; i < in->passage->word_count; i++) {
        literal_word *word = &in->words[i];
        *word = (literal_word){.spelling = wid_passage_word(in->passage, (int64_t)i),
                               .first = passage_places(in->passage)[i].word.start};
        word->frequency =
            MAX(lexicon_frequency(lexicon, slice_of(word->spelling)), lexicon->least_frequency) /
            lexicon->total_frequency;
        const size_t *rows = text->prediction_starts + in->passage->first_token + i;
        word->predictability =
            rows[0] < rows[1] ? text->predictions[rows[0]].probability : word->frequency;
    }
    if (in->preview)
        in->words[TARGET].preview = in->words[TARGET].previewed = wid_passage_word(in->preview, 0);
}

static void assert_same_knowledge(const world *in) {
    const wid_lexicon *lexicon = wid_ngram_lexicon(in->invented.model);
    const knowledge *known = &in->reader->reader.known;
    for (int32_t i = 0; i < (int32_t)in->passage->word_count; i++) {
        literal_odds literal = literal_weigh(in->literal, lexicon, &in->words[i]);
        ck_assert_double_eq_tol(known->words.items[i].doubt.value, log1p(log1p(literal.odds)),
                                1e-9);
        identification found = knowledge_identify(known, i, lexicon);
        ck_assert_double_eq_tol(found.confidence, fmax(literal.best_odds, 1) / (1 + literal.odds),
                                1e-9);
        if (found.word != NOT_FOUND)
            ck_assert_double_eq_tol(
                knowledge_odds_of(known, i, lexicon, found.word) / literal.best_odds, 1, 1e-9);
    }
}

static void look(world *in, int eye, double duration) {
    const word_place *places = passage_places(in->passage);
    size_t fixated = 0;
    while (fixated + 1 < in->passage->word_count && places[fixated].with_punctuation.end <= eye)
        fixated++;
    if (fixated >= TARGET)
        in->words[TARGET].preview = NULL;
    for (size_t i = 0; i < in->passage->word_count; i++)
        if (places[i].line == places[fixated].line)
            literal_look(in->literal, eye, duration, &in->words[i]);
    ASSERT_OK(wid_timed_look(in->reader, eye, duration, ERR));
}

REPEATED_TEST(doubts_equal_a_literal_sum_over_the_lexicon, 150) {
    static world in;
    random_stream random = random_open(_i, RANDOM_TRIALS, 0, 0);
    language_invent(&in.invented, _i);
    make_reader(&in, &random);
    wid_text *text = language_stimuli(&in.invented, 2, _i);
    ASSERT_OK(wid_text_passage(text, _i % 2, &in.passage, ERR));
    in.preview = NULL;
    ASSERT_OK(passage_preview(in.passage, TARGET, 1, &in.preview, ERR));
    ASSERT_OK(wid_timed_begin(in.reader, in.passage, ERR));
    if (in.preview)
        ASSERT_OK(wid_timed_preview(in.reader, TARGET, in.preview, ERR));
    describe_words(&in);
    for (int eye = -3, step = 0; step < 16; step++) {
        assert_same_knowledge(&in);
        look(&in, eye, 1200 * pow(random_uniform(&random), 2));
        eye += random_below(&random, 4) ? 1 + (int)random_below(&random, 10) : -2;
    }
    wid_passage_free(in.preview);
    wid_passage_free(in.passage);
    wid_text_free(text);
    wid_timed_free(in.reader);
    wid_ngram_free(in.invented.model);
}
END_TEST

REPEATED_TEST(a_model_of_any_order_gives_the_context, 5) {
    wid_text *corpus = grammar_text(600, 1, "lines=1");
    wid_options *options = test_options("set=context=1");
    wid_ngram *model = NULL;
    wid_table *scores = NULL;
    wid_timed *reader = NULL;
    wid_passage *passage = NULL;
    ASSERT_OK(wid_options_set_integer(options, "order", _i + 1, ERR));
    ASSERT_OK(wid_ngram_train(corpus, options, &model, ERR));
    ASSERT_OK(wid_ngram_score(model, corpus, NULL, &scores, ERR));
    ASSERT_OK(wid_timed_new(model, NULL, NULL, NULL, options, &reader, ERR));
    ASSERT_OK(wid_text_passage(corpus, 0, &passage, ERR));
    ASSERT_OK(wid_timed_begin(reader, passage, ERR));
    const wid_lexicon *lexicon = wid_ngram_lexicon(model);
    for (int64_t i = 0; i < wid_passage_word_count(passage); i++) {
        double alone = lexicon_frequency(lexicon, slice_of(wid_passage_word(passage, i)));
        double expected =
            _i ? exp2(-wid_table_number(scores, "surprisal", i)) : alone / lexicon->total_frequency;
        ck_assert_double_eq_tol(reader->reader.known.words.items[i].prior, expected, 1e-9);
    }
    wid_passage_free(passage);
    wid_timed_free(reader);
    wid_table_free(scores);
    wid_ngram_free(model);
    wid_text_free(corpus);
}
END_TEST
