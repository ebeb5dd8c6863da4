/* find_odds computes equation 4 of the 2010 acuity paper, in the form that knowledge.h gives. */
#include "timed/knowledge.h"

#include <math.h>
#include <string.h>

/* These keep the odds finite, whatever the parameters. */
static const double LARGEST_EXPONENT = 300, LEAST_LOG_PRIOR = -300, MOST_LOG_PRIOR = -1e-9;

/* The letters of a word's preview, or NULL. */
KERNEL const letter *preview_of(const knowledge *known, int32_t index) {
    const page_preview *preview = &known->on->preview;
    return knowledge_has_preview(known, index) ? preview->letters[index - preview->first_word]
                                               : NULL;
}

static double preview_exponent(const knowledge *known, const page_word *word, unsigned place) {
    return MIN(known->previewed.theta[word->first + (int32_t)place],
               LARGEST_EXPONENT / word->length);
}

/* What the odds against a word are made of. */
typedef struct {
    mask_tree competitors;
    const double *factors; /* for each slot of the masks */
    /* For each letter, the weight of all the others there, in units of exp(-theta); or NULL if they
     * all weigh 1, as they do without a preview. */
    const double *others;
    unsigned slots;
} word_parts;

typedef struct {
    double factors[MOST_SLOTS + ROW_SLOTS], others[LONGEST_WORD];
} preview_room;

static word_parts parts_with_preview(const knowledge *known, int32_t index, preview_room *room) {
    const page_word *word = &known->on->words[index];
    const letter *preview = preview_of(known, index);
    unsigned slots = MAX(word->length, ROW_SLOTS);
    memcpy(room->factors, known->unseen + word->first, slots * sizeof(double));
    for (unsigned i = 0; i < word->length; i++) {
        room->others[i] = known->on->alphabet - 1;
        if (preview[i] != word->letters[i])
            room->others[i] += (room->factors[slots++] = exp(preview_exponent(known, word, i))) - 1;
    }
    return (word_parts){known->on->preview.competitors[index - known->on->preview.first_word],
                        room->factors, room->others, slots};
}

/* A word of under three letters has no mask with the further slots, so any factor does for them. */
KERNEL word_parts parts_of(const knowledge *known, int32_t index, preview_room *room) {
    const page_word *word = &known->on->words[index];
    if (knowledge_has_preview(known, index))
        return parts_with_preview(known, index, room);
    return (word_parts){word->competitors, known->unseen + word->first, NULL,
                        MAX(word->length, ROW_SLOTS)};
}

/* The weight of the strings that differ from the word at one letter, beside those that do not. */
KERNEL double other_letters(const knowledge *known, word_parts parts, unsigned place) {
    return parts.factors[place] * (parts.others ? parts.others[place] : known->on->alphabet - 1);
}

/* Adds to `of` the slopes that come through one letter's evidence, which is in proportion to the
 * gain and to the word's length to the power -crowding. */
KERNEL void add_letter_slopes(perceived *of, double by_theta, const letter_evidence *from,
                              const page_word *word, unsigned place) {
    int32_t position = word->first + (int32_t)place;
    double by_gain = by_theta * from->theta[position];
    of->slopes[GAIN - FIRST_PERCEPTION] += by_gain;
    of->slopes[CROWDING - FIRST_PERCEPTION] -= by_gain * word->log_length;
    of->slopes[SPAN - FIRST_PERCEPTION] += by_theta * from->by_span[position];
}

/* `strings` is the product in the second term of the odds, and `novel` that term. */
KERNEL void find_slopes(knowledge *known, int32_t index, word_parts parts, row_factors columns,
                        double strings, double novel) {
    const page_word *word = &known->on->words[index];
    const letter *preview = preview_of(known, index);
    word_knowledge *state = &known->words.items[index];
    double by_slot[MOST_SLOTS + ROW_SLOTS];
    memset(by_slot, 0, parts.slots * sizeof *by_slot);
    mask_tree_slopes(parts.competitors, parts.factors, columns, known->products, by_slot);
    perceived odds = {0}, unseen = {state->unseen.value, {0}};
    for (unsigned i = 0, slot = MAX(word->length, ROW_SLOTS); i < word->length; i++) {
        double others = other_letters(known, parts, i);
        double by_others = known->novelty * strings / (1 + others);
        add_letter_slopes(&odds, -word->rest * by_slot[i] - by_others * others, &known->seen, word,
                          i);
        add_letter_slopes(&unseen, -parts.factors[i] / word->length, &known->seen, word, i);
        if (!preview || preview[i] == word->letters[i])
            continue;
        double by_theta =
            word->rest * by_slot[slot] + by_others * parts.factors[i] * parts.factors[slot];
        add_letter_slopes(&odds, by_theta, &known->previewed, word, i);
        slot++;
    }
    odds.slopes[NOVELTY - FIRST_PERCEPTION] = novel;
    for (int i = 0; i < PERCEPTION_COUNT; i++)
        state->doubt.slopes[i] = state->prior_odds * odds.slopes[i];
    state->doubt.slopes[CONTEXT - FIRST_PERCEPTION] =
        state->odds / (1 - state->prior) * (word->log_frequency - word->log_predictability) *
        known->context * (1 - known->context);
    state->unseen = unseen;
}

