#include "reference/chips.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TIE 1e-12

typedef struct {
    int count, words[LITERAL_POSITIONS / 2];
    int starts[LITERAL_POSITIONS / 2 + 1]; /* the last is where it leads */
    double weight;
} prefix;

typedef struct {
    prefix *items;
    int count;
} prefix_list;

static int length_of(const literal_chips *reader, int word) {
    return (int)strlen(reader->given.spellings[word]);
}

static int slot_level(const literal_chips *reader, int eye, int position) {
    int reach = (int)strlen(reader->given.retina) / 2;
    if (abs(position - eye) > reach)
        return 0;
    char slot = reader->given.retina[position - eye + reach];
    return slot == 'L' ? 2 : slot == 'b';
}

static char shown(const char *string, int offset, int level) {
    int character = offset < (int)strlen(string) ? string[offset] : ' ';
    return (char)(level == 0 ? '?' : level == 1 && character != ' ' ? '#' : character);
}

static bool fits(const literal_chips *reader, int word, int start) {
    for (int offset = 0; offset <= length_of(reader, word); offset++) {
        int level = reader->known[start + offset];
        if (shown(reader->given.spellings[word], offset, level) !=
            shown(reader->given.text, start + offset, level))
            return false;
    }
    return true;
}

static double weight_with(const literal_chips *reader, const prefix *before, int word) {
    if (!fits(reader, word, before->starts[before->count]))
        return 0;
    return before->weight *
           reader->given.probability(reader->given.model, before->words, before->count, word);
}

static void collect(const literal_chips *reader, prefix so_far, int position, int frontier,
                    prefix_list *found) {
    int end = so_far.starts[so_far.count];
    if (end == position) {
        if ((found->count & (found->count + 1)) == 0) {
            prefix *larger = realloc(found->items, (2 * found->count + 1) * sizeof(prefix));
            ck_assert_ptr_nonnull(larger);
            found->items = larger;
        }
        found->items[found->count++] = so_far;
    }
    for (int word = 0; end <= frontier && end < position && word < reader->given.word_count;
         word++) {
        prefix longer = so_far;
        longer.weight = weight_with(reader, &so_far, word);
        longer.words[longer.count++] = word;
        longer.starts[longer.count] = end + length_of(reader, word) + 1;
        if (longer.weight > 0)
            collect(reader, longer, position, frontier, found);
    }
}

/* Every sequence of positive weight that leads to `position`, with no word after `frontier`. */
static prefix_list prefixes(const literal_chips *reader, int position, int frontier) {
    prefix_list found = {0};
    collect(reader, (prefix){.weight = 1}, position, frontier, &found);
    return found;
}

static double mass_to(const literal_chips *reader, int position) {
    prefix_list list = prefixes(reader, position, reader->frontier);
    double mass = 0;
    for (int i = 0; i < list.count; i++)
        mass += list.items[i].weight;
    free(list.items);
    return mass;
}

/* Returns how many words have weight. */
static int weigh(const literal_chips *reader, int position, int frontier, double *weights) {
    prefix_list list = prefixes(reader, position, frontier);
    int alive = 0;
    for (int word = 0; word < reader->given.word_count; word++) {
        weights[word] = 0;
        for (int i = 0; i < list.count; i++)
            weights[word] += weight_with(reader, &list.items[i], word);
        alive += weights[word] > 0;
    }
    free(list.items);
    return alive;
}

static double sum_of(const double *weights, int count) {
    double total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    return total;
}

/* The entropy times the total weight. Summing the others keeps a tiny entropy accurate. */
static double weighted_entropy(const double *weights, int count) {
    double entropy = 0;
    for (int i = 0; i < count; i++) {
        double others = sum_of(weights, i) + sum_of(weights + i + 1, count - i - 1);
        if (weights[i] > 0)
            entropy += weights[i] * log1p(others / weights[i]) / log(2);
    }
    return entropy;
}

static void move_focus(literal_chips *reader) {
    double masses[LITERAL_POSITIONS] = {0};
    double most = 0;
    for (int at = reader->frontier + 1; at < reader->frontier + 12; at++) {
        double weights[LITERAL_WORDS] = {0};
        if (at >= (int)strlen(reader->given.text) || weigh(reader, at, reader->frontier, weights))
            masses[at] = mass_to(reader, at);
        most = fmax(most, masses[at]);
    }
    ck_assert(most > 0);
    reader->focus = reader->frontier + 1;
    while (masses[reader->focus] < most * (1 - TIE))
        reader->focus++;
}

static int best_word(const literal_chips *reader, const double *weights) {
    double most = 0;
    for (int word = 0; word < reader->given.word_count; word++)
        most = fmax(most, weights[word]);
    int best = -1;
    for (int word = 0; word < reader->given.word_count; word++)
        if (weights[word] >= most * (1 - TIE) &&
            (best < 0 || strcmp(reader->given.spellings[word], reader->given.spellings[best]) < 0))
            best = word;
    return best;
}

