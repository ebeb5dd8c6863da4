#include "acuity/evidence.h"

#include <math.h>
#include <string.h>

/* Gives features to the letters that occur at a place. `feature_of` is scratch, by letter. */
static void number_place(const wid_lexicon *lexicon, evidence_space *space, unsigned place,
                         uint32_t *feature_of) {
    const letter *letters = lexicon->letters_of_length[space->length];
    size_t end = (size_t)space->word_count * space->length;
    memset(feature_of, 0, lexicon->alphabet.count * sizeof *feature_of);
    for (size_t at = place; at < end; at += space->length)
        feature_of[letters[at]] = 1;
    for (uint32_t each = 0; each < lexicon->alphabet.count; each++) {
        if (feature_of[each]) {
            space->letters[space->feature_count] = (letter)each;
            feature_of[each] = space->feature_count++;
        }
    }
    for (size_t at = place; at < end; at += space->length)
        space->features[at] = feature_of[letters[at]];
    space->place_starts[place + 1] = space->feature_count;
}

wid_status evidence_space_build(const wid_lexicon *lexicon, unsigned length, arena *memory,
                                evidence_space *space, wid_error **error) {
    uint32_t first = lexicon->first_of_length[length];
    size_t count = lexicon->first_of_length[length + 1] - first, alphabet = lexicon->alphabet.count;
    *space = (evidence_space){
        .length = length,
        .first_word = first,
        .word_count = (uint32_t)count,
        .place_starts = ARENA_NEW(memory, uint32_t, length + 1),
        .letters = ARENA_RAW(memory, letter, MIN(count, alphabet) * length),
        .features = ARENA_RAW(memory, uint32_t, count * length),
    };
    uint32_t *scratch = ARENA_RAW(memory, uint32_t, alphabet);
    TRY_ALLOC(space->place_starts && space->letters && space->features && scratch, error);
    for (unsigned place = 0; place < length; place++)
        number_place(lexicon, space, place, scratch);
    return WID_OK;
}

void evidence_add_look(const evidence_space *space, const uint32_t *shown, const double *precisions,
                       const double *noise, double *evidence) {
    for (unsigned place = 0; place < space->length; place++) {
        double sd = sqrt(precisions[place]);
        for (size_t at = space->place_starts[place]; at < space->place_starts[place + 1]; at++)
            evidence[at] += sd * noise[at];
        evidence[shown[place]] += precisions[place];
    }
}
