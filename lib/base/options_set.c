/* Setting options by name, and saying what is wrong with a name or a value. */
#include "base/number.h"
#include "base/option_spec.h"

#include <math.h>
#include <string.h>

enum { LONGEST_NAME = 63 };

/* Names and choices are compared without regard to ASCII case, or to `-` against `_`. */
static int fold(char letter) {
    if (letter >= 'A' && letter <= 'Z')
        return letter - 'A' + 'a';
    return letter == '-' ? '_' : letter;
}

static bool same_name(slice a, slice b) {
    for (size_t i = 0; a.size == b.size && i < a.size; i++)
        if (fold(a.bytes[i]) != fold(b.bytes[i]))
            return false;
    return a.size == b.size;
}

static int find_choice(const char *choices, const char *typed) {
    slice choice;
    for (int place = 0; next_listed(&choices, &choice); place++)
        if (same_name(choice, slice_of(typed)))
            return place;
    return -1;
}

/* Levenshtein's distance. */
static size_t edit_distance(const char *typed, const char *name) {
    size_t length = MIN(strlen(name), LONGEST_NAME), row[LONGEST_NAME + 1];
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *typed; typed++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (fold(*typed) != name[j - 1]);
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

static wid_status refuse_name(const char *typed, wid_error **error) {
    const char *nearest = NULL;
    size_t least = 2 + strlen(typed) / 4; /* anything further off is no misspelling */
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        size_t distance = edit_distance(typed, option_name(id));
        if (distance < least) {
            least = distance;
            nearest = option_name(id);
        }
    }
    if (!nearest)
        return FAIL(error, WID_ERROR_ARGUMENT, "there is no option `%s`", typed);
    return FAIL(error, WID_ERROR_ARGUMENT, "there is no option `%s`; did you mean `%s`?", typed,
                nearest);
}

static wid_status find_option(const char *name, option_id *found, wid_error **error) {
    for (*found = 0; *found < OPTION_COUNT; ++*found)
        if (same_name(slice_of(name), slice_of(option_name(*found))))
            return WID_OK;
    *found = 0;
    return refuse_name(name, error);
}

static wid_status refuse_value(const option_spec *spec, const char *value, wid_error **error) {
    static const char *const takes[] = {
        [KIND_FLAG] = "yes or no",      [KIND_INTEGER] = "a whole number from ",
        [KIND_REAL] = "a number from ", [KIND_CHOICE] = "one of: ",
        [KIND_TEXT] = "text",           [KIND_LIST] = "text"};
    char room[OPTION_RANGE_SIZE];
    const char *range = option_range(spec, room);
    return FAIL(error, WID_ERROR_ARGUMENT, "the option `%s` cannot be \"%s\": it takes %s%s",
                spec->name, value, takes[spec->kind], range ? range : "");
}

static bool accepts_number(const option_spec *spec, double number) {
    bool is_whole = spec->kind == KIND_INTEGER || spec->kind == KIND_FLAG;
    return (spec->kind == KIND_REAL || (is_whole && number == floor(number))) &&
           number >= spec->least && number <= spec->most;
}

static bool parse_value(const option_spec *spec, const char *text, double *number) {
    if (spec->kind == KIND_INTEGER || spec->kind == KIND_REAL)
        return number_parse_real(slice_of(text), number) && accepts_number(spec, *number);
    bool is_flag = spec->kind == KIND_FLAG;
    int place = find_choice(is_flag ? "0 1 no yes false true off on" : spec->text, text);
    *number = is_flag ? place % 2 : place;
    return place >= 0;
}

static wid_status store_number(option_value *value, double number) {
    value->is_set = true;
    value->number = number;
    return WID_OK;
}

static wid_status store_text(option_value *value, option_kind kind, const char *text,
                             wid_error **error) {
    TRY(option_value_append(value, text, error));
    if (kind == KIND_TEXT && value->texts.count == 2) {
        memory_free(value->texts.items[0]);
        value->texts.items[0] = value->texts.items[--value->texts.count];
    }
    return WID_OK;
}

wid_status wid_options_set(wid_options *options, const char *name, const char *value,
                           wid_error **error) {
    REQUIRE(options != NULL && name != NULL && value != NULL, error);
    option_id id = 0;
    TRY(find_option(name, &id, error));
    const option_spec *spec = option_spec_of(id);
    if (spec->kind == KIND_TEXT || spec->kind == KIND_LIST)
        return store_text(&options->values[id], spec->kind, value, error);
    double number = 0;
    if (!parse_value(spec, value, &number))
        return refuse_value(spec, value, error);
    return store_number(&options->values[id], number);
}

wid_status wid_options_set_real(wid_options *options, const char *name, double value,
                                wid_error **error) {
    REQUIRE(options != NULL && name != NULL, error);
    option_id id = 0;
    TRY(find_option(name, &id, error));
    if (accepts_number(option_spec_of(id), value))
        return store_number(&options->values[id], value);
    char text[NUMBER_TEXT_SIZE];
    number_format_real(value, text);
    return refuse_value(option_spec_of(id), text, error);
}

wid_status wid_options_set_integer(wid_options *options, const char *name, int64_t value,
                                   wid_error **error) {
    REQUIRE(options != NULL && name != NULL, error);
    return wid_options_set_real(options, name, (double)value, error);
}
