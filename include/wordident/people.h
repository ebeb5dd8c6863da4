/** @file
 * Fixations from an eye tracker, and what an ideal observer would have known at each.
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
