#include "wordident/base.h"

const char *wid_version(void) {
    return WID_VERSION;
}
