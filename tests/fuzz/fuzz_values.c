/* The small parsers, of which the first byte chooses one: numbers, options, gzip, saved acuity
 * models. */
#include "base/file.h"
#include "base/gzip.h"
#include "base/number.h"
#include "fuzz.h"

#include <math.h>

/* We must read back what we write. */
static void fuzz_number(slice input) {
    char written[NUMBER_TEXT_SIZE];
    double real, real_again;
    int64_t whole;
    if (number_parse_real(input, &real)) {
        CHECK(isfinite(real));
        CHECK(number_parse_real((slice){written, number_format_real(real, written)}, &real_again));
        CHECK(real == real_again);
    }
    if (number_parse_integer(input, &whole)) {
        number_format_integer(whole, written);
        CHECK(whole == strtoll(written, NULL, 10));
    }
}

/* The options that hold text are parsed only when a job uses them. */
static void use_options(const wid_options *options) {
    const char sheet[] = "item,word,n,text\n1,cat,3,A [cat] sat\n2,été,1.5,An *été* day\n";
    wid_table *table = NULL;
    wid_lexicon *lexicon = NULL;
    wid_text *text = NULL;
    wid_sheet_parse(sheet, sizeof sheet - 1, options, &table, NULL);
    wid_lexicon_from_table(table, options, &lexicon, NULL);
    wid_text_from_stimuli(table, options, &text, NULL);
    wid_text_free(text);
    wid_lexicon_free(lexicon);
    wid_table_free(table);
}

/* Lines of name=value. The last line also serves as a list of groups. */
static void fuzz_options(char *text) {
    wid_options *options = NULL;
    CHECK(wid_options_new(&options, NULL) == WID_OK);
    for (char *line; (line = strsep(&text, "\n"));) {
        char *name = strsep(&line, "=");
        wid_error *error = NULL;
        wid_table *described = NULL;
        if (!line)
            wid_options_describe(name, &described, NULL);
        else if (wid_options_set(options, name, line, &error) != WID_OK)
            CHECK(wid_error_status(error) == WID_ERROR_ARGUMENT && *wid_error_message(error));
        wid_error_free(error);
        wid_table_free(described);
    }
    use_options(options);
    wid_options_free(options);
}

static void append_member(slice plain, buffer *packed) {
    z_stream stream = gzip_stream();
    CHECK(deflateInit2(&stream, 1, Z_DEFLATED, GZIP_WINDOW, 1, Z_DEFAULT_STRATEGY) == Z_OK);
    size_t room = deflateBound(&stream, plain.size);
    CHECK(ARRAY_RESERVE(*packed, packed->count + room, NULL) == WID_OK);
    stream.next_in = (const Bytef *)plain.bytes;
    stream.avail_in = (uInt)plain.size;
    stream.next_out = (Bytef *)packed->items + packed->count;
    stream.avail_out = (uInt)room;
    CHECK(deflate(&stream, Z_FINISH) == Z_STREAM_END);
    packed->count += stream.total_out;
    deflateEnd(&stream);
}

/* The input is packed as two members, which must come back whole and never when cut short; then
 * it is tried as a third member. */
static void fuzz_gzip(slice input) {
    buffer packed = {0}, plain = {0};
    append_member((slice){input.bytes, input.size / 2}, &packed);
    size_t first_size = packed.count;
    append_member(slice_after(input, input.size / 2), &packed);
    CHECK(file_read_memory(collected(&packed), "", &plain, NULL) == WID_OK);
    CHECK(slice_equals(collected(&plain), input));
    size_t cut = first_size + 1 + input.size % (packed.count - first_size - 1);
    CHECK(file_read_memory((slice){packed.items, cut}, "", &plain, NULL) == WID_ERROR_INPUT);
    CHECK(buffer_append(&packed, input, NULL) == WID_OK);
    if (file_read_memory(collected(&packed), "", &plain, NULL) == WID_OK)
        CHECK(plain.count >= input.size && plain.items[plain.count] == '\0');
    memory_free(packed.items);
    memory_free(plain.items);
}

static void fuzz_acuity(slice input) {
    wid_acuity *model = NULL, *again = NULL;
    if (wid_acuity_parse(input.bytes, (int64_t)input.size, &model, NULL) != WID_OK)
        return;
    buffer first = {0}, second = {0};
    CHECK(wid_acuity_write(model, collect, &first, NULL) == WID_OK);
    CHECK(wid_acuity_parse(first.items, (int64_t)first.count, &again, NULL) == WID_OK);
    CHECK(wid_acuity_write(again, collect, &second, NULL) == WID_OK);
    CHECK(slice_equals(collected(&first), collected(&second)));
    wid_table *curve = NULL;
    CHECK(wid_acuity_table(model, "curve", &curve, NULL) == WID_OK);
    wid_table_free(curve);
    memory_free(first.items);
    memory_free(second.items);
    wid_acuity_free(model);
    wid_acuity_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    slice input = {(const char *)data, size};
    unsigned parser = take_number(&input) % 4;
    char *text = strndup(input.bytes, input.size);
    if (parser == 0)
        fuzz_number(input);
    else if (parser == 1)
        fuzz_options(text);
    else if (parser == 2)
        fuzz_gzip(input);
    else
        fuzz_acuity(input);
    free(text);
    return 0;
}
