/* One eye for each trial of a binocular recording. */
#ifndef EYETRACKING_EYES_H
#define EYETRACKING_EYES_H

#include "eyetracking/fixation.h"
#include "table/field.h"

/* In each of the `trials` that has both eyes, leaves only the one that the option `eye` chooses. */
wid_status keep_one_eye(field eye, size_t trials, const wid_options *options, fixation_list *list,
                        wid_error **error);

#endif
