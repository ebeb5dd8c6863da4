#include "text/cloze.h"

#include "table/numeral.h"

#include <math.h>
#include <string.h>

bool cloze_is_label(field source) {
    for (size_t row = 0; row < source.table->rows; row++) {
        char scratch[NUMBER_TEXT_SIZE];
        slice cell = field_text(source, row, scratch);
        if (cell.size > 0 && strchr("0123456789,.-", *cell.bytes) && !numeral_is_missing(cell))
            return false;
    }
    return true;
}

wid_status cloze_read(field source, size_t row, double *probability, wid_error **error) {
    *probability = NAN;
    if (field_is_blank(source, row))
        return WID_OK;
    if (field_real(source, row, probability, NULL) == WID_OK && *probability >= 0 &&
        *probability <= 1)
        return WID_OK;
    return FIELD_FAIL(source, row, error,
                      "a cloze probability is a number from 0 to 1, not a count or a percentage; "
                      "to leave the column unused, set the option `cloze_column` to none");
}

/* The words of a target share its surprisal equally. */
static void predict_target(wid_text *text, size_t passage, const wid_table *design, size_t row) {
    column *const *roles = design->columns.items;
    size_t first = text->passage_starts[passage], end = text->passage_starts[passage + 1];
    word_range target = text_words_between(text, passage, roles[DESIGN_TARGET_START]->integers[row],
                                           roles[DESIGN_TARGET_END]->integers[row]);
    size_t from = first + (size_t)target.first, to = from + (size_t)target.count;
    double cloze = roles[DESIGN_CLOZE]->reals[row];
    for (size_t token = first, count = text->prediction_starts[first]; token < end; token++) {
        if (cloze > 0 && token >= from && token < to)
            text->predictions[count++] =
                (outside_prediction){text->tokens[token], pow(cloze, 1.0 / target.count)};
        text->prediction_starts[token + 1] = count;
    }
}

wid_status cloze_predict_targets(wid_text *text, const wid_table *design, size_t first,
                                 wid_error **error) {
    for (size_t passage = 0; passage < text->passage_count; passage++)
        text->predicts_by_cloze |= design->columns.items[DESIGN_CLOZE]->reals[first + passage] > 0;
    if (!text->predicts_by_cloze)
        return WID_OK;
    TRY_ALLOC(text->prediction_starts = NEW(size_t, text->token_count + 1), error);
    TRY_ALLOC(text->predictions = NEW_RAW(outside_prediction, text->token_count), error);
    for (size_t passage = 0; passage < text->passage_count; passage++)
        predict_target(text, passage, design, first + passage);
    return WID_OK;
}
