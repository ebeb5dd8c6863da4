#include "timed/language.h"

#include "base/string_set.h"

#include <stdio.h>
#include <string.h>

static void invent_spelling(random_stream *random, size_t length, char *spelling) {
    for (size_t i = 0; i < length; i++)
        spelling[i] = (char)('a' + random_below(random, 6));
    spelling[length] = '\0';
}

void language_invent(language *made, int seed) {
    random_stream random = random_open(seed, RANDOM_GENERATION, 0, 0);
    const char *words[LANGUAGE_WORDS];
    for (size_t i = 0; i < LANGUAGE_WORDS; i++) {
        size_t longest = MIN(3 + i / 8, LONGEST_INVENTED);
        invent_spelling(&random, 1 + random_below(&random, longest), made->spellings[i]);
        words[i] = made->spellings[i];
        made->frequencies[i] = pow((double)i + 1, -1.5);
    }
    wid_lexicon *lexicon = NULL;
    ASSERT_OK(
        wid_lexicon_from_arrays(words, made->frequencies, LANGUAGE_WORDS, NULL, &lexicon, ERR));
    ASSERT_OK(wid_ngram_from_lexicon(lexicon, &made->model, ERR));
    wid_lexicon_free(lexicon);
}

typedef struct {
    random_stream random;
    buffer stimuli, predictions;
} writer;

static void write_item(const language *from, int item, writer *to) {
    enum { TARGET = 4, LINE = 9 };
    static const char *const MARKS[] = {",", ".", "", "", "", "", "", "", "", ""};
    char preview[LONGEST_INVENTED + 1] = "";
    ASSERT_OK(buffer_format(&to->stimuli, ERR, "%d,\"", item));
    for (int index = 0, count = 14 + (int)random_below(&to->random, 10); index < count; index++) {
        size_t rank = (size_t)pow(LANGUAGE_WORDS, random_uniform(&to->random)) - 1;
        const char *word = random_below(&to->random, 30) ? from->spellings[rank] : "fezab";
        const char *before = index == 0 ? "" : index % LINE ? " " : "\\n";
        ASSERT_OK(buffer_format(&to->stimuli, ERR, index == TARGET ? "%s[%s]%s" : "%s%s%s", before,
                                word, MARKS[random_below(&to->random, COUNT_OF(MARKS))]));
        if (index == TARGET && item % 2)
            invent_spelling(&to->random, strlen(word), preview);
        if (index % 3)
            ASSERT_OK(buffer_format(&to->predictions, ERR, "%d,%d,%s,%.6f\n", item, index, word,
                                    0.9 * pow(random_uniform(&to->random), 4) + 1e-5));
    }
    ASSERT_OK(buffer_format(&to->stimuli, ERR, "\",%s\n", preview));
}

wid_text *language_stimuli(const language *from, int count, int seed) {
    writer to = {.random = random_open(seed, RANDOM_GENERATION, 1, 0)};
    ASSERT_OK(buffer_format(&to.stimuli, ERR, "item,text,preview\n"));
    ASSERT_OK(buffer_format(&to.predictions, ERR, "item,word_index,candidate,probability\n"));
    for (int item = 1; item <= count; item++)
        write_item(from, item, &to);
    wid_text *plain = stimuli_text(to.stimuli.items), *text = NULL;
    wid_table *predictions = csv(to.predictions.items);
    ASSERT_OK(wid_text_with_predictions(plain, from->model, predictions, NULL, &text, ERR));
    wid_table_free(predictions);
    wid_text_free(plain);
    memory_free(to.stimuli.items);
    memory_free(to.predictions.items);
    return text;
}

wid_scanpaths *simulate_timed(const wid_ngram *model, const wid_text *text, const char *settings) {
    wid_options *options = test_options(settings);
    wid_scanpaths *paths = NULL;
    ASSERT_OK(wid_options_set(options, "reader", "timed", ERR));
    ASSERT_OK(wid_options_set(options, "allow_unknown_targets", "yes", ERR));
    ASSERT_OK(wid_simulate_reading(model, NULL, text, options, &paths, ERR));
    return paths;
}
