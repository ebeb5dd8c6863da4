/** @file
 * Fixations from an eye tracker, and what an ideal observer would have known at each.
 *
 * Columns are also found under these names: `subj`, `participant` and `RECORDING_SESSION_LABEL` for
 * the subject; `item`, `sent_id`, `sentence_id` and `text_id` for the passage; and Data Viewer's
 * for the rest. If most durations are under 5 or over 20,000, the option `duration_unit` is needed.
 * It is an error if most fixations are off the text.
 *
 * Boxes may have a `width` and `height`. Without labels there must be one for each run between
 * spaces, each word or each letter. All trials of a passage must have the same boxes. Boxes that
 * name no passage belong to the one that their labels spell. An `.ias` file must hold rectangles,
 * and in its labels `_` is a space. Words that share an interest area have no measures of their
 * own. For a leftward line, `origin` is its right edge, or its left if the fixations lie to the
 * right of it.
 *
 * Areas that are letters spell the text if a gap or an area shows each space. Failing that, their
 * sizes can, even from `IA_AREA` alone, if the font has even spacing and the areas fill the page.
 * Every width of letter and margin up to 100 pixels is tried, and a page is refused unless those
 * that fit agree on its words and lines. An export that is not in Unicode writes `?` for a separate
 * accent, which would cut a word in two, so that text needs the option `split_at_spaces`.
 *
 * A column of lines counts from 1, or from 0 if it has a 0. In merging, of two neighbours that are
 * as near, the longer gets the time. Where a fixation is left out, its neighbours are joined by one
 * step.
 */
#ifndef WORDIDENT_PEOPLE_H
#define WORDIDENT_PEOPLE_H

#include "wordident/measures.h"
#include "wordident/ngram.h"

WID_BEGIN_DECLS

/** Reads boxes from tables, as wid_sheet_load() does, or from Data Viewer's `.ias` files. */
WID_API wid_status wid_boxes_load(const char *const *paths, int64_t count,
                                  const wid_options *options, wid_table **table, wid_error **error);

/** Makes the text that the labels of `boxes` spell, such as an interest-area report's. */
WID_API wid_status wid_text_from_boxes(const wid_table *boxes, const wid_options *options,
                                       wid_text **text, wid_error **error);

/** Takes a table with a row for each fixation on `text`: its subject, passage, duration and place.
 * The place is a position, an interest area, or pixels. Pixels need the option `letter_width`, or
 * `boxes`, a table of each word's or letter's passage, `left`, `right`, `top` and `bottom`. `boxes`
 * and `model` may be NULL. */
WID_API wid_status wid_scanpaths_from_fixations(const wid_table *fixations, const wid_table *boxes,
                                                const wid_text *text, const wid_ngram *model,
                                                const wid_options *options, wid_scanpaths **paths,
                                                wid_error **error);

/** Has Mr. Chips make the fixations of `paths`, which need a model, and gives their table called
 * `name` with what he knew and where he would have aimed. Once a later word is fixated, he takes
 * the word in focus as identified. */
WID_API wid_status wid_scanpaths_follow(const wid_scanpaths *paths, const char *name,
                                        const wid_options *options, wid_table **table,
                                        wid_error **error);

/** Has Mr. Chips make the fixations in a table, by the paper's rule, and gives each its `focus`,
 * `entropy`, `target` and `expected_entropy`. Positions are as read, by default. */
WID_API wid_status wid_replay(const wid_ngram *model, const wid_text *text,
                              const wid_table *fixations, const wid_options *options,
                              wid_table **table, wid_error **error);

WID_END_DECLS
#endif
