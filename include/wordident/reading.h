/** @file
 * Simulated reading: many readers on many passages, on threads.
 *
 * Random numbers depend only on the seed, the reader's number and the passage's, so neither threads
 * nor dividing the readers between jobs changes a result.
 */
#ifndef WORDIDENT_READING_H
#define WORDIDENT_READING_H

#include "wordident/acuity.h"
#include "wordident/measures.h"
#include "wordident/ngram.h"

WID_BEGIN_DECLS

/** Has every reader read every passage. `acuity` is for the timed reader, and may be NULL. */
WID_API wid_status wid_simulate_reading(const wid_ngram *model, const wid_acuity *acuity,
                                        const wid_text *text, const wid_options *options,
                                        wid_scanpaths **paths, wid_error **error);

/** Runs the study of Bicknell & Levy (2012). Models of order 1 and 2 are trained on `corpus`, as
 * one passage. Each reads the start of it and a text of its own making, at six criteria, or at the
 * option `alpha` alone if that is set. A row has the `text`, `order` and `alpha`, and then the
 * columns of a summary. */
WID_API wid_status wid_study(const wid_text *corpus, const wid_options *options, wid_table **table,
                             wid_error **error);

WID_END_DECLS
#endif
