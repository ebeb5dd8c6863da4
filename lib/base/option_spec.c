#include "base/option_spec.h"

#include "base/c_locale.h"
#include "base/number.h"

#include <math.h>

static const option_spec specs[OPTION_COUNT] = {
#define VARIES NAN
#define FLAG(id, name, groups, help) {name, groups, help, KIND_FLAG, 0, 0, 1, NULL},
#define INTEGER(id, name, groups, fallback, least, most, help)                                     \
    {name, groups, help, KIND_INTEGER, fallback, least, most, NULL},
#define REAL(id, name, groups, fallback, least, most, help)                                        \
    {name, groups, help, KIND_REAL, fallback, least, most, NULL},
#define CHOICE(id, name, groups, choices, help) {name, groups, help, KIND_CHOICE, 0, 0, 0, choices},
#define STRING(id, name, groups, fallback, help) {name, groups, help, KIND_TEXT, 0, 0, 0, fallback},
#define LIST(id, name, groups, help) {name, groups, help, KIND_LIST, 0, 0, 0, NULL},
#include "base/options/all.def"
};

const option_spec *option_spec_of(option_id id) {
    return &specs[id];
}

bool option_is_number(const option_spec *spec) {
    return spec->kind == KIND_INTEGER || spec->kind == KIND_REAL;
}

const char *option_range(const option_spec *spec, char room[OPTION_RANGE_SIZE]) {
    if (!option_is_number(spec))
        return spec->kind == KIND_CHOICE ? spec->text : NULL;
    char least[NUMBER_TEXT_SIZE], most[NUMBER_TEXT_SIZE];
    number_format_real(spec->least, least);
    number_format_real(spec->most, most);
    c_format(room, OPTION_RANGE_SIZE, "%s to %s", least, most);
    return room;
}

bool option_is_in_groups(const option_spec *spec, const char *groups) {
    slice group;
    while (groups && next_listed(&groups, &group))
        if (find_listed(spec->groups, group) >= 0)
            return true;
    return !groups;
}
