#include "chips/sight.h"

void sight_begin(sight *look, const retina *eye, const pattern *seen) {
    look->eye = eye;
    look->seen = seen;
    look->shortest = LONGEST_WORD;
    look->longest = 0;
    for (uint32_t i = 0; i < seen->run_count; i++) {
        look->shortest = MIN(look->shortest, seen->runs[i].length);
        look->longest = MAX(look->longest, seen->runs[i].length);
    }
    memset(look->new_input, SHOWS_NOTHING, look->longest + 1);
}

/* A shape tells nothing where all candidates have a letter, and where none has one a character
 * tells no more than a shape. */
static clarity new_input_at(const sight *look, unsigned offset, clarity slot) {
    if (slot <= symbol_clarity(offset < look->seen->size ? look->seen->seen[offset] : UNSEEN))
        return SHOWS_NOTHING;
    if (slot == SHOWS_CHARACTER && offset < look->longest)
        return SHOWS_CHARACTER;
    bool lengths_differ = offset >= look->shortest && look->shortest < look->longest;
    return lengths_differ ? SHOWS_SHAPE : SHOWS_NOTHING;
}

bool sight_move_to(sight *look, int landing) {
    bool changed = false;
    int last = MIN(landing + look->eye->reach, (int)look->longest);
    for (int offset = MAX(landing - look->eye->reach - 1, 0); offset <= last; offset++) {
        clarity new_input =
            new_input_at(look, (unsigned)offset, retina_clarity(look->eye, offset - landing));
        changed |= new_input != look->new_input[offset];
        look->new_input[offset] = (uint8_t)new_input;
    }
    return changed;
}

bool sight_shows_nothing(const sight *look) {
    unsigned offset = 0;
    while (offset <= look->longest && look->new_input[offset] == SHOWS_NOTHING)
        offset++;
    return offset > look->longest;
}

/* For each length, a key for the outline that such a word would show: how many new slots have its
 * letters, and whether the next has its space. Returns the first offset with a new character. */
static unsigned hash_outlines(const sight *look, uint64_t *outlines) {
    unsigned letters = 0;
    unsigned first_character = look->longest;
    for (unsigned length = 0; length <= look->longest; length++) {
        unsigned is_new = look->new_input[length] != SHOWS_NOTHING;
        outlines[length] = (2 * letters + is_new) * GOLDEN_RATIO;
        letters += is_new;
        if (look->new_input[length] == SHOWS_CHARACTER)
            first_character = MIN(first_character, length);
    }
    return first_character;
}

length_range pattern_lengths_like(const retina *eye, const pattern *seen, int landing,
                                  unsigned length) {
    sight look;
    sight_begin(&look, eye, seen);
    sight_move_to(&look, landing);
    uint64_t outlines[LONGEST_WORD + 1];
    unsigned first_character = hash_outlines(&look, outlines);
    unsigned shortest = length, longest = length;
    while (shortest > look.shortest && outlines[shortest - 1] == outlines[length])
        shortest--;
    while (longest < look.longest && outlines[longest + 1] == outlines[length])
        longest++;
    return (length_range){(uint8_t)shortest, (uint8_t)longest, longest <= first_character};
}

static void hash_views(const sight *look, const length_run *some, uint64_t outline,
                       uint64_t *keys) {
    const uint32_t *words = look->seen->candidates.words + some->first;
    const length_index *same_length = some->words;
    uint32_t count = some[1].first - some->first;
    for (uint32_t i = 0; i < count; i++)
        keys[i] = outline;
    for (unsigned offset = 0; offset < some->length; offset++) {
        if (look->new_input[offset] != SHOWS_CHARACTER)
            continue;
        const uint64_t *from = same_length->running_hashes + (size_t)offset * same_length->count;
        while (offset < some->length && look->new_input[offset] == SHOWS_CHARACTER)
            offset++;
        const uint64_t *to = same_length->running_hashes + (size_t)offset * same_length->count;
        uint32_t first = same_length->first;
        for (uint32_t i = 0; i < count; i++)
            keys[i] += to[words[i] - first] - from[words[i] - first];
    }
}

static uint32_t count_whole_runs(const pattern *seen, unsigned first_character) {
    uint32_t count = 0;
    while (count < seen->run_count && seen->runs[count].length <= first_character)
        count++;
    return count;
}

uint32_t sight_whole_runs(const sight *look) {
    uint64_t outlines[LONGEST_WORD + 1];
    return count_whole_runs(look->seen, hash_outlines(look, outlines));
}

uint32_t sight_hash_views(const sight *look, uint64_t *keys) {
    uint64_t outlines[LONGEST_WORD + 1];
    uint32_t whole_runs = count_whole_runs(look->seen, hash_outlines(look, outlines));
    const length_run *some = look->seen->runs;
    for (; some < look->seen->runs + whole_runs; some++)
        *keys++ = outlines[some->length];
    for (; some < look->seen->runs + look->seen->run_count; some++) {
        hash_views(look, some, outlines[some->length], keys);
        keys += some[1].first - some->first;
    }
    return whole_runs;
}

bool sight_splits_like(const sight *own, const sight *wider) {
    uint64_t own_outlines[LONGEST_WORD + 1], wider_outlines[LONGEST_WORD + 1];
    hash_outlines(own, own_outlines);
    hash_outlines(wider, wider_outlines);
    const length_run *runs = own->seen->runs;
    for (uint32_t i = 0; i < own->seen->run_count; i++)
        for (uint32_t j = 0; j < i; j++)
            if (own_outlines[runs[i].length] == own_outlines[runs[j].length] &&
                wider_outlines[runs[i].length] != wider_outlines[runs[j].length])
                return false;
    return true;
}
