/* Mr. Chips by enumerating word sequences, straight from the definition in doc/mr-chips.md. It is
 * for tiny lexicons and passages of a few ASCII words. */
#ifndef REFERENCE_CHIPS_H
#define REFERENCE_CHIPS_H

#include <stdbool.h>

enum { LITERAL_WORDS = 16, LITERAL_POSITIONS = 48 };

typedef struct {
    int word_count;
    const char *spellings[LITERAL_WORDS];
    int order;

    /* Of `word` after the `count` words of `history`, which begin the passage. */
    double (*probability)(const void *model, const int *history, int count, int word);
    const void *model;

    const char *text, *retina;
    double alpha, noise_floor, noise, noise_cut;
    int lookback;
} literal_setting;

typedef struct {
    int position, word;
    double confidence;
} literal_identification;

typedef struct {
    literal_setting given;
    int known[LITERAL_POSITIONS]; /* the best slot that has seen it: 0 x, 1 b, 2 L */
    int eye, frontier, focus;
    int identified_count;
    literal_identification identified[LITERAL_POSITIONS];
    int passed_over; /* positions that a prefix led to, and that the focus never visited */
} literal_chips;

literal_chips literal_chips_begin(literal_setting given);
bool literal_chips_finished(const literal_chips *reader);
void literal_chips_fixate(literal_chips *reader, int position);
void literal_chips_accept(literal_chips *reader);

/* The entropy of the word at `position`, and each word's probability of being it. */
double literal_chips_belief(const literal_chips *reader, int position,
                            double probabilities[LITERAL_WORDS]);

/* The entropy left of the word in focus after each landing, from LITERAL_FIRST_LANDING on. */
enum { LITERAL_FIRST_LANDING = -12, LITERAL_LANDINGS = 60 };
void literal_chips_landings(const literal_chips *reader, int lookback,
                            double entropies[LITERAL_LANDINGS]);

double literal_landing_probability(const literal_chips *reader, int target, int landing);

#endif
