#include "measures/contrasts.h"

#include "base/c_locale.h"
#include "table/roles.h"
#include "text/factors.h"

#include <string.h>

/* Two levels of one factor. The factor is averaged over while `level` is 0. */
typedef struct {
    uint32_t level, baseline;
} level_pair;

typedef struct {
    const wid_text *stimuli;
    column *const *factors;
    size_t factor_count, condition_count;
    size_t examples[MOST_CONDITIONS]; /* a passage in each */
    level_pair pairs[MOST_FACTORS];
    arena *pool;
    contrast *made;
    size_t count;
} design;

static const column *conditions_of(const wid_text *stimuli) {
    return stimuli->design->columns.items[DESIGN_CONDITION];
}

size_t conditions_count(const wid_text *stimuli) {
    return conditions_of(stimuli)->dictionary.count;
}

wid_status conditions_require(const wid_text *stimuli, size_t least, wid_error **error) {
    size_t count = conditions_count(stimuli);
    if (count >= least && count <= MOST_CONDITIONS)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "the stimuli have %zu conditions, and this needs from %zu to %d; the option "
                "`condition_column` names their column, or `factors` several",
                count, least, MOST_CONDITIONS);
}

static size_t first_passage_in(const wid_text *stimuli, size_t condition) {
    size_t passage = 0;
    while (conditions_of(stimuli)->codes[passage] != (int32_t)condition)
        passage++;
    return passage;
}

static double weight_of(const design *of, size_t condition) {
    double weight = 1;
    for (size_t i = 0; i < of->factor_count; i++) {
        uint32_t level = (uint32_t)of->factors[i]->codes[of->examples[condition]];
        level_pair pair = of->pairs[i];
        weight *= pair.level == 0 ? 1.0 / of->factors[i]->dictionary.count
                                  : (level == pair.level) - (level == pair.baseline);
    }
    return weight;
}

/* Adds a name to those before it, as R writes an interaction. NULL if memory runs out. */
static const char *joined(arena *pool, const char *before, const char *name) {
    size_t size = before ? strlen(before) + 1 + strlen(name) + 1 : 0;
    char *both = size > 1 ? ARENA_RAW(pool, char, size) : NULL;
    if (both)
        c_format(both, size, "%s%s%s", before, *before ? ":" : "", name);
    return both;
}

static wid_status add_contrast(design *of, wid_error **error) {
    weighted_condition parts[MOST_CONDITIONS];
    contrast made = {.term = "", .levels = "", .baseline = ""};
    for (uint32_t condition = 0; condition < of->condition_count; condition++) {
        parts[made.part_count] = (weighted_condition){condition, weight_of(of, condition)};
        made.part_count += parts[made.part_count].weight != 0;
    }
    for (size_t i = 0; i < of->factor_count; i++) {
        const string_set *levels = &of->factors[i]->dictionary;
        if (of->pairs[i].level == 0)
            continue;
        made.term = joined(of->pool, made.term, of->factors[i]->name);
        made.levels =
            joined(of->pool, made.levels, string_set_get(levels, of->pairs[i].level).bytes);
        made.baseline =
            joined(of->pool, made.baseline, string_set_get(levels, of->pairs[i].baseline).bytes);
    }
    weighted_condition *kept = ARENA_RAW(of->pool, weighted_condition, made.part_count);
    TRY_ALLOC(kept && made.term && made.levels && made.baseline, error);
    made.parts = memcpy(kept, parts, made.part_count * sizeof *parts);
    made.term = of->stimuli->factors ? made.term : NULL;
    of->made[of->count++] = made;
    return WID_OK;
}

/* Steps through the pairs of levels of the factors that are not averaged over, as an odometer does.
 * False after the last. */
static bool next_pairs(design *of) {
    for (size_t i = of->factor_count; i-- > 0;) {
        level_pair *pair = &of->pairs[i];
        if (pair->level == 0)
            continue;
        if (++pair->baseline < pair->level)
            return true;
        pair->baseline = 0;
        if (++pair->level < of->factors[i]->dictionary.count)
            return true;
        pair->level = 1;
    }
    return false;
}

/* `term` has a bit for each factor that it compares. */
static wid_status add_term(design *of, unsigned term, wid_error **error) {
    for (size_t i = 0; i < of->factor_count; i++)
        of->pairs[i] = (level_pair){term >> i & 1, 0};
    do
        TRY(add_contrast(of, error));
    while (next_pairs(of));
    return WID_OK;
}

static wid_status require_crossed(const design *of, wid_error **error) {
    double combinations = 1;
    for (size_t i = 0; i < of->factor_count; i++) {
        if (of->factors[i]->dictionary.count < 2)
            return FAIL(error, WID_ERROR_INPUT, "the factor `%s` has only one level",
                        of->factors[i]->name);
        combinations *= of->factors[i]->dictionary.count;
    }
    if (combinations == (double)of->condition_count)
        return WID_OK;
    return FAIL(error, WID_ERROR_INPUT,
                "the factors' levels make %.0f conditions, but the stimuli have only %zu; choose "
                "crossed ones with the option `where`, or give one column of conditions",
                combinations, of->condition_count);
}

/* Main effects come first, and then interactions of more and more factors. */
wid_status contrasts_find(const wid_text *stimuli, arena *pool, contrast_list *list,
                          wid_error **error) {
    TRY(conditions_require(stimuli, 2, error));
    TRY(roles_refuse_unfilled(stimuli->stimuli, OPTION_ITEM_COLUMN, error));
    const wid_table *factors = stimuli->factors;
    design of = {stimuli,
                 factors ? factors->columns.items
                         : stimuli->design->columns.items + DESIGN_CONDITION,
                 factors ? factors->columns.count : 1, conditions_count(stimuli), .pool = pool};
    TRY(require_crossed(&of, error));
    for (size_t condition = 0; condition < of.condition_count; condition++)
        of.examples[condition] = first_passage_in(stimuli, condition);
    size_t most = of.condition_count * (of.condition_count - 1) / 2;
    TRY_ALLOC(of.made = ARENA_RAW(pool, contrast, most), error);
    for (int order = 1; order <= (int)of.factor_count; order++)
        for (unsigned term = 1; term < 1U << of.factor_count; term++)
            if (__builtin_popcount(term) == order)
                TRY(add_term(&of, term, error));
    *list = (contrast_list){of.made, of.count};
    return WID_OK;
}
