#include "prose.h"

#include "chips/chips.h"
#include "chips/index.h"

#include <math.h>
#include <string.h>

enum { TYPES = 1500, CORPUS_WORDS = 20000 };

static void write_word(buffer *text, uint64_t type, int letters) {
    int length = 1 + (int)(scramble(type) % (2 + (uint64_t)log2((double)type + 1)));
    length += type >= TYPES ? 5 : 0;
    for (int i = 0; i < length; i++) {
        int number = (int)(scramble(type * 64 + (uint64_t)i + 1) % (uint64_t)letters);
        ASSERT_OK(letters <= 26 ? buffer_format(text, ERR, "%c", 'a' + number)
                                : buffer_format(text, ERR, "\xE5%c%c", 0x80 + number / 64,
                                                0x80 + number % 64));
    }
    ASSERT_OK(buffer_format(text, ERR, " "));
}

buffer prose_write(prose_recipe recipe) {
    random_stream random = random_open(recipe.seed, RANDOM_GENERATION, 0, 0);
    buffer text = {0};
    uint64_t type = 0;
    for (int i = 1; i <= recipe.word_count; i++) {
        uint64_t rank = (uint64_t)pow(TYPES, random_uniform(&random)) - 1;
        type = random_below(&random, 2) ? rank : scramble(type * 4 + rank % 3) % 60;
        bool is_unknown = recipe.unknown_every && i % recipe.unknown_every == 0;
        write_word(&text, is_unknown ? TYPES + random_below(&random, 100000) : type,
                   recipe.letters);
    }
    return text;
}

wid_ngram *prose_model(int order, int letters) {
    buffer bytes = prose_write((prose_recipe){1, CORPUS_WORDS, letters, 0});
    wid_text *corpus = NULL;
    wid_ngram *model = NULL;
    wid_options *options = test_options("");
    ASSERT_OK(wid_options_set_integer(options, "order", order, ERR));
    ASSERT_OK(wid_text_parse(bytes.items, (int64_t)bytes.count, NULL, &corpus, ERR));
    ASSERT_OK(wid_ngram_train(corpus, options, &model, ERR));
    wid_text_free(corpus);
    memory_free(bytes.items);
    return model;
}

wid_passage *prose_passage(prose_recipe recipe) {
    buffer bytes = prose_write(recipe);
    wid_passage *passage = NULL;
    ASSERT_OK(wid_passage_new(bytes.items, NULL, &passage, ERR));
    memory_free(bytes.items);
    return passage;
}

wid_status prose_read(wid_chips *reader, uint64_t *digest, wid_error **error) {
    random_stream random = random_open(1, RANDOM_MOTOR, 0, 0);
    *digest = 0;
    for (int64_t eye = 0; !wid_chips_finished(reader);) {
        int64_t target = 0;
        double bits = 0;
        uint64_t pattern = 0;
        TRY(wid_chips_fixate(reader, eye, error));
        TRY(wid_chips_plan(reader, &target, error));
        TRY(wid_chips_entropy(reader, &bits, error));
        memcpy(&pattern, &bits, sizeof bits);
        *digest = scramble(*digest + pattern) + (uint64_t)(1000 * target + wid_chips_focus(reader));
        eye = motor_land(chips_motor(reader), eye, target, &random);
    }
    return WID_OK;
}