/* Leaves the doubt's slopes as those of the odds. */
KERNEL void find_odds(knowledge *known, int32_t index) {
    const page_word *word = &known->on->words[index];
    word_knowledge *state = &known->words.items[index];
    preview_room room;
    word_parts parts = parts_of(known, index, &room);
    double strings = 1, itself = 1, unseen = 0, share = 1 / known->on->alphabet;
    for (unsigned i = 0; i < word->length; i++) {
        strings *= (1 + other_letters(known, parts, i)) * share;
        itself *= share;
        unseen += parts.factors[i];
    }
    row_factors columns = mask_tree_columns(parts.competitors, parts.factors, known->products);
    double novel = known->novelty * (strings - itself);
    state->odds = state->prior_odds * (lanes_sum(columns.low + columns.high) * word->rest + novel);
    state->unseen.value = unseen / word->length;
    if (known->with_slopes)
        find_slopes(known, index, parts, columns, strings, novel);
}

/* Of the words from `first` to `last`, four at a time. */
KERNEL void find_doubts(knowledge *known, int32_t first, int32_t last) {
    word_knowledge *words = known->words.items;
    for (; first <= last; first += LANES) {
        lanes odds = {words[first].odds, words[MIN(first + 1, last)].odds,
                      words[MIN(first + 2, last)].odds, words[MIN(first + 3, last)].odds};
        lanes surprisal = M_LN2 * lanes_log2(1 + odds), doubts = M_LN2 * lanes_log2(1 + surprisal);
        for (int32_t lane = 0; lane < LANES; lane++)
            words[MIN(first + lane, last)].doubt.value = doubts[MIN(lane, last - first)];
        if (!known->with_slopes)
            continue;
        lanes by_odds = 1 / ((1 + odds) * (1 + surprisal));
        for (int32_t lane = 0; lane < LANES && first + lane <= last; lane++)
            for (int i = 0; i < PERCEPTION_COUNT; i++)
                words[first + lane].doubt.slopes[i] *= by_odds[lane];
    }
}

KERNEL void weigh_words(knowledge *known, int32_t first, int32_t last) {
    for (int32_t index = first; index <= last; index++)
        find_odds(known, index);
    find_doubts(known, first, last);
}

/* A look at the positions from `start` up to `end`. */
typedef struct {
    int32_t eye, start, end;
    double duration;
} look;

KERNEL void add_evidence(knowledge *known, look at, const double *rates, letter_evidence into) {
    const lanes steps = {0, 1, 2, 3};
    for (int32_t position = at.start; position < at.end; position += LANES) {
        int32_t x = LONGEST_REACH + position - at.eye;
        lanes exposure = lanes_keep(LANES_WHERE(steps < (double)(at.end - position)),
                                    at.duration * lanes_load(rates + position));
        lanes theta =
            lanes_load(into.theta + position) + exposure * lanes_load(known->field.rates + x);
        lanes_store(into.theta + position, theta);
        if (into.theta == known->seen.theta)
            lanes_store(known->unseen + position, lanes_exp(-theta));
        if (known->with_slopes)
            lanes_store(into.by_span + position,
                        lanes_load(into.by_span + position) +
                            exposure * lanes_load(known->field.by_span + x));
    }
}

/* A look of no time only weighs the words. */
KERNEL void take_look(knowledge *known, look at) {
    if (at.duration > 0)
        add_evidence(known, at, known->rates, known->seen);
    if (at.duration > 0 && known->previewing)
        add_evidence(known, at, known->preview_rates, known->previewed);
    weigh_words(known, known->on->word_at[at.start], known->on->word_at[at.end - 1]);
}

static void take_look_plain(knowledge *known, look at) {
    take_look(known, at);
}

TARGET_AVX2 static void take_look_avx2(knowledge *known, look at) {
    take_look(known, at);
}

static void run_look(knowledge *known, look at) {
    (known->level == CPU_AVX2 ? take_look_avx2 : take_look_plain)(known, at);
}

void knowledge_look(knowledge *known, const page_line *line, int64_t position, double duration) {
    int64_t start = MAX(position + known->field.left, line->start);
    int64_t end = MIN(position + known->field.right + 1, line->end);
    if (start < end)
        run_look(known, (look){(int32_t)position, (int32_t)start, (int32_t)end, duration});
}

