/* A passage as shown. Most passages are only ever read, so room for this is set aside when a
 * passage is made, which leaves nothing to fail later, but is not touched until it is needed. */
#ifndef TEXT_LAYOUT_H
#define TEXT_LAYOUT_H

#include "text/text.h"

/* To be freed with memory_free. NULL if memory ran out. */
passage_layout *layout_new(size_t word_count, size_t shown_size);

#endif
