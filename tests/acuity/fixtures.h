/* Small inputs for the tests of acuity models. The caller frees what these return. */
#ifndef TESTS_ACUITY_FIXTURES_H
#define TESTS_ACUITY_FIXTURES_H

#include "base/memory.h"
#include "support/support.h"

#include <math.h>
#include <string.h>

/* Has distances for a, b and c, but not for d. */
#define CONFUSION_TEXT "shown,a,b,c\na,80,15,5\nb,20,70,0\nc,2,8,90\n"

wid_table *sheet_of(const char *text);
wid_lexicon *lexicon_of(const char *text);
wid_acuity *model_of(const char *settings);
wid_acuity *confusing(wid_acuity *model); /* frees `model` */

/* About `count` words of each of the `lengths`, which end with 0, over the letters a to d. Each is
 * a few letters away from one before it, so that even long words have close competitors. */
wid_lexicon *random_lexicon(int seed, const int *lengths, int count);

/* These free the table that they are given. */
wid_table *simulated(const wid_acuity *model, const wid_lexicon *lexicon, wid_table *design,
                     const char *settings);
wid_trials *trials_of(wid_table *table, const wid_lexicon *lexicon, const char *settings);

wid_table *words_of(const wid_lexicon *lexicon);
wid_table *fit_table(const wid_trials *trials, const char *settings, const char *name);

/* The tally of the first note with this in its message, or -1. */
int64_t note_tally(const wid_table *table, const char *fragment);

/* The rows of `part` are, to the bit, those of `whole` from `first` on. */
void assert_rows_equal(const wid_table *part, const wid_table *whole, int64_t first);

#endif
