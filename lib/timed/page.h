/* A passage as the timed reader meets it: its words on their lines, and what the language says of
 * each. A page does not depend on the reader's parameters, and never changes once it is made. */
#ifndef TIMED_PAGE_H
#define TIMED_PAGE_H

#include "base/lanes.h"
#include "context/context.h"
#include "timed/masks.h"

typedef struct {
    int32_t from, end; /* its positions: the space before it, its letters and its punctuation */
    int32_t first;     /* its first letter */
    unsigned length;
    int32_t line;
    bool ends_sentence;
    bool is_punctuated, starts_clause; /* it, or the word before it, ends a clause or a sentence */
    double log_number; /* log(its number in its sentence / 8), up to the 30th word */
    double log_length; /* log(length / 4) */
    double log_frequency, log_predictability; /* log u and log c */
    double rest;                              /* 1 / (1 - u) */
    double rarity, surprise, cloze;           /* as the terms use them; see page.c */
    const letter *letters;
    mask_tree competitors;
} page_word;

typedef struct {
    int32_t first_word, end_word;
    int32_t start, end; /* the positions that a saccade can land on */
} page_line;

/* Other letters that are shown in some words' place until the eye reaches the space before them. */
typedef struct {
    int32_t first_word, end_word; /* equal if there is no preview */
    const letter **letters;       /* by word, from `first_word` */
    mask_tree *competitors;
} page_preview;

/* All zeros can be freed. */
typedef struct {
    arena pool;
    int32_t length, word_count, line_count;
    page_word *words;
    page_line *lines;
    int32_t *word_at; /* by position */
    double *offsets;  /* by position: its distance after its word's centre, over length / 2 + 1.
                         Vectors may overhang it at either end. */
    page_preview preview;
    uint32_t most_rows; /* of any mask tree */
    double alphabet;    /* how many letters the script has */
} page;

/* Keeps the mask trees of the model's words, which its pages point to. A page's letters last until
 * the maker meets another text. */
typedef struct {
    context priors;
    mask_builder builder;
    mask_tree *trees; /* by word of the lexicon */
    double alphabet;
} page_maker;

wid_status page_maker_init(page_maker *maker, const wid_ngram *model, wid_error **error);
void page_maker_free(page_maker *maker);

/* Replaces `made`. `lines` has each word's line, or is NULL for those of the passage as shown. */
wid_status page_make(page_maker *maker, const wid_passage *passage, const uint32_t *lines,
                     page *made, wid_error **error);

/* For the page that was made last. `preview` has words of the same lengths as those from `word`. */
wid_status page_set_preview(page_maker *maker, size_t word, const wid_passage *preview, page *made,
                            wid_error **error);

/* page_make, with the preview that the passage's stimuli give for its target of `count` words. */
wid_status page_make_stimulus(page_maker *maker, const wid_passage *passage, const uint32_t *lines,
                              size_t first, size_t count, page *made, wid_error **error);

void page_free(page *done);

/* The nearest position that a saccade can land on. The space before a line belongs to that line. */
int32_t page_nearest(const page *on, int64_t position);

#endif
