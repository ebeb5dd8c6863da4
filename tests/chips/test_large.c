/* Lexicons too large to enumerate sequences over, where the indexes, the sparse sums and the shared
 * beliefs come into play. At `alpha` 1 the context is the truth, so plain sums give the answers. */
#include "prose.h"

#include "context/context.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char retina[] = "bbbbLLLxLLLLLbbbb";
enum { REACH = 8, FIXATIONS = 25, ROOM = 40000 };

typedef struct {
    char view[2 * REACH * 3 + 8];
    double probability;
} sighting;

typedef struct {
    wid_chips *reader;
    wid_passage *passage;
    wid_ngram *model;
    size_t letter_bytes;
    char known[ROOM]; /* as the retina's slots; 0 for nothing */
    int64_t word;     /* in focus */
} reading;

static char slot_at(int64_t eye, int64_t position) {
    if (llabs(position - eye) > REACH || retina[position - eye + REACH] == 'x')
        return 0;
    return retina[position - eye + REACH];
}

static bool shows_more(char slot, char known) {
    return slot && slot != known && known != 'L';
}

static void draw_view(const reading *run, const char *word, int64_t eye, char *view) {
    int64_t focus = wid_chips_focus(run->reader);
    int64_t length = (int64_t)(strlen(word) / run->letter_bytes);
    for (int64_t offset = 0; offset <= length; offset++) {
        char slot = slot_at(eye, focus + offset);
        if (!shows_more(slot, run->known[focus + offset]))
            continue;
        if (offset == length || slot == 'b')
            strncat(view, offset == length ? " " : "#", 2);
        else
            strncat(view, word + offset * run->letter_bytes, run->letter_bytes);
    }
}

static int by_view(const void *a, const void *b) {
    return strcmp(a, b);
}

static double entropy_after(const reading *run, const wid_table *candidates, int64_t eye) {
    static sighting all[4000];
    size_t count = (size_t)wid_table_row_count(candidates);
    const double *probabilities = wid_table_values(candidates, 1);
    double entropy = 0;
    for (size_t i = 0; i < count; i++) {
        all[i] = (sighting){"", probabilities[i]};
        draw_view(run, wid_table_text(candidates, "word", (int64_t)i), eye, all[i].view);
        entropy -= probabilities[i] * log2(probabilities[i]);
    }
    qsort(all, count, sizeof *all, by_view);
    for (size_t first = 0, i = 0; first < count; first = i) {
        double mass = 0;
        for (; i < count && by_view(&all[first], &all[i]) == 0; i++)
            mass += all[i].probability;
        entropy += mass * log2(mass);
    }
    return entropy;
}

static void check_landings(const reading *run, const wid_table *candidates) {
    wid_table *landings = NULL;
    ASSERT_OK(wid_chips_table(run->reader, "landings", &landings, ERR));
    for (int64_t row = 0; row < wid_table_row_count(landings); row++) {
        int64_t eye = (int64_t)wid_table_number(landings, "position", row);
        ck_assert_double_eq_tol(wid_table_number(landings, "expected_entropy", row),
                                entropy_after(run, candidates, eye), 1e-10);
    }
    wid_table_free(landings);
}

static uint32_t token_of(const wid_ngram *model, const char *word) {
    uint32_t token = ngram_find(model, slice_of(word));
    return token == NOT_FOUND ? ngram_unknown_word(model) : token;
}

static bool fits(const reading *run, const char *word) {
    const char *truth = wid_passage_shown(run->passage);
    int64_t focus = wid_chips_focus(run->reader);
    for (int64_t i = 0; i < run->word; i++)
        truth = strchr(truth, ' ') + 1;
    for (const char *known = run->known + focus;; known++) {
        if (*known && (*word == '\0') != (*truth == ' '))
            return false;
        if (*word == '\0')
            return true;
        if (*known == 'L' && memcmp(word, truth, run->letter_bytes) != 0)
            return false;
        word += run->letter_bytes;
        truth += *truth == ' ' ? 1 : run->letter_bytes;
    }
}

static void check_candidates(const reading *run, const wid_table *candidates) {
    ngram_state state = ngram_start(run->model);
    for (int64_t i = 0; i < run->word; i++)
        state =
            ngram_next(run->model, state, token_of(run->model, wid_passage_word(run->passage, i)));
    string_set words = {0};
    ASSERT_OK(string_set_copy(&run->model->lexicon->spellings, &words, ERR));
    for (int64_t i = 0; i < wid_passage_word_count(run->passage); i++)
        ASSERT_OK(string_set_add(&words, slice_of(wid_passage_word(run->passage, i)),
                                 &(uint32_t){0}, ERR));
    double total = 0;
    int64_t count = 0;
    for (uint32_t i = 0; i < words.count; i++) {
        const char *word = string_set_get(&words, i).bytes;
        if (fits(run, word)) {
            total += pow(10, ngram_log_probability(run->model, state, token_of(run->model, word)));
            count++;
        }
    }
    string_set_free(&words);
    ck_assert_int_eq(wid_table_row_count(candidates), count);
    double worst = 0;
    for (int64_t row = 0; row < count; row++) {
        uint32_t token = token_of(run->model, wid_table_text(candidates, "word", row));
        double wanted = pow(10, ngram_log_probability(run->model, state, token)) / total;
        worst =
            worse_error(worst, fabs(wid_table_number(candidates, "probability", row) / wanted - 1));
    }
    ck_assert_double_lt(worst, 1e-11);
}

static void check_reading(reading *run) {
    int64_t eye = 0;
    int64_t most_candidates = 0;
    for (int i = 0; i < FIXATIONS; i++) {
        ASSERT_OK(wid_chips_fixate(run->reader, eye, ERR));
        for (int64_t at = MAX(eye - REACH, 0); at <= eye + REACH; at++)
            if (shows_more(slot_at(eye, at), run->known[at]))
                run->known[at] = slot_at(eye, at);
        while (wid_passage_word_start(run->passage, run->word) < wid_chips_focus(run->reader))
            run->word++;
        wid_table *candidates = NULL;
        ASSERT_OK(wid_chips_table(run->reader, "candidates", &candidates, ERR));
        check_candidates(run, candidates);
        check_landings(run, candidates);
        most_candidates = MAX(most_candidates, wid_table_row_count(candidates));
        wid_table_free(candidates);
        ASSERT_OK(wid_chips_plan(run->reader, &eye, ERR));
    }
    ck_assert_int_gt(most_candidates, 200);
}

REPEATED_TEST(candidates_and_landings_are_the_plain_sums, 7) {
    static const struct {
        int order;
        prose_recipe text;
    } cases[] = {
        {1, {1, 200, 12, 0}},  {2, {1, 200, 12, 0}}, {3, {1, 200, 12, 0}},  {5, {1, 200, 12, 0}},
        {3, {2, 200, 200, 7}}, {1, {2, 200, 12, 7}}, {3, {3, 2000, 12, 4}},
    };
    static reading run;
    run = (reading){.model = prose_model(cases[_i].order, cases[_i].text.letters),
                    .passage = prose_passage(cases[_i].text),
                    .letter_bytes = cases[_i].text.letters > 26 ? 3 : 1};
    wid_options *options = test_options("memory=16");
    ASSERT_OK(wid_options_set(options, "retina", retina, ERR));
    ASSERT_OK(wid_chips_new(run.model, options, &run.reader, ERR));
    ASSERT_OK(wid_chips_begin(run.reader, run.passage, ERR));
    check_reading(&run);
    wid_chips_free(run.reader);
    wid_passage_free(run.passage);
    wid_ngram_free(run.model);
}
END_TEST
