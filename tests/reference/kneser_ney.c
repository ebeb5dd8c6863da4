#include "reference/kneser_ney.h"

#include <stdbool.h>
#include <string.h>

/* Occurrences at the highest order and at a passage's start; otherwise distinct predecessors. */
static int count_of(const kneser_ney *model, const char *gram) {
    bool seen[128] = {false};
    int occurrences = 0, predecessors = 0;
    for (const char *at = strstr(model->corpus, gram); at; at = strstr(at + 1, gram)) {
        occurrences++;
        if (gram[0] != '^' && !seen[(unsigned char)at[-1]]) {
            seen[(unsigned char)at[-1]] = true;
            predecessors++;
        }
    }
    return strlen(gram) == model->order || gram[0] == '^' ? occurrences : predecessors;
}

static int grams_with_count(const kneser_ney *model, size_t order, int count) {
    int grams = 0;
    for (const char *at = model->corpus; strlen(at) >= order; at++) {
        char gram[8] = {0};
        memcpy(gram, at, order);
        bool is_gram = !strstr(gram, "$^") && strcmp(gram, "^") != 0;
        grams += is_gram && strstr(model->corpus, gram) == at && count_of(model, gram) == count;
    }
    return grams;
}

static void estimate_discounts(kneser_ney *model, size_t order) {
    double n1 = grams_with_count(model, order, 1), n2 = grams_with_count(model, order, 2);
    double n3 = grams_with_count(model, order, 3), n4 = grams_with_count(model, order, 4);
    double y = n1 / (n1 + 2 * n2), *d = model->discounts[order];
    d[1] = 1 - 2 * y * n2 / n1;
    d[2] = 2 - 3 * y * n3 / n2;
    d[3] = 3 - 4 * y * n4 / n3;
    if (n1 == 0 || n2 == 0 || n3 == 0 || d[1] < 0 || d[2] < 0 || d[3] < 0) {
        d[1] = 0.5;
        d[2] = 1;
        d[3] = 1.5;
    }
}

kneser_ney kneser_ney_estimate(const char *corpus, const char *vocabulary, size_t order) {
    kneser_ney model = {.corpus = corpus, .vocabulary = vocabulary, .order = order};
    for (size_t lower = 1; lower <= order; lower++)
        estimate_discounts(&model, lower);
    return model;
}

static double interpolate(const kneser_ney *model, const char *gram, double lower) {
    size_t order = strlen(gram);
    char other[8] = {0};
    memcpy(other, gram, order);
    double total = 0, freed = 0, kept = 0;
    for (const char *word = model->vocabulary; *word; word++) {
        other[order - 1] = *word;
        int count = count_of(model, other);
        double discount = model->discounts[order][count < 3 ? count : 3];
        total += count;
        freed += discount;
        if (*word == gram[order - 1])
            kept = count - discount;
    }
    return total > 0 ? kept / total + freed / total * lower : lower;
}

double kneser_ney_probability(const kneser_ney *model, const char *passage) {
    size_t length = strlen(passage);
    double probability = 1.0 / (double)strlen(model->vocabulary);
    for (size_t order = 1; order <= model->order && order <= length; order++)
        probability = interpolate(model, passage + length - order, probability);
    return probability;
}
