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

void world_add_phrase(world *made) {
    for (int gram = 1; gram < GRAMS; gram++) {
        made->grams[gram].log_probability -= made->grams[gram].listed ? 1 : 0;
        made->grams[gram].log_backoff -= made->grams[gram].log_backoff > 0 ? 0.5 : 0;
    }
    made->phrase_length = 2 + world_draw(made, LONGEST_PHRASE - 1);
    for (int i = 0; i < made->phrase_length; i++)
        made->phrase[i] = world_draw(made, made->known);
    for (int first = 0; first < made->phrase_length; first++)
        for (int size = 1, gram = 0; size <= made->order; size++) {
            gram = gram * BASE + made->phrase[(first + size - 1) % made->phrase_length] + 1;
            made->grams[gram].listed = true;
            if (size > 1)
                made->grams[gram].log_probability = -world_draw(made, 3) / 8.0;
            if (size < made->order)
                made->grams[gram].log_backoff = -world_draw(made, 24) / 8.0;
        }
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

void world_draw_passage(world *made, int length) {
    bool is_used[MOST_KNOWN + UNKNOWN_WORDS] = {0};
    for (int used = 0, i = 0; used < length; i = ++made->word_count) {
        int word = world_draw(made, 12) ? world_draw(made, made->known)
                                        : made->known + world_draw(made, UNKNOWN_WORDS);
        if (made->phrase_length > 0 && world_draw(made, 6) > 0)
            word = made->phrase[i % made->phrase_length];
        made->words[i] = word;
        made->starts[i] = used + (used > 0);
        is_used[word] = true;
        used += sprintf(made->text + used, used ? " %s" : "%s", made->spellings[word]);
    }
    for (int word = 0; word < made->known + UNKNOWN_WORDS; word++)
        if (word < made->known || is_used[word])
            made->candidates[made->candidate_count++] = word;
}

/* Some of these add up to 1, which makes every other word impossible. */
void world_draw_predictions(world *made) {
    static const double strengths[] = {0.75, 0.875, 0.9375, 0.9375, 1 - 0x1p-14};
    for (int i = 0; i < made->word_count; i++) {
        if (i > 0 && world_draw(made, 4) == 0)
            continue;
        double strength = strengths[world_draw(made, COUNT_OF(strengths))];
        int other = made->candidates[world_draw(made, made->candidate_count)];
        made->predictions[i][world_draw(made, 6) ? made->words[i] : other] = strength;
        other = made->candidates[world_draw(made, made->candidate_count)];
        made->predictions[i][other] += (1 - strength) * world_draw(made, 3) / 2;
    }
}

wid_passage *world_passage(const world *from, const wid_ngram *model) {
    buffer rows = {0};
    ASSERT_OK(buffer_format(&rows, ERR, "word_index\tcandidate\tprobability\n"));
    size_t header_size = rows.count;
    for (int i = 0; i < from->word_count; i++)
        for (int word = 0; word < from->known + UNKNOWN_WORDS; word++)
            if (from->predictions[i][word] > 0)
                ASSERT_OK(buffer_format(&rows, ERR, "%d\t%s\t%.17g\n", i, from->spellings[word],
                                        from->predictions[i][word]));
    wid_text *plain = NULL, *predicted = NULL;
    wid_table *table = NULL;
    wid_passage *passage = NULL;
    ASSERT_OK(wid_text_parse(from->text, (int64_t)strlen(from->text), NULL, &plain, ERR));
    if (rows.count > header_size) {
        ASSERT_OK(wid_sheet_parse(rows.items, (int64_t)rows.count, NULL, &table, ERR));
        ASSERT_OK(wid_text_with_predictions(plain, model, table, NULL, &predicted, ERR));
    }
    ASSERT_OK(wid_text_passage(predicted ? predicted : plain, 0, &passage, ERR));
    wid_text_free(predicted);
    wid_text_free(plain);
    wid_table_free(table);
    memory_free(rows.items);
    return passage;
}

static double backed_off(const world *from, const int *tokens, int count) {
    int gram = 0;
    for (int i = 0; i < count; i++)
        gram = gram * BASE + tokens[i] + 1;
    if (from->grams[gram].listed)
        return from->grams[gram].log_probability;
    return from->grams[gram / BASE].log_backoff + backed_off(from, tokens + 1, count - 1);
}

static double model_probability(const world *from, const int *history, int count, int word) {
    int tokens[LONGEST_GRAM];
    int used = 0;
    for (int i = MAX(count - from->order + 1, -1); i <= count; i++) {
        int some = i < 0 ? START : i < count ? history[i] : word;
        tokens[used++] = i >= 0 && some >= from->known ? UNKNOWN : some;
    }
    return pow(10, backed_off(from, tokens, used));
}

/* The number of the passage's word that starts there and has outside predictions, or -1. */
static int predicted_at(const world *from, int position) {
    for (int i = 0; i < from->word_count; i++)
        for (int word = 0; from->starts[i] == position && word < from->known + UNKNOWN_WORDS;
             word++)
            if (from->predictions[i][word] > 0)
                return i;
    return -1;
}

static double outside_probability(const world *from, int index, int word) {
    const double *listed = from->predictions[index];
    double left_over = 1, unlisted = 1, least = 1;
    for (int other = 0; other < from->known + UNKNOWN_WORDS; other++) {
        left_over -= listed[other];
        if (other < from->known && listed[other] > 0)
            unlisted -= model_probability(from, from->words, index, other);
        if (other < from->known)
            least = fmin(least, pow(10, from->grams[other + 1].log_probability));
    }
    if (listed[word] > 0)
        return listed[word];
    if (left_over > 1e-9 && unlisted > 1e-9)
        return model_probability(from, from->words, index, word) * left_over / unlisted;
    return word == from->words[index] ? least : 0;
}

/* Where there are outside predictions, the true words take the place of those before. */
static double probability(const void *model, const int *history, int count, int candidate) {
    const world *from = model;
    int words[2 * MOST_WORDS], used = 0, position = 0;
    for (int i = 0; i < count; i++) {
        int predicted = predicted_at(from, position);
        if (predicted >= 0)
            memcpy(words, from->words, (size_t)(used = predicted) * sizeof *words);
        words[used++] = from->candidates[history[i]];
        position += (int)strlen(from->spellings[words[used - 1]]) + 1;
    }
    int predicted = predicted_at(from, position), word = from->candidates[candidate];
    return predicted >= 0 ? outside_probability(from, predicted, word)
                          : model_probability(from, words, used, word);
}

literal_setting world_setting(const world *from) {
    literal_setting setting = {
        .order = from->order, .probability = probability, .model = from, .text = from->text};
    for (; setting.word_count < from->candidate_count; setting.word_count++)
        setting.spellings[setting.word_count] =
            from->spellings[from->candidates[setting.word_count]];
    return setting;
}
