#include "world.h"

#include "base/string_set.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { BASE = TOKENS + 1, UNKNOWN = MOST_KNOWN, START = MOST_KNOWN + 1 };

int world_draw(world *from, int count) {
    return (int)random_below(&from->random, (uint64_t)count);
}

/* Multiples of 1/8 are exact in a float, and make exact ties common. */
static double draw_log(world *from, int orders_of_magnitude) {
    return -(1 + world_draw(from, 8 * orders_of_magnitude)) / 8.0;
}

static void draw_spellings(world *made) {
    int letters = 2 + world_draw(made, 2);
    int longest = 3 + world_draw(made, 3);
    for (int word = 0; word < made->known + UNKNOWN_WORDS;) {
        char *spelling = made->spellings[word];
        int length = 1 + world_draw(made, longest);
        for (int i = 0; i < length; i++)
            spelling[i] = (char)('a' + world_draw(made, letters + (word >= made->known)));
        spelling[length] = '\0';
        bool is_new = true;
        for (int other = 0; other < word; other++)
            is_new &= strcmp(spelling, made->spellings[other]) != 0;
        word += is_new;
    }
}

static void draw_successors(world *made, int history, int order, int orders_of_magnitude) {
    int sparseness = 1 + world_draw(made, 4);
    for (int token = 0; token < TOKENS; token++) {
        bool exists = token < made->known || token == UNKNOWN || (token == START && order == 1);
        if (!exists || (order > 1 && world_draw(made, sparseness) > 0))
            continue;
        int gram = history * BASE + token + 1;
        made->grams[gram].listed = true;
        made->grams[gram].log_probability = draw_log(made, orders_of_magnitude);
        if (order >= MIN(made->order, LONGEST_GRAM))
            continue;
        made->grams[gram].log_backoff = world_draw(made, 4) ? draw_log(made, 2) + 0.5 : 0;
        draw_successors(made, gram, order + 1, orders_of_magnitude);
    }
}

void world_make(world *made, int seed, int order, int orders_of_magnitude) {
    memset(made, 0, sizeof *made);
    made->random = random_open(seed, RANDOM_GENERATION, 0, 0);
    made->order = order;
    made->known = 3 + world_draw(made, MOST_KNOWN - 2);
    draw_spellings(made);
    draw_successors(made, 0, 1, orders_of_magnitude);
}

static void write_tokens(const world *from, int gram, buffer *arpa) {
    if (gram >= BASE)
        write_tokens(from, gram / BASE, arpa);
    int token = gram % BASE - 1;
    ASSERT_OK(buffer_format(arpa, ERR, gram >= BASE ? " %s" : "\t%s",
                            token == UNKNOWN ? "<unk>"
                            : token == START ? "<s>"
                                             : from->spellings[token]));
}

static int write_section(const world *from, int order, buffer *arpa) {
    int count = 0;
    ASSERT_OK(buffer_format(arpa, ERR, "\n\\%d-grams:\n", order));
    for (int gram = (int)pow(BASE, order - 1); gram < (int)pow(BASE, order); gram++) {
        if (!from->grams[gram].listed)
            continue;
        ASSERT_OK(buffer_format(arpa, ERR, "%.3f", from->grams[gram].log_probability));
        write_tokens(from, gram, arpa);
        ASSERT_OK(order < from->order
                      ? buffer_format(arpa, ERR, "\t%.3f\n", from->grams[gram].log_backoff)
                      : buffer_format(arpa, ERR, "\n"));
        count++;
    }
    return count;
}

wid_ngram *world_model(const world *from) {
    buffer arpa = {0};
    buffer sections = {0};
    ASSERT_OK(buffer_format(&arpa, ERR, "\\data\\\n"));
    for (int order = 1; order <= from->order; order++)
        ASSERT_OK(buffer_format(&arpa, ERR, "ngram %d=%d\n", order,
                                write_section(from, order, &sections)));
    ASSERT_OK(buffer_format(&arpa, ERR, "%s\n\\end\\\n", sections.items));
    wid_ngram *model = NULL;
    ASSERT_OK(wid_ngram_parse(arpa.items, (int64_t)arpa.count, NULL, &model, ERR));
    memory_free(arpa.items);
    memory_free(sections.items);
    return model;
}

void world_passage(world *from, int length, char *text) {
    for (int used = 0; used < length;) {
        int word = world_draw(from, 12) ? world_draw(from, from->known)
                                        : from->known + world_draw(from, UNKNOWN_WORDS);
        used += sprintf(text + used, used ? " %s" : "%s", from->spellings[word]);
    }
}

static double backed_off(const world *from, const int *tokens, int count) {
    int gram = 0;
    for (int i = 0; i < count; i++)
        gram = gram * BASE + tokens[i] + 1;
    if (from->grams[gram].listed)
        return from->grams[gram].log_probability;
    return from->grams[gram / BASE].log_backoff + backed_off(from, tokens + 1, count - 1);
}

static double probability(const void *model, const int *history, int count, int word) {
    const world *from = model;
    int tokens[LONGEST_GRAM];
    int used = 0;
    for (int i = MAX(count - from->order + 1, -1); i <= count; i++) {
        int some = i < 0 ? START : i < count ? history[i] : word;
        tokens[used++] = i >= 0 && some >= from->known ? UNKNOWN : some;
    }
    return pow(10, backed_off(from, tokens, used));
}

static bool has_word(const char *text, const char *word) {
    size_t length = strlen(word);
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

literal_setting world_setting(const world *from, const char *text) {
    literal_setting setting = {
        .order = from->order, .probability = probability, .model = from, .text = text};
    for (int word = 0; word < from->known + UNKNOWN_WORDS; word++)
        if (word < from->known || has_word(text, from->spellings[word]))
            setting.spellings[setting.word_count++] = from->spellings[word];
    return setting;
}
