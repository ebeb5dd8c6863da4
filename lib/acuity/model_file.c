/* Saved models: lines of words, as wordident/acuity.h describes. */
#include "acuity/curve.h"
#include "acuity/distances.h"
#include "base/decode.h"
#include "base/file.h"
#include "base/number.h"

#include <math.h>
#include <string.h>

#define SIGNATURE "wordident-acuity"
enum { VERSION = 1, MOST_WORDS = 5 };

static wid_status describe_parameters(const wid_acuity *model, buffer *text, wid_error **error) {
    for (unsigned place = 0; place < curve_size(&model->curve); place++) {
        char name[PARAMETER_NAME_SIZE], value[NUMBER_TEXT_SIZE];
        unsigned parameter = curve_parameter_in_order(&model->curve, place);
        curve_parameter_name(&model->curve, parameter, name);
        number_format_real(model->curve.values[parameter], value);
        TRY(buffer_format(text, error, "%s %s%s\n", name, value,
                          model->undetermined[parameter] ? " undetermined" : ""));
    }
    return WID_OK;
}

static wid_status describe_distances(const letter_distances *distances, buffer *text,
                                     wid_error **error) {
    const string_set *letters = &distances->letters;
    for (uint32_t b = 1; b < letters->count; b++)
        for (uint32_t a = 0; a < b; a++) {
            char value[NUMBER_TEXT_SIZE];
            number_format_real(distances->values[(size_t)a * letters->count + b], value);
            TRY(buffer_format(text, error, "distance %s %s %s\n", string_set_get(letters, a).bytes,
                              string_set_get(letters, b).bytes, value));
        }
    return WID_OK;
}

static wid_status describe(const wid_acuity *model, buffer *text, wid_error **error) {
    char exposure[NUMBER_TEXT_SIZE];
    number_format_real(model->curve.exposure, exposure);
    TRY(buffer_format(text, error, SIGNATURE " %d\nmodel %s\nreach %d\nexposure %s\n", VERSION,
                      shape_name(model->curve.shape), model->curve.reach, exposure));
    TRY(describe_parameters(model, text, error));
    TRY(describe_distances(&model->distances, text, error));
    return buffer_append(text, slice_of("end\n"), error);
}

static wid_status produce(const void *model, sink *out, wid_error **error) {
    buffer text = {0};
    wid_status status = describe(model, &text, error);
    if (status == WID_OK)
        status = sink_write(out, buffer_text(&text), error);
    memory_free(text.items);
    return status;
}

wid_status wid_acuity_save(const wid_acuity *model, const char *path, wid_error **error) {
    REQUIRE(model && path, error);
    return sink_to_file(path, produce, model, error);
}

wid_status wid_acuity_write(const wid_acuity *model, wid_write_fn write, void *user,
                            wid_error **error) {
    REQUIRE(model && write, error);
    return sink_to_callback(write, user, produce, model, error);
}

typedef struct {
    buffer content;
    size_t at, line, word_count;
    slice words[MOST_WORDS];
    acuity_curve curve;
    bool given[MOST_PARAMETERS], undetermined[MOST_PARAMETERS];
    letter_pairs pairs;
    letter_distances distances;
} parser;

static void split_line(parser *in) {
    const char *next = in->content.items + in->at;
    in->line++;
    in->word_count = 0;
    for (next += strspn(next, " \t"); strcspn(next, "\r\n"); next += strspn(next, " \t")) {
        size_t size = strcspn(next, " \t\r\n");
        if (in->word_count < MOST_WORDS)
            in->words[in->word_count++] = (slice){next, size};
        next += size;
    }
    next += next[0] == '\r' && next[1] == '\n';
    in->at = (size_t)(next + 1 - in->content.items);
}

/* Passes over blank lines and comments. At the end there are no words. */
static void next_line(parser *in) {
    while (in->at < in->content.count) {
        split_line(in);
        if (in->word_count && in->words[0].bytes[0] != '#')
            return;
    }
    in->word_count = 0;
}

static bool word_is(const parser *in, size_t word, const char *text) {
    return word < in->word_count && slice_equals(in->words[word], slice_of(text));
}

static bool next_has_integer(parser *in, const char *name, int64_t *value) {
    next_line(in);
    return word_is(in, 0, name) && in->word_count == 2 && number_parse_integer(in->words[1], value);
}

static bool next_has_shape(parser *in) {
    next_line(in);
    for (int shape = 0; shape < CURVE_SHAPE_COUNT; shape++)
        if (word_is(in, 0, "model") && word_is(in, 1, shape_name((curve_shape)shape))) {
            in->curve.shape = (curve_shape)shape;
            return in->word_count == 2;
        }
    return false;
}

static wid_status read_number(slice word, double least, double most, double *value,
                              wid_error **error) {
    if (number_parse_real(word, value) && *value >= least && *value <= most)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT, "expected a number from %g to %g, not \"%.*s\"", least,
                most, SLICE_ARGS(word));
}

