#include "base/file.h"

#include "base/gzip.h"
#include "base/system.h"

#include <errno.h>
#include <string.h>

/* zlib's level 2 packs text several times faster than its default, into a sixth more. */
enum { SINK_SIZE = 1 << 16, GZIP_LEVEL = 2, GZIP_MEMORY_LEVEL = 8 };

struct sink {
    wid_write_fn write;
    void *user;
    const char *name;
    z_stream *compressor; /* NULL for plain output */
    size_t used;
    char pending[SINK_SIZE], compressed[SINK_SIZE];
};

static wid_status deliver(const sink *out, const char *bytes, size_t size, wid_error **error) {
    int code = size > 0 ? out->write(out->user, bytes, (int64_t)size) : 0;
    return code == 0 ? WID_OK : system_failure(code, "write", out->name, error);
}

static wid_status flush(sink *out, bool is_last, wid_error **error) {
    size_t size = out->used;
    out->used = 0;
    if (!out->compressor)
        return deliver(out, out->pending, size, error);
    out->compressor->next_in = (const Bytef *)out->pending;
    out->compressor->avail_in = (uInt)size;
    do {
        out->compressor->next_out = (Bytef *)out->compressed;
        out->compressor->avail_out = SINK_SIZE;
        deflate(out->compressor, is_last ? Z_FINISH : Z_NO_FLUSH);
        TRY(deliver(out, out->compressed, SINK_SIZE - out->compressor->avail_out, error));
    } while (out->compressor->avail_out == 0);
    return WID_OK;
}

wid_status sink_write(sink *out, slice bytes, wid_error **error) {
    if (bytes.size >= SINK_SIZE && !out->compressor) {
        TRY(flush(out, false, error));
        return deliver(out, bytes.bytes, bytes.size, error);
    }
    while (bytes.size > 0) {
        if (out->used == SINK_SIZE)
            TRY(flush(out, false, error));
        size_t size = MIN(bytes.size, SINK_SIZE - out->used);
        memcpy(out->pending + out->used, bytes.bytes, size);
        out->used += size;
        bytes = (slice){bytes.bytes + size, bytes.size - size};
    }
    return WID_OK;
}

static wid_status run(wid_write_fn write, void *user, const char *name, z_stream *compressor,
                      sink_producer produce, const void *data, wid_error **error) {
    sink *out = NEW_RAW(sink, 1);
    TRY_ALLOC(out, error);
    out->write = write;
    out->user = user;
    out->name = name;
    out->compressor = compressor;
    out->used = 0;
    wid_status status = produce(data, out, error);
    if (status == WID_OK)
        status = flush(out, true, error);
    memory_free(out);
    return status;
}

wid_status sink_to_callback(wid_write_fn write, void *user, sink_producer produce, const void *data,
                            wid_error **error) {
    return run(write, user, "the output", NULL, produce, data, error);
}

static int32_t write_to_stream(void *file, const char *bytes, int64_t size) {
    return fwrite(bytes, 1, (size_t)size, file) == (size_t)size ? 0 : errno;
}

static wid_status fill_file(FILE *file, const char *path, sink_producer produce, const void *data,
                            wid_error **error) {
    const char *suffix = strrchr(path, '.');
    if (!suffix || strcmp(suffix, ".gz") != 0)
        return run(write_to_stream, file, path, NULL, produce, data, error);
    z_stream compressor = gzip_stream();
    if (deflateInit2(&compressor, GZIP_LEVEL, Z_DEFLATED, GZIP_WINDOW, GZIP_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return OUT_OF_MEMORY(error);
    wid_status status = run(write_to_stream, file, path, &compressor, produce, data, error);
    deflateEnd(&compressor);
    return status;
}

wid_status sink_to_file(const char *path, sink_producer produce, const void *data,
                        wid_error **error) {
    system_output output = {0};
    int code = system_open_output(path, &output);
    wid_status status = code != 0 ? system_failure(code, "write", path, error)
                                  : fill_file(output.file, path, produce, data, error);
    code = system_close_output(&output, status == WID_OK);
    return status == WID_OK && code != 0 ? system_failure(code, "write", path, error) : status;
}

static wid_status produce_bytes(const void *bytes, sink *out, wid_error **error) {
    return sink_write(out, *(const slice *)bytes, error);
}

wid_status wid_file_save(const char *bytes, int64_t size, const char *path, wid_error **error) {
    REQUIRE(bytes != NULL && size >= 0 && path != NULL, error);
    return sink_to_file(path, produce_bytes, &(slice){bytes, (size_t)size}, error);
}
