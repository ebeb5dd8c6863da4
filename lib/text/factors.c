#include "text/factors.h"

#include "table/roles.h"
#include "table/sheet.h"

bool factors_include(const factor_fields *factors, const column *cells) {
    for (size_t i = 0; i < factors->count; i++)
        if (factors->of[i].cells == cells)
            return true;
    return false;
}

static wid_status add_factor(const wid_table *stimuli, slice name, factor_fields *found,
                             wid_error **error) {
    size_t index = 0;
    if (sheet_match_column(stimuli, name, &index) != 1)
        return sheet_refuse(stimuli, error, "the option `factors` needs one column `%.*s`",
                            SLICE_ARGS(name));
    field factor = field_at(stimuli, index, NULL);
    if (found->count == MOST_FACTORS || factors_include(found, factor.cells))
        return FAIL(error, WID_ERROR_ARGUMENT,
                    "the option `factors` takes up to %d different columns", MOST_FACTORS);
    /* An option has only one role, so the first factor takes it. */
    field_spec spec = {"factor", found->count == 0 ? OPTION_FACTORS : OPTION_COUNT, true};
    found->of[found->count++] = factor;
    TRY(roles_add(factor, spec, NULL, error));
    return field_check_labels(factor, error);
}

wid_status factors_find(const wid_table *stimuli, const wid_options *options, factor_fields *found,
                        wid_error **error) {
    slice name;
    for (size_t i = 0; (name = option_listed_name(options, OPTION_FACTORS, i)).bytes; i++)
        TRY(add_factor(stimuli, name, found, error));
    return WID_OK;
}

static wid_status join_levels(const factor_fields *factors, size_t row, buffer *name,
                              wid_error **error) {
    for (size_t i = 0; i < factors->count; i++) {
        char scratch[NUMBER_TEXT_SIZE];
        if (field_is_blank(factors->of[i], row))
            return field_refuse_merged(factors->of[i], row, error);
        TRY(buffer_format(name, error, "%s%.*s", i > 0 ? ":" : "",
                          SLICE_ARGS(field_label(factors->of[i], row, scratch))));
    }
    return WID_OK;
}

wid_status factors_put_condition(const factor_fields *factors, size_t row, column *conditions,
                                 size_t passage, wid_error **error) {
    bool is_filler = true;
    for (size_t i = 0; i < factors->count; i++)
        is_filler &= field_is_blank(factors->of[i], row);
    if (is_filler)
        return WID_OK;
    buffer name = {0};
    wid_status status = join_levels(factors, row, &name, error);
    if (status == WID_OK)
        status = column_set_text(conditions, passage, buffer_text(&name), error);
    memory_free(name.items);
    return status;
}
