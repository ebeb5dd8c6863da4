#include "timed/page.h"

#include "stats/intervals.h"
#include "text/preview.h"

#include <math.h>
#include <string.h>

/* A word's surprisal in context, as a share of that by frequency alone. Over the corpora of the
 * defaults it averages 0.6 for GPT-2 and 0.86 for a bigram model of novels, and this lies between.
 */
static const double USUAL_SURPRISAL = 0.7;

/* In bits. Beyond these, lexicons and language models disagree, and add only noise. */
static const double RAREST = 23, MOST_SURPRISING = 15;

/* The script's letters are the commonest ones that together make up this share of all letters. */
static const double ALPHABET_COVERAGE = 0.999;

static wid_status count_alphabet(const wid_lexicon *lexicon, double *count, wid_error **error) {
    size_t size = lexicon->alphabet.count, rare = 0;
    double *uses = NEW(double, size), total = 0;
    TRY_ALLOC(uses, error);
    for (uint32_t word = 0; word < lexicon->size; word++) {
        const letter *letters = lexicon_letters(lexicon, word);
        double share = lexicon->frequencies[word] / lexicon->total_frequency;
        for (unsigned i = 0; i < lexicon->lengths[word]; i++)
            uses[letters[i]] += share;
        total += share * lexicon->lengths[word];
    }
    sort_reals(uses, size);
    for (double spare = (1 - ALPHABET_COVERAGE) * total; rare < size && uses[rare] <= spare;)
        spare -= uses[rare++];
    *count = (double)MAX(size - rare, 2);
    memory_free(uses);
    return WID_OK;
}

wid_status page_maker_init(page_maker *maker, const wid_ngram *model, wid_error **error) {
    const wid_lexicon *lexicon = wid_ngram_lexicon(model);
    *maker = (page_maker){.builder.lexicon = lexicon};
    context_init(&maker->priors, model);
    TRY_ALLOC(maker->trees = NEW(mask_tree, lexicon->size), error);
    return count_alphabet(lexicon, &maker->alphabet, error);
}

void page_maker_free(page_maker *maker) {
    mask_builder_free(&maker->builder);
    memory_free(maker->trees);
    context_free(&maker->priors);
}

void page_free(page *done) {
    arena_free(&done->pool);
    *done = (page){0};
}

static bool has_any(slice text, const char *marks) {
    for (size_t i = 0; i < text.size; i++)
        if (strchr(marks, text.bytes[i]))
            return true;
    return false;
}

static void place_word(const wid_passage *passage, int32_t index, page *made) {
    word_place place = passage_places(passage)[index];
    page_word *word = &made->words[index];
    word->first = place.word.start;
    word->length = (unsigned)(place.word.end - place.word.start);
    word->log_length = log(word->length / 4.0);
    word->line = (int32_t)place.line;
    word->end = made->length;
    if (index > 0) /* a hyphen between two words counts as their space */
        word[-1].end = word->from =
            MIN(passage_places(passage)[index - 1].with_punctuation.end, word->first - 1);
    slice after = slice_after(passage_shown_part(passage, place.with_punctuation),
                              place.word.offset + place.word.size - place.with_punctuation.offset);
    word->ends_sentence = has_any(after, ".!?") || index + 1 == made->word_count;
    word->is_punctuated = word->ends_sentence || has_any(after, ",;:");
}

static void number_in_sentences(page *made) {
    for (int32_t index = 0, number = 1; index < made->word_count; index++) {
        page_word *word = &made->words[index];
        word->starts_clause = index > 0 && word[-1].is_punctuated;
        word->log_number = log(MIN(number, 30) / 8.0);
        number = word->ends_sentence ? 1 : number + 1;
    }
}

static void place_positions(page *made) {
    for (int32_t index = 0; index < made->word_count; index++) {
        const page_word *word = &made->words[index];
        double centre = word->first + (word->length - 1) / 2.0, half = word->length / 2.0 + 1;
        for (int32_t position = word->from; position < word->end; position++) {
            made->word_at[position] = index;
            made->offsets[position] = MAX(-1.5, MIN((position - centre) / half, 1.5));
        }
    }
}

static void find_lines(const wid_passage *passage, page *made) {
    for (int32_t index = 0; index < made->word_count; index++) {
        page_line *line = &made->lines[made->words[index].line];
        if (line->end_word == 0) {
            line->first_word = index;
            line->start = passage_places(passage)[index].with_punctuation.start;
        }
        line->end_word = index + 1;
        line->end = made->words[index].end;
    }
}

static bool has_context(const context *priors, size_t index) {
    const size_t *rows = priors->passage->text->prediction_starts;
    size_t token = priors->passage->first_token + index;
    return priors->model->order > 1 || (rows && rows[token] < rows[token + 1]);
}

/* `surprise` and `cloze` say how far context moves a word from what is usual at its frequency. They
 * are 0 where there is no context, so that one set of weights serves with and without it. */
static void describe_word(const context *priors, size_t index, page_word *word) {
    double frequency = context_frequency(priors, index);
    word->log_frequency = word->log_predictability = log(frequency);
    word->rest = 1 / MAX(1 - frequency, 1e-9);
    double rarity = MIN(-word->log_frequency / M_LN2, RAREST);
    word->rarity = rarity / 10 - 1;
    if (!has_context(priors, index))
        return;
    double surprisal = context_surprisal(priors, index), usual = USUAL_SURPRISAL * rarity;
    word->log_predictability = -surprisal * M_LN2;
    word->surprise = (MIN(surprisal, MOST_SURPRISING) - usual) / 10;
    word->cloze = exp2(-surprisal) - exp2(-usual);
}