static wid_status read_heading(parser *in, wid_error **error) {
    int64_t version = 0, reach = 0;
    if (!next_has_integer(in, SIGNATURE, &version))
        return FAIL(error, WID_ERROR_INPUT,
                    "not a saved acuity model, which begins with \"" SIGNATURE " %d\"", VERSION);
    if (version != VERSION)
        return FAIL(error, WID_ERROR_INPUT, "the file has version %lld; this library reads %d",
                    (long long)version, VERSION);
    if (!next_has_shape(in))
        return FAIL(error, WID_ERROR_INPUT, "expected \"model\" and one of: " SHAPE_NAMES);
    if (!next_has_integer(in, "reach", &reach) || reach < 0 || reach > LONGEST_REACH)
        return FAIL(error, WID_ERROR_INPUT, "expected \"reach\" and a whole number from 0 to %d",
                    LONGEST_REACH);
    in->curve.reach = (int)reach;
    next_line(in);
    if (!word_is(in, 0, "exposure") || in->word_count != 2)
        return FAIL(error, WID_ERROR_INPUT, "expected \"exposure\" and a number");
    return read_number(in->words[1], 1e-9, 1e9, &in->curve.exposure, error);
}

static wid_status read_distance(parser *in, wid_error **error) {
    double distance = 0;
    if (in->word_count != 4 || !is_one_letter(in->words[1]) || !is_one_letter(in->words[2]) ||
        slice_equals(in->words[1], in->words[2]))
        return FAIL(error, WID_ERROR_INPUT, "a distance needs two different letters and a number");
    TRY(read_number(in->words[3], 0, 1e9, &distance, error));
    return letter_pairs_add(&in->pairs, in->words[1], in->words[2], distance, error);
}

static wid_status read_value(parser *in, unsigned parameter, wid_error **error) {
    in->undetermined[parameter] = word_is(in, 2, "undetermined");
    if (in->given[parameter] || in->word_count != 2U + in->undetermined[parameter])
        return FAIL(error, WID_ERROR_INPUT, "%.*s must be given once, with one number",
                    SLICE_ARGS(in->words[0]));
    in->given[parameter] = true;
    interval range = curve_range(&in->curve, parameter);
    return read_number(in->words[1], range.lower, range.upper, &in->curve.values[parameter], error);
}

static wid_status read_parameter(parser *in, wid_error **error) {
    for (unsigned parameter = 0; parameter < curve_size(&in->curve); parameter++) {
        char name[PARAMETER_NAME_SIZE];
        curve_parameter_name(&in->curve, parameter, name);
        if (word_is(in, 0, name))
            return read_value(in, parameter, error);
    }
    return FAIL(error, WID_ERROR_INPUT, "%s has no parameter \"%.*s\"", shape_name(in->curve.shape),
                SLICE_ARGS(in->words[0]));
}

static wid_status check_complete(const parser *in, wid_error **error) {
    for (unsigned parameter = 0; parameter < curve_size(&in->curve); parameter++) {
        char name[PARAMETER_NAME_SIZE];
        curve_parameter_name(&in->curve, parameter, name);
        if (!in->given[parameter])
            return FAIL(error, WID_ERROR_INPUT, "the model ends without a value for %s", name);
    }
    return WID_OK;
}

static wid_status read_lines(parser *in, wid_error **error) {
    TRY(read_heading(in, error));
    for (next_line(in); !word_is(in, 0, "end"); next_line(in)) {
        if (!in->word_count)
            return FAIL(error, WID_ERROR_INPUT, "the file is cut short: it has no line \"end\"");
        TRY(word_is(in, 0, "distance") ? read_distance(in, error) : read_parameter(in, error));
    }
    TRY(check_complete(in, error));
    next_line(in);
    return in->word_count ? FAIL(error, WID_ERROR_INPUT, "text follows the line \"end\"") : WID_OK;
}

static wid_status read_model(parser *in, const char *name, wid_acuity **model, wid_error **error) {
    wid_status status = read_lines(in, error);
    TRY(error_context(error, status, "%s:%zu", name, MAX(in->line, 1)));
    TRY(distances_equal(&in->pairs.letters, &in->distances, error));
    size_t letters = in->pairs.letters.count;
    for (size_t i = 0; i < in->pairs.pairs.count; i++) {
        letter_pair pair = in->pairs.pairs.items[i];
        in->distances.values[pair.shown * letters + pair.answered] = pair.value;
        in->distances.values[pair.answered * letters + pair.shown] = pair.value;
    }
    return acuity_make(&in->curve, in->undetermined, &in->distances, model, error);
}

/* `decoding` says whether the parser got its content. */
static wid_status finish(parser *in, wid_status decoding, const char *name, wid_acuity **model,
                         wid_error **error) {
    wid_status status = decoding == WID_OK ? read_model(in, name, model, error) : decoding;
    memory_free(in->content.items);
    letter_pairs_free(&in->pairs);
    distances_free(&in->distances);
    return status;
}

wid_status wid_acuity_load(const char *path, wid_acuity **model, wid_error **error) {
    REQUIRE(path && model, error);
    parser in = {0};
    return finish(&in, decode_file(path, ONLY_UTF8, &in.content, error), path, model, error);
}

wid_status wid_acuity_parse(const char *bytes, int64_t size, wid_acuity **model,
                            wid_error **error) {
    REQUIRE(bytes && size >= 0 && model, error);
    parser in = {0};
    const char *name = "the acuity model";
    slice text = {bytes, (size_t)size};
    return finish(&in, decode_memory(text, name, ONLY_UTF8, &in.content, error), name, model,
                  error);
}
