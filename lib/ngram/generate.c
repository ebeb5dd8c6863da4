/* Drawing ordinary words from a model, exactly and without rejection.
 *
 * A state's successors cut the lexicon into listed words and the gaps between them. Each state that
 * is met gets a tree of sums over those pieces, and a gap is a range of words in the shorter state.
 * Nothing is ever subtracted, so a gap stays accurate however little is left for it. */
#include "base/arena.h"
#include "base/random.h"
#include "ngram/build.h"

enum { DEFAULT_LENGTH = 100, WORDS_PER_REPORT = 1 << 13, MOST_PIECES = 2 + 2 * 32 };

typedef struct {
    uint32_t from, to;
} word_interval;

/* Leaf 2i + 1 is the ith listed word and the even leaves are gaps. Leaf j is at `leaves` + j, and
 * the sum at k is that of those at 2k and 2k + 1. */
typedef struct {
    size_t leaves;
    double sums[];
} sum_tree;

/* A node of the tree, or if that is 0 a range within one gap. */
typedef struct {
    double mass;
    size_t node;
    word_interval gap;
} piece;

typedef struct {
    const wid_ngram *model;
    arena pool;
    sum_tree **trees; /* by state */
    random_stream random;
} sampler;

static ngram_successors ordinary_successors(const sampler *job, ngram_state state) {
    ngram_successors listed = ngram_successors_of(job->model, state);
    listed.count = ngram_count_below(listed.words, listed.count, job->model->lexicon->size);
    return listed;
}

static word_interval gap_before(const sampler *job, ngram_successors listed, size_t index) {
    return (word_interval){index > 0 ? listed.words[index - 1] + 1 : 0,
                           index < listed.count ? listed.words[index] : job->model->lexicon->size};
}

/* NOLINTBEGIN(misc-no-recursion): each call goes to a shorter state, so at most five deep. */
static size_t cover(const sampler *job, ngram_state state, word_interval range, piece *pieces);

static double total_mass(const piece *pieces, size_t count) {
    double mass = 0;
    for (size_t i = 0; i < count; i++)
        mass += pieces[i].mass;
    return mass;
}

static piece gap_piece(const sampler *job, ngram_successors listed, word_interval gap) {
    if (gap.from == gap.to)
        return (piece){0};
    piece pieces[MOST_PIECES];
    double mass = total_mass(pieces, cover(job, listed.shorter, gap, pieces));
    return (piece){.mass = ngram_from_log(listed.log_backoff) * mass, .gap = gap};
}

/* Cuts a range into the gaps at its ends and the few nodes that make up the rest. */
static size_t cover(const sampler *job, ngram_state state, word_interval range, piece *pieces) {
    ngram_successors listed = ngram_successors_of(job->model, state);
    size_t first = ngram_count_below(listed.words, listed.count, range.from);
    size_t end = ngram_count_below(listed.words, listed.count, range.to);
    if (first == end) {
        pieces[0] = gap_piece(job, listed, range);
        return 1;
    }
    pieces[0] = gap_piece(job, listed, (word_interval){range.from, listed.words[first]});
    pieces[1] = gap_piece(job, listed, (word_interval){listed.words[end - 1] + 1, range.to});
    const sum_tree *tree = job->trees[state];
    size_t count = 2;
    for (size_t low = tree->leaves + 2 * first + 1, high = tree->leaves + 2 * end; low < high;
         low = (low + 1) / 2, high /= 2) {
        if (low % 2 == 1)
            pieces[count++] = (piece){.mass = tree->sums[low], .node = low};
        if (high % 2 == 1)
            pieces[count++] = (piece){.mass = tree->sums[high - 1], .node = high - 1};
    }
    return count;
}

