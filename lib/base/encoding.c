#include "base/encoding.h"

#include "base/c_locale.h"

#include <stdint.h>

static wid_status unknown_encoding(const char *encoding, wid_error **error) {
    return FAIL(error, WID_ERROR_ARGUMENT,
                "this system knows no encoding \"%s\"; usual ones are "
                "windows-1252, latin1 and utf-16",
                encoding);
}

static wid_status not_in_encoding(const char *encoding, wid_error **error) {
    return FAIL(error, WID_ERROR_INPUT, "the text is not in %s", encoding);
}

#ifdef _WIN32

#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PAGE_UTF16 = 1200, PAGE_ISO_8859 = 28590 };

/* Windows numbers its encodings. 0 if the name is unknown. */
static UINT code_page(const char *encoding) {
    static const struct {
        const char *prefix;
        UINT base;
    } families[] = {{"windows-", 0},
                    {"cp", 0},
                    {"iso-8859-", PAGE_ISO_8859},
                    {"latin1", 28591},
                    {"latin-1", 28591},
                    {"utf-8", CP_UTF8},
                    {"utf-16", PAGE_UTF16},
                    {"utf-16le", PAGE_UTF16}};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        size_t size = strlen(families[i].prefix);
        if (_strnicmp(encoding, families[i].prefix, size) != 0)
            continue;
        char *end;
        UINT page = families[i].base + strtoul(encoding + size, &end, 10);
        if (!*end && (page == PAGE_UTF16 || (page && IsValidCodePage(page))))
            return page;
    }
    return 0;
}

static wid_status append_wide(const WCHAR *wide, int count, const char *encoding, buffer *to,
                              wid_error **error) {
    TRY(ARRAY_RESERVE(*to, to->count + (3 * (size_t)count) + 1, error));
    int size = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count,
                                   to->items + to->count, 3 * count, NULL, NULL);
    to->count += (size_t)size;
    to->items[to->count] = '\0';
    return size > 0 ? WID_OK : not_in_encoding(encoding, error);
}

wid_status encoding_to_utf8(slice bytes, const char *encoding, buffer *to, wid_error **error) {
    UINT page = code_page(encoding);
    if (!page)
        return unknown_encoding(encoding, error);
    if (bytes.size == 0)
        return buffer_append(to, bytes, error);
    if (bytes.size > INT_MAX / 3)
        return FAIL(error, WID_ERROR_LIMIT, "the text is too large to convert; save it as UTF-8");
    int size = (int)bytes.size;
    if (page == PAGE_UTF16)
        return append_wide((const WCHAR *)bytes.bytes, size / 2, encoding, to, error);
    WCHAR *wide = NEW_RAW(WCHAR, bytes.size);
    TRY_ALLOC(wide, error);
    int count = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.bytes, size, wide, size);
    wid_status status = append_wide(wide, count, encoding, to, error);
    memory_free(wide);
    return status;
}

#else

#include <errno.h>
#include <iconv.h>

static wid_status convert(iconv_t converter, slice bytes, const char *encoding, buffer *to,
                          wid_error **error) {
    enum { SPARE_BYTES = 64 };
    char *in = (char *)bytes.bytes;
    for (bool flushed = false; !flushed;) {
        TRY(ARRAY_RESERVE(*to, to->count + bytes.size + SPARE_BYTES, error));
        char *out = to->items + to->count;
        size_t room = to->capacity - to->count - 1;
        /* Some converters hold a letter back, in case an accent follows, until they are flushed. */
        flushed = bytes.size == 0;
        size_t result = iconv(converter, flushed ? NULL : &in, &bytes.size, &out, &room);
        *out = '\0';
        to->count = (size_t)(out - to->items);
        if (result == SIZE_MAX && errno != E2BIG)
            return not_in_encoding(encoding, error);
    }
    return WID_OK;
}

wid_status encoding_to_utf8(slice bytes, const char *encoding, buffer *to, wid_error **error) {
    /* Python's name for it is unknown to iconv, to which no name means the locale's encoding. */
    const char *name = c_equal_in_any_case(encoding, "latin-1") ? "ISO-8859-1" : encoding;
    if (!*name)
        return unknown_encoding(encoding, error);
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1)
        return errno == ENOMEM ? OUT_OF_MEMORY(error) : unknown_encoding(encoding, error);
    wid_status status = convert(converter, bytes, encoding, to, error);
    iconv_close(converter);
    return status;
}

#endif
