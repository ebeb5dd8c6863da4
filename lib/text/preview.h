/* The preview that a stimulus shows in its target's place. */
#ifndef TEXT_PREVIEW_H
#define TEXT_PREVIEW_H

#include "text/text.h"

/* The target is the `count` words from `first`. Gives NULL if there is no preview, or if it is the
 * target itself. The caller frees it, after a failure too. */
wid_status passage_preview(const wid_passage *passage, size_t first, size_t count,
                           wid_passage **preview, wid_error **error);

#endif
