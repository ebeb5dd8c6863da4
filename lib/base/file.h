/* Reading whole files, and writing them so that a failure loses nothing. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/string_set.h"

/* A buffer usually has this much room after the file, for readers that work in blocks. */
enum { FILE_SLACK = 64 };

/* Reads a file ("-" is not special), inflating it if it is gzipped. A NUL follows the bytes. The
 * caller frees `content->items`, after a failure too. */
wid_status file_read(const char *path, buffer *content, wid_error **error);

/* The same for bytes in memory. `name` is what messages call them. */
wid_status file_read_memory(slice bytes, const char *name, buffer *content, wid_error **error);

typedef struct sink sink;
typedef wid_status (*sink_producer)(const void *data, sink *out, wid_error **error);

/* Buffered. */
wid_status sink_write(sink *out, slice bytes, wid_error **error);

/* Runs `produce` into a file, gzipped if its name ends in ".gz", and replaced only once complete.
 */
wid_status sink_to_file(const char *path, sink_producer produce, const void *data,
                        wid_error **error);

wid_status sink_to_callback(wid_write_fn write, void *user, sink_producer produce, const void *data,
                            wid_error **error);

#endif
