#include "reference/lexical.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { LONGEST = 250 };

static int least(int a, int b) {
    return a < b ? a : b;
}

static int edit_distance(const char *a, const char *b) {
    static int table[LONGEST + 1][LONGEST + 1];
    int rows = (int)strlen(a), columns = (int)strlen(b);
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++)
            table[i][j] = i == 0 || j == 0 ? i + j
                                           : least(least(table[i - 1][j], table[i][j - 1]) + 1,
                                                   table[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
    return table[rows][columns];
}

static bool is_neighbour(const char *a, const char *b) {
    if (strlen(a) != strlen(b))
        return false;
    int differences = 0;
    for (size_t i = 0; a[i]; i++)
        differences += a[i] != b[i];
    return differences == 1;
}

static double old20(literal_lexicon lexicon, const char *string) {
    int words_at[LONGEST + 1] = {0}, taken = 0, sum = 0;
    for (size_t i = 0; i < lexicon.count; i++)
        words_at[edit_distance(string, lexicon.words[i])]++;
    for (int distance = 1; distance <= LONGEST; distance++)
        for (int i = 0; i < words_at[distance] && taken < 20; i++, taken++)
            sum += distance;
    return taken == 20 ? sum / 20.0 : NAN;
}

literal_statistics literal_describe(literal_lexicon lexicon, const char *string) {
    literal_statistics result = {.old20 = old20(lexicon, string)};
    for (size_t i = 0; i < lexicon.count; i++)
        if (strcmp(lexicon.words[i], string) == 0)
            result.frequency = lexicon.frequencies[i];
    for (size_t i = 0; i < lexicon.count; i++) {
        if (is_neighbour(lexicon.words[i], string)) {
            result.neighbours++;
            result.higher_neighbours += lexicon.frequencies[i] > result.frequency;
        }
    }
    return result;
}

int literal_ambiguity(literal_lexicon lexicon, const char *string, size_t fixation) {
    size_t length = strlen(string);
    int count = 0;
    for (size_t i = 0; i < lexicon.count; i++) {
        const char *word = lexicon.words[i];
        count += strlen(word) == length && word[0] == string[0] &&
                 word[length - 1] == string[length - 1] &&
                 strncmp(word + fixation - 1, string + fixation - 1, 2) == 0;
    }
    return count;
}