static wid_status grow_tree(sampler *job, ngram_state state, wid_error **error) {
    if (job->trees[state])
        return WID_OK;
    ngram_successors listed = ordinary_successors(job, state);
    if (state != EMPTY_CONTEXT)
        TRY(grow_tree(job, listed.shorter, error));
    size_t leaves = 2 * (size_t)listed.count + 1;
    sum_tree *tree = arena_raw(&job->pool, 1, sizeof *tree + 2 * leaves * sizeof(double));
    TRY_ALLOC(tree, error);
    tree->leaves = leaves;
    for (size_t leaf = 0; leaf < leaves; leaf++)
        tree->sums[leaves + leaf] =
            leaf % 2 == 1
                ? ngram_from_log(ngram_log(job->model, listed.log_probabilities[leaf / 2]))
                : gap_piece(job, listed, gap_before(job, listed, leaf / 2)).mass;
    for (size_t node = leaves - 1; node > 0; node--)
        tree->sums[node] = tree->sums[2 * node] + tree->sums[2 * node + 1];
    job->trees[state] = tree;
    return WID_OK;
}
/* NOLINTEND(misc-no-recursion) */

/* Like `descend`, this never ends on a mass of 0, whatever the rounding. */
static piece choose_piece(sampler *job, const piece *pieces, size_t count) {
    double target = random_uniform(&job->random) * total_mass(pieces, count);
    size_t chosen = 0;
    for (size_t i = 0; i < count && target >= 0; i++) {
        chosen = pieces[i].mass > 0 ? i : chosen;
        target -= pieces[i].mass;
    }
    return pieces[chosen];
}

static size_t descend(sampler *job, const sum_tree *tree, size_t node) {
    double target = random_uniform(&job->random) * tree->sums[node];
    while (node < tree->leaves) {
        node *= 2;
        if (target >= tree->sums[node] && tree->sums[node + 1] > 0)
            target -= tree->sums[node++];
    }
    return node - tree->leaves;
}

static uint32_t draw(sampler *job, ngram_state state) {
    for (piece chosen = {.node = 1};;) {
        ngram_successors listed = ordinary_successors(job, state);
        if (chosen.node != 0) {
            size_t leaf = descend(job, job->trees[state], chosen.node);
            if (leaf % 2 == 1)
                return listed.words[leaf / 2];
            chosen.gap = gap_before(job, listed, leaf / 2);
        }
        state = listed.shorter;
        piece pieces[MOST_PIECES];
        chosen = choose_piece(job, pieces, cover(job, state, chosen.gap, pieces));
    }
}

/* Where no ordinary word can follow, the history starts again: from <s>, or failing that from
 * nothing. */
static wid_status find_live_state(sampler *job, ngram_state *state, wid_error **error) {
    TRY(grow_tree(job, *state, error));
    if (job->trees[*state]->sums[1] > 0)
        return WID_OK;
    *state = ngram_start(job->model);
    TRY(grow_tree(job, *state, error));
    if (job->trees[*state]->sums[1] == 0)
        *state = EMPTY_CONTEXT;
    return WID_OK;
}

static wid_status generate(sampler *job, const wid_options *options, wid_text **text,
                           wid_error **error) {
    const wid_ngram *model = job->model;
    size_t length = (size_t)option_integer_or(options, OPTION_WORDS, DEFAULT_LENGTH);
    uint32_t *words = ARENA_RAW(&job->pool, uint32_t, length);
    job->trees = ARENA_NEW(&job->pool, sum_tree *, ngram_state_limit(model));
    TRY_ALLOC(words && job->trees, error);
    ngram_state state = ngram_start(model);
    for (size_t i = 0; i < length; i++) {
        if (i % WORDS_PER_REPORT == 0)
            TRY(options_progress(options, "generating", i, length, error));
        TRY(find_live_state(job, &state, error));
        words[i] = draw(job, state);
        state = ngram_next(model, state, words[i]);
    }
    return text_from_tokens(&model->lexicon->spellings, words, length, model->lexicon->rules, text,
                            error);
}

wid_status wid_ngram_generate(const wid_ngram *model, const wid_options *options, wid_text **text,
                              wid_error **error) {
    REQUIRE(model && text, error);
    int64_t seed = option_integer(options, OPTION_SEED);
    sampler job = {.model = model, .random = random_open(seed, RANDOM_GENERATION, 0, 0)};
    wid_status status = generate(&job, options, text, error);
    arena_free(&job.pool);
    return status;
}
