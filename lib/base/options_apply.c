/* Which of a set's options apply to some calls. */
#include "base/calls.h"
#include "base/option_spec.h"

typedef struct {
    const wid_options *options;
    bool applies[OPTION_COUNT];
    option_use unmet[OPTION_COUNT]; /* a use that needs another choice, if there is one */
} applicability;

static bool is_chosen(const wid_options *options, slice chooser, slice choice) {
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (slice_equals(chooser, slice_of(option_name(id))))
            return find_listed(option_spec_of(id)->text, choice) == option_choice(options, id);
    return false;
}

static void note_use(option_use use, void *data) {
    applicability *found = data;
    if (use.chooser.size == 0 || is_chosen(found->options, use.chooser, use.choice))
        found->applies[use.option] = true;
    else
        found->unmet[use.option] = use;
}

static wid_status refuse(option_id id, option_use unmet, wid_error **error) {
    if (!unmet.call)
        return FAIL(error, WID_ERROR_ARGUMENT, "the option `%s` does not apply", option_name(id));
    bool hides = id == OPTION_SCOTOMA || id == OPTION_WINDOW_LEFT || id == OPTION_WINDOW_RIGHT;
    return FAIL(error, WID_ERROR_ARGUMENT, "the option `%s` goes with `%.*s` set to %.*s%s",
                option_name(id), SLICE_ARGS(unmet.chooser), SLICE_ARGS(unmet.choice),
                hides ? "; for Mr. Chips, put x in the option `retina`" : "");
}

wid_status wid_options_check(const wid_options *options, const char *calls, wid_error **error) {
    REQUIRE(calls != NULL, error);
    applicability found = {.options = options};
    TRY(calls_visit_options(calls, note_use, &found, error));
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (option_is_set(options, id) && !found.applies[id])
            return refuse(id, found.unmet[id], error);
    return WID_OK;
}

wid_status wid_options_select(const wid_options *options, const char *calls, wid_options **selected,
                              wid_error **error) {
    REQUIRE(calls != NULL && selected != NULL, error);
    *selected = NULL;
    applicability found = {.options = options};
    TRY(calls_visit_options(calls, note_use, &found, error));
    return options_copy(options, found.applies, selected, error);
}
