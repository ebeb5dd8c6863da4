/* Tables of parameters of version 1, which were for a reader with other options. `gain` and
 * `crowding` kept their meaning. Each other row moves the nearest of today's parameters, in
 * proportion to its distance from the default that it had. */
#ifndef TIMED_VERSION_1_H
#define TIMED_VERSION_1_H

#include "table/field.h"
#include "timed/population.h"

enum { RETIRED_COUNT = 14 };

/* All zeros is none. */
typedef struct {
    bool listed[RETIRED_COUNT];
    double values[RETIRED_COUNT];
} retired_options;

bool retired_option_exists(slice name);
wid_status retired_options_take(retired_options *retired, field names, field values, size_t row,
                                wid_error **error);
void retired_options_migrate(const retired_options *retired, saved_model *into);

#endif
