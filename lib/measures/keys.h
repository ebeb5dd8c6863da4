/* The properties by which a breakdown splits words. Each has a number for its value. */
#ifndef MEASURES_KEYS_H
#define MEASURES_KEYS_H

#include "measures/view.h"

enum { MOST_KEYS = 8 };

typedef enum {
    KEY_LENGTH,
    KEY_LANDING_LETTER,
    KEY_LAUNCH_DISTANCE,
    KEY_ZIPF,
    KEY_SURPRISAL,
    KEY_WORD,
    KEY_WORD_INDEX,
    KEY_PASSAGE,
    KEY_READER,
    KEY_SACCADE,     /* of steps only */
    KEY_LABEL,       /* a column of the stimuli */
    KEY_TRIAL_LABEL, /* a column of the fixations that is constant in a trial */
    KEY_NONE
} key_kind;

typedef struct {
    key_kind kind;
    const column *label;
    double bin;
    double *values; /* Zipf values by type, or for each row the first row with the same label */
} key;

typedef struct {
    key items[MOST_KEYS];
    size_t count;
} key_list;

/* The keys that the option `by` names, and then `own`, which ends with KEY_NONE. */
wid_status keys_choose(view *of, const key_kind *own, key_list *keys, wid_error **error);

/* A word of the current trial. For a step it is the word that was left. */
typedef struct {
    int32_t word;
    double measures[WORD_MEASURES];
    double saccade;
} observation;

/* False if the observation lacks one of them. */
bool keys_evaluate(const view *of, const key_list *keys, const observation *seen, double *values);

bool keys_in_order(const double *first, const double *second, size_t count);

/* Adds a key's column, from the value in each row. */
wid_status key_add_column(view *of, const key *which, const double *values, wid_table *table,
                          wid_error **error);

#endif
