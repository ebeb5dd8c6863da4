#include "acuity/evidence.h"

#include <math.h>
#include <string.h>

/* Gives features to the letters that occur at a place. `feature_of` is scratch, by letter. */
static void number_place(word_matrix words, evidence_space *space, unsigned place,
                         uint32_t *feature_of) {
    const letter *letters = words.letters;
    size_t end = (size_t)space->word_count * space->length;
    memset(feature_of, 0, words.alphabet * sizeof *feature_of);
    for (size_t at = place; at < end; at += space->length)
        feature_of[letters[at]] = 1;
    for (uint32_t each = 0; each < words.alphabet; each++) {
        if (feature_of[each]) {
            space->letters[space->feature_count] = (letter)each;
            feature_of[each] = space->feature_count++;
        }
    }
    for (size_t at = place; at < end; at += space->length)
        space->features[at] = feature_of[letters[at]];
    space->place_starts[place + 1] = space->feature_count;
}

wid_status evidence_space_of(word_matrix words, arena *memory, evidence_space *space,
                             wid_error **error) {
    size_t length = words.length;
    *space = (evidence_space){
        .length = words.length,
        .word_count = words.count,
        .place_starts = ARENA_NEW(memory, uint32_t, length + 1),
        .letters = ARENA_RAW(memory, letter, MIN(words.count, words.alphabet) * length),
        .features = ARENA_RAW(memory, uint32_t, words.count * length),
    };
    uint32_t *scratch = ARENA_RAW(memory, uint32_t, words.alphabet);
    TRY_ALLOC(space->place_starts && space->letters && space->features && scratch, error);
    for (unsigned place = 0; place < length; place++)
        number_place(words, space, place, scratch);
    return WID_OK;
}

wid_status evidence_space_build(const wid_lexicon *lexicon, unsigned length, arena *memory,
                                evidence_space *space, wid_error **error) {
    uint32_t first = lexicon->first_of_length[length];
    word_matrix words = {lexicon->letters_of_length[length], length,
                         lexicon->first_of_length[length + 1] - first, lexicon->alphabet.count};
    TRY(evidence_space_of(words, memory, space, error));
    space->first_word = first;
    return WID_OK;
}

uint32_t evidence_feature(const evidence_space *space, unsigned place, letter wanted) {
    for (uint32_t at = space->place_starts[place]; at < space->place_starts[place + 1]; at++)
        if (space->letters[at] == wanted)
            return at;
    return NOT_FOUND;
}

void evidence_add_look(const evidence_space *space, const uint32_t *shown, const double *precisions,
                       const double *noise, double *evidence) {
    for (unsigned place = 0; place < space->length; place++) {
        double sd = sqrt(precisions[place]);
        for (size_t at = space->place_starts[place]; at < space->place_starts[place + 1]; at++)
            evidence[at] += sd * noise[at];
        if (shown[place] != NOT_FOUND)
            evidence[shown[place]] += precisions[place];
    }
}
