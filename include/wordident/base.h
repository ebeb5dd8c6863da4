/** @file
 * Status codes, errors and the conventions that every other header follows.
 *
 * - Arguments come in one order: the handle, other inputs, options, outputs, the error.
 * - A fallible call returns a status. On failure its outputs are NULL or unchanged, its handles
 *   stay usable, and `*error` (unless `error` is NULL) is a new error that the caller frees.
 * - A function that takes or makes a `wid_X` is mostly called `wid_X_...`. Of those that make one,
 *   `_load` reads a file, `_parse` reads the same from memory, and `_run` does a long job. `_save`
 *   writes a file, `_write` the same to a callback, and `_table` makes one of a handle's tables.
 * - `options` may be NULL for the defaults, and can be changed or freed once the call returns.
 * - Each call's options, tables and columns are in a record, which the functions of calls.h give
 *   and the manual lists.
 * - A handle that comes through an output argument is the caller's, to release with its `_free`
 *   function, which accepts NULL. A returned pointer is borrowed from the handle that gave it.
 * - Handles keep alive the handles that they were made from, so they can be freed in any order.
 * - A `const` handle is immutable and can be shared between threads.
 * - Strings and paths are UTF-8. Indices and positions count from 0, but a word's letters count
 *   from 1.
 * - In a table, an interval is the columns `low` and `high`, or `X_low` and `X_high`.
 * - A getter returns NULL or -1 for a NULL handle or an index out of range.
 *
 * Every file that the library writes goes first to a hidden `.wordident-*.part` in the same folder,
 * and takes its name once it is complete. After an error or a cancel, an older file is untouched. A
 * replaced file keeps its permissions, a read-only one is refused, and a symbolic link stays while
 * its target is replaced. A FIFO or a device is written in place, so a closed pipe raises `SIGPIPE`
 * as any write would.
 *
 * Callbacks are called only on the thread that made the call. The library may be unloaded once its
 * handles are freed and its Arrow exports released. It never sets OpenBLAS's number of threads,
 * since that would set the host's too.
 *
 * On Windows, a path is limited to 259 characters unless it has the long-path prefix, and an
 * encoding is `windows-N`, `cpN`, `iso-8859-N`, `latin1` or little-endian `utf-16`. Elsewhere it is
 * any name that `iconv -l` lists.
 */
#ifndef WORDIDENT_BASE_H
#define WORDIDENT_BASE_H

#include <stdint.h>

#if defined(_WIN32) && defined(WID_BUILDING)
#define WID_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define WID_API __attribute__((visibility("default")))
#else
#define WID_API
#endif

#ifdef __cplusplus
#define WID_BEGIN_DECLS extern "C" {
#define WID_END_DECLS }
#else
#define WID_BEGIN_DECLS
#define WID_END_DECLS
#endif

WID_BEGIN_DECLS

/** `WID_OK` or one of the `WID_ERROR_` numbers. */
typedef int32_t wid_status;

enum {
    WID_OK = 0,
    WID_ERROR_ARGUMENT = 1,  /**< A bad argument or option, or a call out of turn. */
    WID_ERROR_INPUT = 2,     /**< Data that are malformed or ambiguous. */
    WID_ERROR_FILE = 3,      /**< A file could not be read or written. */
    WID_ERROR_NOT_FOUND = 4, /**< A file does not exist. */
    WID_ERROR_MEMORY = 5,    /**< An allocation failed. */
    WID_ERROR_LIMIT = 6,     /**< The job passes a documented limit. */
    WID_ERROR_CANCELLED = 7  /**< The progress callback asked to stop. */
};

/** Why a call failed. */
typedef struct wid_error wid_error;

/** The status that the failed call returned. */
WID_API wid_status wid_error_status(const wid_error *error);

/** One line that says where the fault is, what was found and what was expected. */
WID_API const char *wid_error_message(const wid_error *error);

WID_API void wid_error_free(wid_error *error);

/** Takes the next `size` bytes of some output. Returns 0, or an `errno` value to fail the call. */
typedef int32_t (*wid_write_fn)(void *user, const char *bytes, int64_t size);

/** Writes bytes as the library writes all its files: gzipped if `path` ends in `.gz`, and replacing
 * an older file only once complete. */
WID_API wid_status wid_file_save(const char *bytes, int64_t size, const char *path,
                                 wid_error **error);

/** The library's version, such as "1.2.3". */
WID_API const char *wid_version(void);

WID_END_DECLS
#endif