static wid_status find_competitors(page_maker *maker, int32_t index, page *made,
                                   wid_error **error) {
    const vocabulary *words = &maker->priors.words;
    uint32_t id = context_true_word(&maker->priors, (size_t)index);
    page_word *word = &made->words[index];
    word->letters = vocabulary_letters(words, id);
    bool known = id < words->known->size;
    mask_tree *tree = known ? &maker->trees[id] : &word->competitors;
    if (!tree->rows)
        TRY(mask_tree_build(&maker->builder, (shown_word){word->length, word->letters, NULL},
                            known ? &maker->builder.pool : &made->pool, tree, error));
    word->competitors = *tree;
    made->most_rows = MAX(made->most_rows, tree->row_count);
    return WID_OK;
}

wid_status page_make(page_maker *maker, const wid_passage *passage, const uint32_t *lines,
                     page *made, wid_error **error) {
    page_free(made);
    TRY(context_begin(&maker->priors, passage, error));
    passage = maker->priors.passage;
    size_t count = passage->word_count, length = (size_t)passage_shown_length(passage);
    size_t line_count = 1 + (lines ? lines[count - 1] : passage_places(passage)[count - 1].line);
    *made = (page){.length = (int32_t)length,
                   .word_count = (int32_t)count,
                   .line_count = (int32_t)line_count,
                   .alphabet = maker->alphabet};
    made->words = ARENA_NEW(&made->pool, page_word, count);
    made->lines = ARENA_NEW(&made->pool, page_line, line_count);
    made->word_at = ARENA_RAW(&made->pool, int32_t, length);
    made->offsets = ARENA_NEW(&made->pool, double, length + 2 * (size_t)LANES);
    TRY_ALLOC(made->words && made->lines && made->word_at && made->offsets, error);
    made->offsets += LANES;
    for (int32_t index = 0; index < made->word_count; index++) {
        place_word(passage, index, made);
        if (lines)
            made->words[index].line = (int32_t)lines[index];
        describe_word(&maker->priors, (size_t)index, &made->words[index]);
        TRY(find_competitors(maker, index, made, error));
    }
    number_in_sentences(made);
    place_positions(made);
    find_lines(passage, made);
    return WID_OK;
}

/* A letter that the lexicon and the text lack matches nothing. */
static void spell(const string_set *alphabet, slice spelling, letter *letters) {
    while (spelling.size > 0) {
        size_t size = letter_size(spelling);
        uint32_t found = string_set_find(alphabet, (slice){spelling.bytes, size});
        *letters++ = found == NOT_FOUND ? LARGEST_ALPHABET : (letter)found;
        spelling = slice_after(spelling, size);
    }
}

static wid_status add_preview(page_maker *maker, size_t first, const wid_passage *preview,
                              page *made, wid_error **error) {
    size_t count = preview->word_count;
    bool fits = first + count <= (size_t)made->word_count;
    for (size_t i = 0; fits && i < count; i++)
        fits = preview->text->type_letters[preview->tokens[i]] == made->words[first + i].length;
    if (!fits)
        return FAIL(error, WID_ERROR_INPUT,
                    "the preview's words must be as long as the passage's from word %zu on", first);
    page_preview shown = {(int32_t)first, (int32_t)(first + count),
                          ARENA_RAW(&made->pool, const letter *, count),
                          ARENA_RAW(&made->pool, mask_tree, count)};
    TRY_ALLOC(shown.letters && shown.competitors, error);
    for (size_t i = 0; i < count; i++) {
        const page_word *word = &made->words[first + i];
        letter *letters = ARENA_RAW(&made->pool, letter, word->length);
        TRY_ALLOC(shown.letters[i] = letters, error);
        spell(&maker->priors.words.unknown->alphabet,
              string_set_get(&preview->text->types, preview->tokens[i]), letters);
        TRY(mask_tree_build(&maker->builder, (shown_word){word->length, word->letters, letters},
                            &made->pool, &shown.competitors[i], error));
        made->most_rows = MAX(made->most_rows, shown.competitors[i].row_count);
    }
    made->preview = shown;
    return WID_OK;
}

wid_status page_set_preview(page_maker *maker, size_t word, const wid_passage *preview, page *made,
                            wid_error **error) {
    wid_passage *ruled = NULL;
    TRY(passage_with_rules(preview, maker->builder.lexicon->rules, &ruled, error));
    wid_status status = add_preview(maker, word, ruled, made, error);
    wid_passage_free(ruled);
    return status;
}

wid_status page_make_stimulus(page_maker *maker, const wid_passage *passage, const uint32_t *lines,
                              size_t first, size_t count, page *made, wid_error **error) {
    TRY(page_make(maker, passage, lines, made, error));
    wid_passage *preview = NULL;
    wid_status status = passage_preview(passage, first, count, &preview, error);
    if (status == WID_OK && preview)
        status = page_set_preview(maker, first, preview, made, error);
    wid_passage_free(preview);
    return status == WID_ERROR_INPUT ? error_context(error, status, "passage %zu", passage->index)
                                     : status;
}

int32_t page_nearest(const page *on, int64_t position) {
    int32_t inside = (int32_t)MAX(0, MIN(position, on->length - 1));
    return MAX(inside, on->lines[on->words[on->word_at[inside]].line].start);
}
