#include "base/system.h"

#include "base/c_locale.h"

#include <errno.h>

wid_status system_failure(int code, const char *action, const char *name, wid_error **error) {
    if (code == ENOMEM)
        return OUT_OF_MEMORY(error);
    wid_status status = code == ENOENT ? WID_ERROR_NOT_FOUND : WID_ERROR_FILE;
    /* On Windows, this is what a table that is still open in a spreadsheet gives. */
    const char *reason = code == EBUSY ? "another program is using it" : c_strerror(code);
    return FAIL(error, status, "cannot %s %s: %s", action, name, reason);
}
