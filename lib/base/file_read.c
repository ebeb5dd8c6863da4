#include "base/file.h"

#include "base/gzip.h"
#include "base/system.h"

#include <errno.h>

#define MOST_BYTES UINT64_C(4000000000)

/* Text shrinks 3 to 20 times. Past SUSPECT_BYTES, more than MOST_RATIO is refused at once, so a
 * small hostile file cannot fill the memory. */
enum { CHUNK = 1 << 16, SUSPECT_BYTES = 128000000, MOST_RATIO = 100 };

static wid_status check_size(uint64_t size, const char *name, wid_error **error) {
    if (size > MOST_BYTES)
        return FAIL(error, WID_ERROR_LIMIT, "%s holds more than the limit of 4 GB", name);
    return WID_OK;
}

static bool is_gzip(slice bytes) {
    return bytes.size >= 2 && bytes.bytes[0] == '\x1f' && bytes.bytes[1] == '\x8b';
}

static wid_status inflate_chunk(z_stream *stream, const char *name, buffer *content, bool *ended,
                                wid_error **error) {
    TRY(ARRAY_RESERVE(*content, content->count + CHUNK + 1, error));
    stream->next_out = (Bytef *)content->items + content->count;
    stream->avail_out = CHUNK;
    int result = inflate(stream, Z_NO_FLUSH);
    content->count += CHUNK - stream->avail_out;
    content->items[content->count] = '\0';
    *ended = result == Z_STREAM_END;
    if (result == Z_MEM_ERROR)
        return OUT_OF_MEMORY(error);
    if (result == Z_BUF_ERROR)
        return FAIL(error, WID_ERROR_INPUT, "%s is cut short: its gzip data end early", name);
    if (result != Z_OK && !*ended)
        return FAIL(error, WID_ERROR_INPUT, "%s is damaged: its gzip data are invalid (%s)", name,
                    stream->msg ? stream->msg : "no reason given");
    return check_size(content->count, name, error);
}

/* Members may follow one another, and tape tools pad the last with zeros. */
static bool start_next_member(z_stream *stream) {
    for (; stream->avail_in > 0 && *stream->next_in == 0; stream->avail_in--)
        stream->next_in++;
    return stream->avail_in > 0 && inflateReset(stream) == Z_OK;
}

static wid_status inflate_members(z_stream *stream, const char *name, buffer *content,
                                  wid_error **error) {
    uint64_t packed = stream->avail_in;
    bool ended = false;
    do {
        TRY(inflate_chunk(stream, name, content, &ended, error));
        if (content->count > MAX(SUSPECT_BYTES, MOST_RATIO * (packed - stream->avail_in)))
            return FAIL(error, WID_ERROR_LIMIT,
                        "%s inflates to over 128 MB and over %d times its size, which is past the "
                        "limit; if it is genuine, unpack it first",
                        name, MOST_RATIO);
    } while (!ended || start_next_member(stream));
    return WID_OK;
}

wid_status file_read_memory(slice bytes, const char *name, buffer *content, wid_error **error) {
    content->count = 0;
    TRY(check_size(bytes.size, name, error));
    if (!is_gzip(bytes))
        return buffer_append(content, bytes, error);
    z_stream stream = gzip_stream();
    stream.next_in = (const Bytef *)bytes.bytes;
    stream.avail_in = (uInt)bytes.size;
    if (inflateInit2(&stream, GZIP_WINDOW) != Z_OK)
        return OUT_OF_MEMORY(error);
    wid_status status = inflate_members(&stream, name, content, error);
    inflateEnd(&stream);
    return status;
}

static wid_status read_stream(FILE *file, uint64_t expected, const char *path, buffer *content,
                              wid_error **error) {
    TRY(check_size(expected, path, error));
    content->count = 0;
    while (!feof(file)) {
        /* The slack also holds the NUL, and lets the first read meet the end. */
        size_t room = content->count < expected ? expected + FILE_SLACK : content->count + CHUNK;
        TRY(ARRAY_RESERVE(*content, room, error));
        content->count +=
            fread(content->items + content->count, 1, room - content->count - 1, file);
        content->items[content->count] = '\0';
        if (ferror(file))
            return system_failure(errno, "read", path, error);
        TRY(check_size(content->count, path, error));
    }
    return WID_OK;
}

wid_status file_read(const char *path, buffer *content, wid_error **error) {
    FILE *file = NULL;
    uint64_t size = 0;
    int code = system_open_input(path, &file, &size);
    if (code != 0)
        return system_failure(code, "read", path, error);
    wid_status status = read_stream(file, size, path, content, error);
    fclose(file);
    slice bytes = buffer_text(content);
    if (status != WID_OK || !is_gzip(bytes))
        return status;
    *content = (buffer){0};
    status = file_read_memory(bytes, path, content, error);
    memory_free((void *)bytes.bytes);
    return status;
}
