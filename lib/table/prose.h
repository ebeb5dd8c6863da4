/* Telling a table from prose, in which its header and codes would pass for words. */
#ifndef TABLE_PROSE_H
#define TABLE_PROSE_H

#include "base/string_set.h"

/* Fails if clean text starts like a table: with a header that names a column of sentences, or with
 * tabs that divide every line alike. */
wid_status prose_refuse_table(slice text, wid_error **error);

#endif
