#include "acuity/substrings.h"

#include <string.h>

typedef struct {
    substring_graph *graph;
    uint32_t alphabet;
    string_set pairs;
} graph_builder;

/* Numbers the substring of `word` from `start` up to `end`. */
static wid_status number_substring(graph_builder *builder, const letter *word, unsigned start,
                                   unsigned end, uint32_t *number, wid_error **error) {
    if (end - start == 1) {
        *number = start * builder->alphabet + word[start];
        return WID_OK;
    }
    substring_pair pair = {0};
    TRY(number_substring(builder, word, start, (start + end) / 2, &pair.left, error));
    TRY(number_substring(builder, word, (start + end) / 2, end, &pair.right, error));
    TRY(string_set_add(&builder->pairs, (slice){(const char *)&pair, sizeof pair}, number, error));
    *number += builder->graph->letter_count;
    return WID_OK;
}

static wid_status add_words(graph_builder *builder, const wid_lexicon *lexicon, unsigned length,
                            arena *memory, wid_error **error) {
    substring_graph *graph = builder->graph;
    uint32_t first = lexicon->first_of_length[length], end = lexicon->first_of_length[length + 1];
    uint32_t *next = ARENA_RAW(memory, uint32_t, (size_t)(end - first) * graph->parts);
    TRY_ALLOC(graph->words = next, error);
    for (uint32_t word = first; word < end; word++)
        for (unsigned part = 0; part < graph->parts; part++)
            TRY(number_substring(builder, lexicon_letters(lexicon, word),
                                 part * length / graph->parts, (part + 1) * length / graph->parts,
                                 next++, error));
    graph->pair_count = builder->pairs.count;
    TRY_ALLOC(graph->pairs = ARENA_RAW(memory, substring_pair, graph->pair_count), error);
    for (uint32_t i = 0; i < graph->pair_count; i++)
        memcpy(&graph->pairs[i], string_set_get(&builder->pairs, i).bytes, sizeof *graph->pairs);
    return WID_OK;
}

wid_status substring_graph_build(substring_graph *graph, const wid_lexicon *lexicon,
                                 unsigned length, arena *memory, wid_error **error) {
    *graph = (substring_graph){length * lexicon->alphabet.count, .parts = MIN(length, 2)};
    graph_builder builder = {graph, .alphabet = lexicon->alphabet.count};
    wid_status status = add_words(&builder, lexicon, length, memory, error);
    string_set_free(&builder.pairs);
    return status;
}
