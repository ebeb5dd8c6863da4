/* The stimuli's column of cloze probabilities, which predicts each sentence's target. */
#ifndef TEXT_CLOZE_H
#define TEXT_CLOZE_H

#include "table/field.h"
#include "text/text.h"

/* Whether a column has no cell that starts like a number, as one of the levels high and low has
 * none. */
bool cloze_is_label(field source);

/* NaN for a blank cell. */
wid_status cloze_read(field source, size_t row, double *probability, wid_error **error);

/* Gives `text` outside predictions for the targets whose cloze is above 0, if there are any. Its
 * passages are those of `design` from the row `first` on. */
wid_status cloze_predict_targets(wid_text *text, const wid_table *design, size_t first,
                                 wid_error **error);

#endif
