/** @file
 * Texts, and the passages that they are read in.
 *
 * A passage is *shown* as it was written, and *read* as its words joined by single spaces.
 * Positions count letters (grapheme clusters) from 0. A model reads any text by the word rules
 * that the model was made with.
 *
 * Text is first brought to NFC, with LF for line ends. Soft hyphens, direction marks and byte-order
 * marks are dropped, and ligatures become their letters. No-break spaces and control characters are
 * white space. So is the zero-width space, which takes no position as shown. Zero-width joiners
 * stay with the letter before them.
 *
 * Letters and digits make up words, with single apostrophes between them, which may be curly or the
 * Hebrew geresh. Lower case never changes a word's length.
 *
 * With the option `sentences`, a passage ends at a full stop, an exclamation mark or a question
 * mark, with the closing quotes and brackets after it. A full stop ends nothing between digits.
 * After a common title or an initial, it ends a passage only before a closing quote and a capital,
 * or before a usual first word such as "The". After another common abbreviation, it does so only
 * before a capital. A stretch with no letter or digit is no passage.
 *
 * In a file, the marks `<s>` and `</s>` end a passage, except with the option `whole`. `<unk>` is a
 * word that no model knows.
 *
 * From shown to read, white space and punctuation on its own go to the space between two words, as
 * does the last mark between two words that touch. A position off the passage stays as far off it.
 * From read to shown and back gives the same position, unless it is a space that was shown with no
 * width.
 */
#ifndef WORDIDENT_TEXT_H
#define WORDIDENT_TEXT_H

#include "wordident/table.h"

WID_BEGIN_DECLS

/** One or more passages. */
typedef struct wid_text wid_text;

/** What a reader reads at one go. */
typedef struct wid_passage wid_passage;

/** Reads `count` files, plain or gzipped, as one text. */
WID_API wid_status wid_text_load(const char *const *paths, int64_t count,
                                 const wid_options *options, wid_text **text, wid_error **error);

/** Reads a text from memory. */
WID_API wid_status wid_text_parse(const char *bytes, int64_t size, const wid_options *options,
                                  wid_text **text, wid_error **error);

/** Makes a text with one passage for each string, which must have a word. */
WID_API wid_status wid_text_from_strings(const char *const *passages, int64_t count,
                                         const wid_options *options, wid_text **text,
                                         wid_error **error);

WID_API void wid_text_free(wid_text *text);

WID_API int64_t wid_text_passage_count(const wid_text *text);
WID_API int64_t wid_text_word_count(const wid_text *text);

/** Makes the table called `name`. */
WID_API wid_status wid_text_table(const wid_text *text, const char *name, wid_table **table,
                                  wid_error **error);

/** Gives the passage numbered `index`. */
WID_API wid_status wid_text_passage(const wid_text *text, int64_t index, wid_passage **passage,
                                    wid_error **error);

/** Makes one passage of a whole string. */
WID_API wid_status wid_passage_new(const char *shown, const wid_options *options,
                                   wid_passage **passage, wid_error **error);

WID_API void wid_passage_free(wid_passage *passage);

WID_API int64_t wid_passage_word_count(const wid_passage *passage);

/** The number of positions as read, from the first letter to the last. */
WID_API int64_t wid_passage_length(const wid_passage *passage);

/** The passage as shown: in NFC, with `\n` for line ends, less soft hyphens and direction marks. */
WID_API const char *wid_passage_shown(const wid_passage *passage);

/** A word as read. */
WID_API const char *wid_passage_word(const wid_passage *passage, int64_t word);

/** The position, as read, of a word's first letter. */
WID_API int64_t wid_passage_word_start(const wid_passage *passage, int64_t word);

/** Converts a position as shown to one as read. Any position is acceptable. Punctuation goes to
 * the nearest letter of the word that it touches. */
WID_API int64_t wid_passage_to_read(const wid_passage *passage, int64_t shown);

/** Converts a position as read to one as shown. Any position is acceptable. */
WID_API int64_t wid_passage_to_shown(const wid_passage *passage, int64_t read);

/** The version of Unicode that decides what a letter is. */
WID_API const char *wid_unicode_version(void);

WID_END_DECLS
#endif
