#include "base/c_locale.h"
#include "base/memory.h"

struct wid_error {
    wid_status status;
    bool is_constant;
    char *message;
};

/* What a failure hands back when there is no memory to describe it. */
static const wid_error constant_errors[] = {
    [WID_ERROR_ARGUMENT] = {WID_ERROR_ARGUMENT, true, "bad argument (out of memory for details)"},
    [WID_ERROR_INPUT] = {WID_ERROR_INPUT, true, "bad input (out of memory for details)"},
    [WID_ERROR_FILE] = {WID_ERROR_FILE, true, "a file failed (out of memory for details)"},
    [WID_ERROR_NOT_FOUND] = {WID_ERROR_NOT_FOUND, true, "no such file (out of memory for details)"},
    [WID_ERROR_MEMORY] = {WID_ERROR_MEMORY, true, "out of memory"},
    [WID_ERROR_LIMIT] = {WID_ERROR_LIMIT, true, "past a limit (out of memory for details)"},
    [WID_ERROR_CANCELLED] = {WID_ERROR_CANCELLED, true, "cancelled"},
};

void blank_control_characters(char *text) {
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\x7f')
            *text = ' ';
}

void error_set(wid_error **error, wid_status status, const char *format, ...) {
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    char *message = c_vformat_new(format, arguments);
    va_end(arguments);
    *error = message ? NEW(wid_error, 1) : NULL;
    if (*error) {
        blank_control_characters(message);
        **error = (wid_error){.status = status, .message = message};
    } else {
        memory_free(message);
        *error = (wid_error *)&constant_errors[status];
    }
}

void error_set_out_of_memory(wid_error **error) {
    if (error)
        *error = (wid_error *)&constant_errors[WID_ERROR_MEMORY];
}

wid_status error_context(wid_error **error, wid_status status, const char *format, ...) {
    if (status == WID_OK || !error || !*error)
        return status;
    va_list arguments;
    va_start(arguments, format);
    char *context = c_vformat_new(format, arguments);
    va_end(arguments);
    if (context) {
        wid_error *inner = *error;
        error_set(error, status, "%s: %s", context, inner->message);
        wid_error_free(inner);
        memory_free(context);
    }
    return status;
}

wid_status wid_error_status(const wid_error *error) {
    return error ? error->status : -1;
}

const char *wid_error_message(const wid_error *error) {
    return error ? error->message : NULL;
}

void wid_error_free(wid_error *error) {
    if (!error || error->is_constant)
        return;
    memory_free(error->message);
    memory_free(error);
}