static void identify(literal_chips *reader, bool accept) {
    for (; !literal_chips_finished(reader); move_focus(reader)) {
        double weights[LITERAL_WORDS] = {0};
        int alive = weigh(reader, reader->focus, reader->frontier, weights);
        if (alive == 0)
            continue;
        int best = best_word(reader, weights);
        double share = weights[best] / sum_of(weights, reader->given.word_count);
        if (!accept && alive > 1 &&
            (reader->given.alpha == 1 || share <= reader->given.alpha + TIE))
            return;
        accept = false;
        for (int at = reader->frontier + 1; at < reader->focus; at++)
            reader->passed_over += mass_to(reader, at) > 0;
        reader->identified[reader->identified_count++] =
            (literal_identification){reader->focus, best, share};
        reader->frontier = reader->focus;
    }
}

literal_chips literal_chips_begin(literal_setting given) {
    return (literal_chips){.given = given, .frontier = -1};
}

bool literal_chips_finished(const literal_chips *reader) {
    return reader->focus >= (int)strlen(reader->given.text);
}

void literal_chips_fixate(literal_chips *reader, int position) {
    reader->eye = position;
    for (int at = 0; at < LITERAL_POSITIONS; at++)
        if (slot_level(reader, position, at) > reader->known[at])
            reader->known[at] = slot_level(reader, position, at);
    identify(reader, false);
}

void literal_chips_accept(literal_chips *reader) {
    identify(reader, true);
}

double literal_chips_belief(const literal_chips *reader, int position,
                            double probabilities[LITERAL_WORDS]) {
    int count = reader->given.word_count;
    weigh(reader, position, position == reader->focus ? reader->frontier : position - 1,
          probabilities);
    double total = sum_of(probabilities, count);
    for (int word = 0; word < count; word++)
        probabilities[word] /= total;
    return weighted_entropy(probabilities, count);
}

/* Whether both have a word boundary at `position`, with the same `memory` words before it. */
static bool agree_at(const prefix *a, const prefix *b, int position, int memory) {
    int i = 0;
    int j = 0;
    while (a->starts[i] < position)
        i++;
    while (b->starts[j] < position)
        j++;
    bool agree = a->starts[i] == position && b->starts[j] == position;
    for (; agree && memory > 0 && i > 0; memory--)
        agree = a->words[--i] == b->words[--j];
    return agree;
}

static int last_agreement(const literal_chips *reader, prefix_list list) {
    int position = reader->focus;
    for (int i = 0; i < list.count; i++)
        if (!agree_at(&list.items[0], &list.items[i], position, reader->given.order - 1)) {
            position--;
            i = -1;
        }
    return position;
}

typedef struct {
    char view[LITERAL_POSITIONS];
    int word;
    double weight;
} sighting;

static void draw(const literal_chips *reader, int landing, int word, int start, char *view) {
    for (int offset = 0; offset <= length_of(reader, word); offset++) {
        int level = slot_level(reader, landing, start + offset);
        if (level > reader->known[start + offset])
            view[start + offset] = shown(reader->given.spellings[word], offset, level);
    }
}

static int by_view(const void *a, const void *b) {
    return memcmp(a, b, LITERAL_POSITIONS);
}

static double entropy_given_views(sighting *all, size_t count) {
    qsort(all, count, sizeof *all, by_view);
    double total = 0;
    double entropy = 0;
    for (size_t first = 0, i = 0; first < count; first = i) {
        double weights[LITERAL_WORDS] = {0};
        for (; i < count && by_view(&all[first], &all[i]) == 0; i++)
            weights[all[i].word] += all[i].weight;
        entropy += weighted_entropy(weights, LITERAL_WORDS);
        total += sum_of(weights, LITERAL_WORDS);
    }
    return entropy / total;
}

static double entropy_after(const literal_chips *reader, prefix_list list, int lookback,
                            int landing, sighting *all) {
    int settled = last_agreement(reader, list);
    size_t count = 0;
    for (const prefix *some = list.items; some < list.items + list.count; some++) {
        sighting before = {{0}, 0, 0};
        for (int i = 0; i < some->count; i++)
            if (some->starts[i] >= settled && (lookback < 0 || some->count - i <= lookback))
                draw(reader, landing, some->words[i], some->starts[i], before.view);
        for (int word = 0; word < reader->given.word_count; word++) {
            all[count] = before;
            all[count].word = word;
            all[count].weight = weight_with(reader, some, word);
            draw(reader, landing, word, reader->focus, all[count].view);
            count += all[count].weight > 0;
        }
    }
    return entropy_given_views(all, count);
}

void literal_chips_landings(const literal_chips *reader, int lookback,
                            double entropies[LITERAL_LANDINGS]) {
    prefix_list list = prefixes(reader, reader->focus, reader->frontier);
    sighting *all = calloc((size_t)list.count * LITERAL_WORDS + 1, sizeof *all);
    ck_assert_ptr_nonnull(all);
    for (int i = 0; i < LITERAL_LANDINGS; i++)
        entropies[i] = entropy_after(reader, list, lookback, LITERAL_FIRST_LANDING + i, all);
    free(all);
    free(list.items);
}

static double cut_normal_below(double z, double cut) {
    return 0.5 + erf(fmax(-cut, fmin(z, cut)) / sqrt(2)) / erf(cut / sqrt(2)) / 2;
}

double literal_landing_probability(const literal_chips *reader, int target, int landing) {
    double sd = reader->given.noise_floor + reader->given.noise * abs(target - reader->eye);
    if (sd == 0)
        return landing == target;
    return cut_normal_below((landing + 0.5 - target) / sd, reader->given.noise_cut) -
           cut_normal_below((landing - 0.5 - target) / sd, reader->given.noise_cut);
}
