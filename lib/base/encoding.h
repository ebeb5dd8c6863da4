/* The system's conversion from other encodings. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/string_set.h"

/* Appends `bytes` to `to` as UTF-8. WID_ERROR_INPUT means that they are not valid in `encoding`. */
wid_status encoding_to_utf8(slice bytes, const char *encoding, buffer *to, wid_error **error);

#endif
