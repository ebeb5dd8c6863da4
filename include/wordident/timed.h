/** @file
 * The timed reader: an acuity curve and a language model say what it knows of each word, and from
 * that it draws how long to fixate and where to go next. It is a step machine: begin a passage,
 * then fixate until it is finished.
 *
 * It is the typical reader of its parameters, or the subject or group that the options name. It
 * belongs to one thread at a time. Positions are positions as shown, and times are in milliseconds.
 *
 * A parameter's name gives a sum, which the manual lists, and then one of these features. A name
 * with no feature is the sum's constant. `previous`, `two_back`, `next` and `launch` before a
 * feature choose another word, and `by` joins two features in a product. Those that are not listed
 * are 1 or 0, such as `after_regression` and `sentence_end`.
 *
 * - `doubt` is the word's doubt, and `unseen` the mean of exp(-evidence) over its letters.
 * - `rarity` is its frequency u in bits, up to 23, divided by 10, less 1.
 * - `surprise` and `cloze` say how far its surprisal (up to 15 bits, divided by 10) and its
 *   probability lie from those usual at its frequency, which we take to be u^0.7. Both are 0
 *   without context.
 * - `length` and `word_number` are the logarithms of its length and of its place in the sentence.
 * - `offset` is a position's distance after the word's centre, over half its length plus 1.
 * - `column`, `remaining` and `early` are the logarithms of the distance from the line's start, and
 *   of what is left of the line after the furthest word read, or after the eye.
 * - `saccade` and `duration` are the logarithms of the incoming saccade's length and of this
 *   fixation's duration.
 * - `recent` says how much longer the last few fixations or saccades were than the reader's usual
 *   ones.
 * - `later_pass` says that a later word had been read when the eye entered this one, `behind` that
 *   one has been by now, and `again` that the line has been left before.
 * - `preview` is the evidence taken in from the changed letters of a word's preview.
 */
#ifndef WORDIDENT_TIMED_H
#define WORDIDENT_TIMED_H

#include "wordident/acuity.h"
#include "wordident/ngram.h"

WID_BEGIN_DECLS

/** The timed reader's caches, and what it has seen of one passage. */
typedef struct wid_timed wid_timed;

/** Sets `count` values to independent standard normal numbers. Returns 0, or anything else to
 * cancel the call that asked. */
typedef int32_t (*wid_noise_fn)(void *user, double *values, int64_t count);

/** Makes a reader. `acuity` may be NULL for the default curve. The reader keeps `noise` and `user`,
 * and calls for noise only in wid_timed_fixate(). If `noise` is NULL, it draws from the option
 * `seed`, in one stream for all its passages. */
WID_API wid_status wid_timed_new(const wid_ngram *model, const wid_acuity *acuity,
                                 wid_noise_fn noise, void *user, const wid_options *options,
                                 wid_timed **reader, wid_error **error);

WID_API void wid_timed_free(wid_timed *reader);

/** Starts on a passage, of which nothing has been seen. */
WID_API wid_status wid_timed_begin(wid_timed *reader, const wid_passage *passage,
                                   wid_error **error);

/** Shows `preview` in the place of as many words of the same lengths, from the passage's word
 * number `word`, until the eye reaches the space before them. Call it before the first look. */
WID_API wid_status wid_timed_preview(wid_timed *reader, int64_t word, const wid_passage *preview,
                                     wid_error **error);

/** Fixates `position`, which may be anywhere, for as long as the reader chooses. Gives that
 * `duration`, and as `target` where the next saccade lands, motor error included; once the reader
 * has finished, that is `position`. A call that fails may have begun the fixation; to repeat a
 * result, begin again. */
WID_API wid_status wid_timed_fixate(wid_timed *reader, int64_t position, double *duration,
                                    int64_t *target, wid_error **error);

/** Looks at `position` for a `duration` that the caller chooses, and decides nothing. Looks in a
 * row at one position are one fixation. */
WID_API wid_status wid_timed_look(wid_timed *reader, int64_t position, double duration,
                                  wid_error **error);

/** 1 once the reader has chosen to leave the last line, else 0. */
WID_API int32_t wid_timed_finished(const wid_timed *reader);

/** Makes the table called `name`. `identified` and `candidates` are about the words up to the one
 * after the furthest fixated. `next` has the distribution of the next fixation, or before any look
 * that of the first. Asking for a table changes no later result. */
WID_API wid_status wid_timed_table(wid_timed *reader, const char *name, wid_table **table,
                                   wid_error **error);

WID_END_DECLS
#endif
