/* From a user's file to valid UTF-8, for texts, sheets and models alike. */
#ifndef BASE_DECODE_H
#define BASE_DECODE_H

#include "base/options.h"
#include "base/string_set.h"

/* The option that names the encoding of a file without a byte-order mark. */
typedef struct {
    const wid_options *options;
    option_id option;
} encoding_source;

#define DATA_ENCODING(options) ((encoding_source){options, OPTION_ENCODING})
#define MODEL_ENCODING(options) ((encoding_source){options, OPTION_MODEL_ENCODING})
#define ONLY_UTF8 ((encoding_source){NULL, OPTION_COUNT})

/* Reads a file, plain or gzipped, in the encoding that its byte-order mark declares, or else in the
 * one that `from` names. `content` is valid UTF-8 without a byte-order mark or NULs, in any normal
 * form, with its line ends as they were. The caller frees `content->items`, after a failure too. */
wid_status decode_file(const char *path, encoding_source from, buffer *content, wid_error **error);

/* The same for bytes in memory. `name` is what messages call them. */
wid_status decode_memory(slice bytes, const char *name, encoding_source from, buffer *content,
                         wid_error **error);

/* Appends to `to` the clean form (see base/unicode.h) of `memory`, or if that is NULL of the file
 * `name`. */
wid_status decode_clean(const char *name, const slice *memory, encoding_source from, buffer *to,
                        wid_error **error);

/* Refuses a caller's string that is not UTF-8. */
wid_status decode_check(slice string, wid_error **error);

#endif
