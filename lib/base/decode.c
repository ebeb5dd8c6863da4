#include "base/decode.h"

#include "base/c_locale.h"
#include "base/encoding.h"
#include "base/file.h"
#include "base/unicode.h"

#include <string.h>

static wid_status refuse_other_formats(slice bytes, const char *name, wid_error **error) {
    static const char SAVE[] = "save it as CSV or plain text";
    static const char UNPACK[] =
        "unpack it, as ARPA models, texts and tables must be plain or gzipped";
    static const char CONVERT[] = "a model must be in the ARPA format, plain or gzipped";
    static const struct {
        const char *start, *what, *remedy;
    } formats[] = {
        {"PK\x03\x04", "a spreadsheet, a document or a zip archive (.xlsx, .ods, .docx, .zip)",
         SAVE},
        {"\xD0\xCF\x11\xE0", "a spreadsheet or a document (.xls, .doc)", SAVE},
        {"%PDF-", "a PDF document", SAVE},
        {"{\\rtf", "a rich-text document (.rtf)", SAVE},
        {"BZh", "compressed with bzip2 (.bz2)", UNPACK},
        {"\3757zXZ", "compressed with xz (.xz)", UNPACK},
        {"\x28\xB5\x2F\xFD", "compressed with Zstandard (.zst)", UNPACK},
        {"mmap lm http://kheafield.com", "a model in KenLM's binary format", CONVERT},
        {"Trie Language Model\x03", "a model in Sphinx's binary format", CONVERT},
        {"blmt", "a model in IRSTLM's binary format", CONVERT},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (slice_starts_with(bytes, formats[i].start))
            return FAIL(error, WID_ERROR_INPUT, "%s: this is %s; %s", name, formats[i].what,
                        formats[i].remedy);
    return WID_OK;
}

/* The arguments for "%s%s%s" that say how to have a file read in another encoding. */
#define REMEDY(option)                                                                             \
    (option) == OPTION_COUNT ? "" : ", or name its encoding with the option `",                    \
        (option) == OPTION_COUNT ? "" : option_name(option), (option) == OPTION_COUNT ? "" : "`"

static wid_status refuse_invalid(slice bytes, const char *name, option_id option,
                                 wid_error **error) {
    size_t valid = unicode_valid_size(bytes);
    if (valid == bytes.size)
        return WID_OK;
    size_t line = unicode_last_line((slice){bytes.bytes, valid});
    if (bytes.bytes[valid] == '\0')
        return FAIL(error, WID_ERROR_INPUT,
                    "%s:%zu: there is a NUL byte, so this is not text, or is UTF-16 (utf-16le); "
                    "save it as UTF-8%s%s%s",
                    name, line, REMEDY(option));
    return FAIL(error, WID_ERROR_INPUT,
                "%s:%zu: the byte 0x%02X is not UTF-8, so the file may be latin1 or windows-1252; "
                "save it as UTF-8%s%s%s",
                name, line, (unsigned)(uint8_t)bytes.bytes[valid], REMEDY(option));
}

/* Takes a byte-order mark off the content, and gives the encoding that it declares, or NULL. */
static const char *take_byte_order_mark(buffer *content) {
    static const struct {
        slice mark;
        const char *encoding;
    } marks[] = {{{"\xEF\xBB\xBF", 3}, "utf-8"},
                 {{"\xFF\xFE\0\0", 4}, "utf-32le"},
                 {{"\0\0\xFE\xFF", 4}, "utf-32be"},
                 {{"\xFF\xFE", 2}, "utf-16le"},
                 {{"\xFE\xFF", 2}, "utf-16be"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        slice mark = marks[i].mark;
        if (!slice_equals(mark, (slice){content->items, MIN(mark.size, content->count)}))
            continue;
        content->count -= mark.size;
        memmove(content->items, content->items + mark.size, content->count + 1);
        return marks[i].encoding;
    }
    return NULL;
}

/* After a failure, `content` has the text up to the bad byte. */
static wid_status convert(buffer *content, const char *encoding, wid_error **error) {
    if (c_equal_in_any_case(encoding, "utf-8"))
        return WID_OK;
    buffer converted = {0};
    wid_status status = encoding_to_utf8(buffer_text(content), encoding, &converted, error);
    memory_free(content->items);
    *content = converted;
    return status;
}

static wid_status convert_as_named(buffer *content, const char *name, encoding_source from,
                                   wid_error **error) {
    wid_status status = convert(content, option_text(from.options, from.option), error);
    if (status == WID_ERROR_INPUT)
        return error_context(error, status, "%s:%zu: the option `%s`", name,
                             unicode_last_line(buffer_text(content)), option_name(from.option));
    return error_context(error, status, "the option `%s`", option_name(from.option));
}

static wid_status decode(buffer *content, const char *name, encoding_source from,
                         wid_error **error) {
    TRY(refuse_other_formats(buffer_text(content), name, error));
    const char *declared = take_byte_order_mark(content);
    if (declared)
        TRY(error_context(error, convert(content, declared, error), "%s has a byte-order mark",
                          name));
    else if (from.option != OPTION_COUNT)
        TRY(convert_as_named(content, name, from, error));
    return refuse_invalid(buffer_text(content), name, declared ? OPTION_COUNT : from.option, error);
}

wid_status decode_file(const char *path, encoding_source from, buffer *content, wid_error **error) {
    TRY(file_read(path, content, error));
    return decode(content, path, from, error);
}

wid_status decode_memory(slice bytes, const char *name, encoding_source from, buffer *content,
                         wid_error **error) {
    TRY(file_read_memory(bytes, name, content, error));
    return decode(content, name, from, error);
}

wid_status decode_clean(const char *name, const slice *memory, encoding_source from, buffer *to,
                        wid_error **error) {
    buffer raw = {0};
    wid_status status = memory ? decode_memory(*memory, name, from, &raw, error)
                               : decode_file(name, from, &raw, error);
    if (status == WID_OK)
        status = unicode_clean(buffer_text(&raw), to, error);
    memory_free(raw.items);
    return status;
}

wid_status decode_check(slice string, wid_error **error) {
    size_t valid = unicode_valid_size(string);
    if (valid == string.size)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT, "the byte 0x%02X after \"%.*s\" is not UTF-8",
                (unsigned)(uint8_t)string.bytes[valid],
                SLICE_ARGS(unicode_excerpt((slice){string.bytes, valid})));
}
