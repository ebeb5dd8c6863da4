/* Distances between letters, from confusion matrices. */
#ifndef ACUITY_DISTANCES_H
#define ACUITY_DISTANCES_H

#include "acuity/model.h"

enum { MOST_CONFUSABLE_LETTERS = 2000 };

/* Numbers for pairs of letters, gathered before it is known how many letters there are. */
typedef struct {
    uint32_t shown, answered;
    double value;
} letter_pair;

typedef struct {
    string_set letters;
    ARRAY(letter_pair) pairs;
} letter_pairs;

/* True if `text` is a single letter that can stand between spaces in a saved model. */
bool is_one_letter(slice text);

wid_status letter_pairs_add(letter_pairs *list, slice shown, slice answered, double value,
                            wid_error **error);
void letter_pairs_free(letter_pairs *list);

/* The caller frees `distances` after each of these, after a failure too. */
wid_status distances_equal(const string_set *letters, letter_distances *distances,
                           wid_error **error);
wid_status distances_copy(const letter_distances *from, letter_distances *distances,
                          wid_error **error);
wid_status distances_from_confusion(const wid_table *confusion, const wid_options *options,
                                    letter_distances *distances, wid_error **error);

/* Scales the distances between different letters to a mean of 1. False if they are all 0. */
bool distances_scale(letter_distances *distances);

void distances_free(letter_distances *distances);

#endif
