/** @file
 * Mr. Chips (Legge et al. 1997, 2002) with context and a confidence criterion (Bicknell & Levy
 * 2012), as a step machine: begin a passage, then fixate and plan in turn.
 *
 * The reader is exact for every order of model, and draws no random numbers. It belongs to one
 * thread at a time. Positions are positions as read.
 *
 * A tie between candidates goes to the first by spelling, and a probability must pass `alpha` by
 * more than 1e-12. At `alpha` 1 the candidates are counted instead. Views are told apart by hashes,
 * so two different ones are confused with a probability of 2^-62.
 *
 * After wid_chips_prepare(), which can take a few tenths of a second, fixating and planning do no
 * I/O, take no lock and start no thread. They allocate only if the trial outgrows 16 MB of new
 * results, or has doubt about several unseen words. A plan is made only when it is asked for.
 */
#ifndef WORDIDENT_CHIPS_H
#define WORDIDENT_CHIPS_H

#include "wordident/ngram.h"

WID_BEGIN_DECLS

/** Mr. Chips's caches, and what he has seen of one passage. */
typedef struct wid_chips wid_chips;

/** Makes a reader. Its caches last from passage to passage. */
WID_API wid_status wid_chips_new(const wid_ngram *model, const wid_options *options,
                                 wid_chips **reader, wid_error **error);

WID_API void wid_chips_free(wid_chips *reader);

/** Returns nonzero to cancel a step. */
typedef int32_t (*wid_cancel_fn)(void *user);

/** The reader keeps `cancel`, which may be NULL, and calls it every few milliseconds of a long
 * step. A cancelled step fails with WID_ERROR_CANCELLED, and may be made again. */
WID_API void wid_chips_set_cancel(wid_chips *reader, wid_cancel_fn cancel, void *user);

/** Starts on a passage, of which nothing has been seen. */
WID_API wid_status wid_chips_begin(wid_chips *reader, const wid_passage *passage,
                                   wid_error **error);

/** Does the passage's slow work in advance and reserves memory, so that the steps that follow are
 * quick, and allocate only for a doubt of unusual size. It changes no result. */
WID_API wid_status wid_chips_prepare(wid_chips *reader, wid_error **error);

/** Looks at `position`, which may be anywhere, and identifies every word that it now can. */
WID_API wid_status wid_chips_fixate(wid_chips *reader, int64_t position, wid_error **error);

/** Identifies the word in focus as its best candidate, however doubtful, and goes on as after a
 * fixation. */
WID_API wid_status wid_chips_accept(wid_chips *reader, wid_error **error);

/** 1 once the focus has reached the end of the passage, else 0. */
WID_API int32_t wid_chips_finished(const wid_chips *reader);

/** The position at which the word that the reader is working on would begin. */
WID_API int64_t wid_chips_focus(const wid_chips *reader);

/** The entropy, in bits, of the word in focus; 0 once the passage is finished. */
WID_API wid_status wid_chips_entropy(wid_chips *reader, double *bits, wid_error **error);

/** What the reader knows of the passage's word number `word`, given that one begins where it
 * does: its entropy, and the probability of the true word. The word must begin after the last one
 * identified. */
WID_API wid_status wid_chips_look_ahead(wid_chips *reader, int64_t word, double *bits,
                                        double *probability, wid_error **error);

/** Where the reader would aim from its last fixation; once it has finished, that fixation. */
WID_API wid_status wid_chips_plan(wid_chips *reader, int64_t *target, wid_error **error);

/** The entropy that the word in focus is expected to keep after a saccade aimed at `target`. */
WID_API wid_status wid_chips_expected_entropy(wid_chips *reader, int64_t target, double *bits,
                                              wid_error **error);

/** Makes the table called `name`. */
WID_API wid_status wid_chips_table(wid_chips *reader, const char *name, wid_table **table,
                                   wid_error **error);

WID_END_DECLS
#endif
