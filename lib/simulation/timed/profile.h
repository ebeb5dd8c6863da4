/* The measures by which a calibration compares readers, and how much a miss in each counts. */
#ifndef SIMULATION_PROFILE_H
#define SIMULATION_PROFILE_H

#include "measures/scanpaths.h"

/* A measure is taken overall, and by each length of word and band of surprisal. */
enum {
    PROFILE_LENGTHS = 8,
    PROFILE_BANDS = 4,
    PROFILE_GROUPS = 1 + PROFILE_LENGTHS + PROFILE_BANDS
};

typedef struct {
    double count, sum, squares;
} profile_cell;

/* All zeros is empty. */
typedef struct {
    profile_cell cells[ALL_MEASURES][PROFILE_GROUPS];
} profile;

/* Adds a trial on the text of `people`, by their rules. `surprisals` has one for each token. */
void profile_add(profile *into, const wid_scanpaths *people, const double *surprisals,
                 const analysis *of);

/* One number that is compared. */
typedef struct {
    measure which;
    unsigned group;
    bool is_sd;
    double tolerance; /* the miss that counts as 1 */
} statistic;

enum { MOST_STATISTICS = 64 };

/* Lists those that `people` has enough data for, and returns their count. */
size_t profile_statistics(const profile *people, statistic *list);

/* NaN without data. */
double profile_value(const profile *of, statistic wanted);

/* Adds the columns that say what each row's statistic is. */
wid_status profile_name_statistics(const statistic *list, wid_table *table, wid_error **error);

#endif