static void begin_word(knowledge *known, int32_t index, const double *parameters) {
    const page_word *word = &known->on->words[index];
    double log_prior =
        word->log_frequency + known->context * (word->log_predictability - word->log_frequency);
    word_knowledge *state = &known->words.items[index];
    state->prior = exp(MAX(LEAST_LOG_PRIOR, MIN(log_prior, MOST_LOG_PRIOR)));
    state->prior_odds = (1 - state->prior) / state->prior;
    double rate = exp(parameters[GAIN] - parameters[CROWDING] * word->log_length);
    double *rates = known->rates + word->first;
    const double *edges = known->eye->edge_factors;
    for (unsigned i = 0; i < word->length; i++)
        rates[i] = rate;
    rates[0] = rate * edges[BONUS_LEFT];
    rates[word->length - 1] = MAX(rates[word->length - 1] + rate * (edges[BONUS_RIGHT] - 1), 0);
    const letter *preview = preview_of(known, index);
    for (unsigned i = 0; preview && i < word->length; i++)
        if (preview[i] != word->letters[i]) {
            known->preview_rates[word->first + (int32_t)i] = rates[i];
            rates[i] = 0;
        }
}

static wid_status clear_evidence(knowledge *known, wid_error **error) {
    const struct {
        double **array;
        bool needed;
    } arrays[] = {{&known->seen.theta, true},
                  {&known->seen.by_span, known->with_slopes},
                  {&known->rates, true},
                  {&known->previewed.theta, known->previewing},
                  {&known->previewed.by_span, known->previewing && known->with_slopes},
                  {&known->preview_rates, known->previewing}};
    size_t length = (size_t)known->on->length + LANES, size = 0;
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        size += arrays[i].needed * length;
    TRY(ARRAY_RESERVE(known->storage, size + length + known->on->most_rows, error));
    double *next = memset(known->storage.items, 0, size * sizeof(double));
    for (size_t i = 0; i < COUNT_OF(arrays); next += arrays[i++].needed * length)
        *arrays[i].array = arrays[i].needed ? next : NULL;
    known->unseen = next;
    for (size_t i = 0; i < length; i++)
        known->unseen[i] = 1;
    known->products = next + length;
    return WID_OK;
}

wid_status knowledge_begin(knowledge *known, const page *on, const double *parameters,
                           wid_error **error) {
    TRY(ARRAY_RESERVE(known->words, (size_t)on->word_count, error));
    known->on = on;
    known->previewing = on->preview.end_word > on->preview.first_word;
    TRY(clear_evidence(known, error));
    known->context = value_shown(CONTEXT, parameters[CONTEXT]);
    known->novelty = exp(parameters[NOVELTY]);
    if (exp(parameters[SPAN]) != known->field.span)
        eyesight_trace(known->eye, exp(parameters[SPAN]), &known->field);
    for (int32_t index = 0; index < on->word_count; index++)
        begin_word(known, index, parameters);
    run_look(known, (look){.end = on->length});
    return WID_OK;
}

void knowledge_free(knowledge *known) {
    memory_free(known->words.items);
    memory_free(known->storage.items);
}

void knowledge_land(knowledge *known, int32_t position) {
    const page *on = known->on;
    if (!known->previewing || position < on->words[on->preview.first_word].from)
        return;
    known->previewing = false;
    for (int32_t at = on->words[on->preview.first_word].from;
         at < on->words[on->preview.end_word - 1].end; at++)
        known->rates[at] += known->preview_rates[at];
}

perceived knowledge_misled(const knowledge *known, int32_t index) {
    const page_word *word = &known->on->words[index];
    double sum = 0;
    for (unsigned i = 0; i < word->length; i++)
        sum += known->previewed.theta[word->first + (int32_t)i];
    perceived misled = {.value = log1p(10 * sum)};
    for (unsigned i = 0; known->with_slopes && i < word->length; i++)
        add_letter_slopes(&misled, 10 / (1 + 10 * sum), &known->previewed, word, i);
    return misled;
}

double knowledge_odds_of(const knowledge *known, int32_t index, const wid_lexicon *lexicon,
                         uint32_t other) {
    const page_word *word = &known->on->words[index];
    const letter *string = lexicon_letters(lexicon, other), *preview = preview_of(known, index);
    double weight = lexicon->frequencies[other] / lexicon->total_frequency;
    bool differs = false;
    for (unsigned i = 0; i < word->length; i++) {
        if (string[i] == word->letters[i])
            continue;
        differs = true;
        weight *= known->unseen[word->first + (int32_t)i];
        if (preview && string[i] == preview[i])
            weight *= exp(preview_exponent(known, word, i));
    }
    return differs ? known->words.items[index].prior_odds * word->rest * weight : 0;
}

/* A competitor can be likelier than the true word only if the odds against that are above 1. */
identification knowledge_identify(const knowledge *known, int32_t index,
                                  const wid_lexicon *lexicon) {
    const word_knowledge *state = &known->words.items[index];
    identification found = {NOT_FOUND, 1 / (1 + state->odds)};
    if (state->odds <= 1)
        return found;
    preview_room room;
    word_parts parts = parts_of(known, index, &room);
    weighted_word best =
        mask_tree_heaviest(parts.competitors, lexicon, parts.factors, known->products);
    double odds = state->prior_odds * known->on->words[index].rest * best.weight;
    return odds > 1 ? (identification){best.word, odds * found.confidence} : found;
}
