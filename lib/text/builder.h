/* Making a text: its maker appends to the source, and then names the passages in it. */
#ifndef TEXT_BUILDER_H
#define TEXT_BUILDER_H

#include "text/text.h"

typedef struct recent_word recent_word;

typedef struct {
    wid_text *text;
    const wid_options *options; /* for progress */
    size_t offset;              /* in the source, of the word or passage that was refused */
    buffer spelling;
    recent_word *recent;
    size_t recent_count, next_report;
} text_builder;

typedef wid_status (*text_maker)(const void *data, text_builder *builder, wid_error **error);

/* Has `make` fill a new text. On failure nothing is left. */
wid_status text_build(word_rules rules, const wid_options *options, text_maker make,
                      const void *data, wid_text **text, wid_error **error);

/* Splits a part of the source into words, of which it must have one, as the next passage. */
wid_status builder_add_passage(text_builder *builder, slice shown, wid_error **error);

/* The same for all of the source from the byte `start` on. */
wid_status builder_add_rest(text_builder *builder, size_t start, wid_error **error);

/* Makes the passages one. The source between them must have no words. */
wid_status builder_join_passages(text_builder *builder, wid_error **error);

#endif
