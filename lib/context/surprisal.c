#include "context/surprisal.h"

#include <string.h>

wid_status surprisal_fill_passage(context *priors, const wid_text *text, size_t passage,
                                  double *surprisals, wid_error **error) {
    wid_passage *words = NULL;
    TRY(wid_text_passage(text, (int64_t)passage, &words, error));
    wid_status status = context_begin(priors, words, error);
    for (size_t word = 0; status == WID_OK && word < words->word_count; word++)
        surprisals[words->first_token + word] = context_surprisal(priors, word);
    wid_passage_free(words);
    return status;
}

column *surprisal_add_sources(const wid_text *text, wid_table *table) {
    return text->prediction_starts ? table_add_text(table, "surprisal_source", NULL) : NULL;
}

static const char *source_of(const wid_text *text, size_t token) {
    const size_t *rows = text->prediction_starts + token;
    for (size_t row = rows[0]; row < rows[1]; row++)
        if (text->predictions[row].type == text->tokens[token])
            return "outside";
    return rows[0] < rows[1] ? "remainder" : "model";
}

wid_status surprisal_put_source(column *sources, size_t row, const wid_text *text, size_t first,
                                size_t count, wid_error **error) {
    if (!sources || count == 0)
        return WID_OK;
    const char *source = source_of(text, first);
    for (size_t token = first + 1; token < first + count; token++)
        source = strcmp(source, source_of(text, token)) == 0 ? source : "mixed";
    return column_set_text(sources, row, slice_of(source), error);
}
