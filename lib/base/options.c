#include "base/number.h"
#include "base/option_spec.h"
#include "base/unicode.h"

#include <math.h>
#include <string.h>

wid_status wid_options_new(wid_options **options, wid_error **error) {
    REQUIRE(options != NULL, error);
    *options = NEW(wid_options, 1);
    TRY_ALLOC(*options, error);
    return WID_OK;
}

void wid_options_free(wid_options *options) {
    for (size_t id = 0; options && id < OPTION_COUNT; id++) {
        option_value *value = &options->values[id];
        for (size_t i = 0; i < value->texts.count; i++)
            memory_free(value->texts.items[i]);
        memory_free((void *)value->texts.items);
    }
    if (options)
        options_attach(options, NULL, NULL);
    memory_free(options);
}

wid_status option_value_append(option_value *value, const char *text, wid_error **error) {
    TRY(ARRAY_RESERVE(value->texts, value->texts.count + 1, error));
    char *copy = memory_copy(text, strlen(text) + 1, 1);
    TRY_ALLOC(copy, error);
    value->texts.items[value->texts.count++] = copy;
    value->is_set = true;
    return WID_OK;
}

static wid_status copy_values(const wid_options *from, const bool *wanted, wid_options *to,
                              wid_error **error) {
    wid_options_set_progress(to, from->progress, from->user);
    options_attach(to, from->attachment, from->release_attachment);
    for (size_t id = 0; id < OPTION_COUNT; id++) {
        const option_value *value = &from->values[id];
        if (wanted && !wanted[id])
            continue;
        to->values[id] = (option_value){.is_set = value->is_set, .number = value->number};
        for (size_t i = 0; i < value->texts.count; i++)
            TRY(option_value_append(&to->values[id], value->texts.items[i], error));
    }
    return WID_OK;
}

wid_status options_copy(const wid_options *options, const bool *wanted, wid_options **copy,
                        wid_error **error) {
    TRY(wid_options_new(copy, error));
    wid_status status = options ? copy_values(options, wanted, *copy, error) : WID_OK;
    if (status != WID_OK) {
        wid_options_free(*copy);
        *copy = NULL;
    }
    return status;
}

bool option_is_set(const wid_options *options, option_id id) {
    return options && options->values[id].is_set;
}

double option_real_or(const wid_options *options, option_id id, double fallback) {
    return option_is_set(options, id) ? options->values[id].number : fallback;
}

int64_t option_integer_or(const wid_options *options, option_id id, int64_t fallback) {
    return option_is_set(options, id) ? (int64_t)options->values[id].number : fallback;
}

double option_real(const wid_options *options, option_id id) {
    return option_real_or(options, id, option_spec_of(id)->fallback);
}

int64_t option_integer(const wid_options *options, option_id id) {
    double value = option_real(options, id);
    return isnan(value) ? 0 : (int64_t)value;
}

bool option_flag(const wid_options *options, option_id id) {
    return option_integer(options, id) != 0;
}

int option_choice(const wid_options *options, option_id id) {
    return (int)option_integer(options, id);
}

const char *option_item(const wid_options *options, option_id id, size_t index) {
    if (!options || index >= options->values[id].texts.count)
        return NULL;
    return options->values[id].texts.items[index];
}

slice option_listed_name(const wid_options *options, option_id id, size_t index) {
    const char *names = NULL;
    for (size_t i = 0; (names = option_item(options, id, i)); i++)
        do {
            slice name = {names, strcspn(names, ",")};
            if (index-- == 0)
                return unicode_trim(name);
            names += name.size;
        } while (*names++ == ',');
    return (slice){0};
}

const char *option_text(const wid_options *options, option_id id) {
    return option_is_set(options, id) ? option_item(options, id, 0) : option_spec_of(id)->text;
}

named_number option_named_number(const char *item) {
    const char *equals = item + strcspn(item, "=");
    double value = 0;
    bool is_number = *equals && number_parse_real(unicode_trim(slice_of(equals + 1)), &value);
    return (named_number){unicode_trim(slice_between(item, equals)), *equals != '\0',
                          is_number ? value : NAN};
}

const char *option_name(option_id id) {
    return option_spec_of(id)->name;
}

void wid_options_set_progress(wid_options *options, wid_progress_fn progress, void *user) {
    if (options) {
        options->progress = progress;
        options->user = user;
    }
}

void options_attach(wid_options *options, void *handle, void (*release_it)(void *handle)) {
    if (options->attachment)
        options->release_attachment(options->attachment);
    options->attachment = retain(handle);
    options->release_attachment = release_it;
}

const void *options_attachment(const wid_options *options) {
    return options ? options->attachment : NULL;
}

bool options_has_progress(const wid_options *options) {
    return options && options->progress;
}

wid_status options_progress(const wid_options *options, const char *stage, size_t done,
                            size_t total, wid_error **error) {
    if (options_has_progress(options) &&
        options->progress(options->user, stage, (int64_t)done, (int64_t)total) != 0)
        return FAIL(error, WID_ERROR_CANCELLED, "cancelled");
    return WID_OK;
}
