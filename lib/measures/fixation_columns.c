#include "measures/fixation_columns.h"

/* Columns that do not apply are NULL. */
typedef struct {
    int64_t *number, *position, *word_index, *letter, *saccade_in, *line;
    column *word;
    double *duration, *x, *y;
    uint8_t *return_sweep, *stray;
} fixation_columns;

/* How far a fixation on the text is from the first letter of its line. */
static int32_t column_of(const analysis *of, const uint32_t *lines, uint32_t fixation) {
    int32_t word = of->fixated.items[fixation];
    while (word > 0 && lines[word - 1] == lines[word])
        word--;
    return of->path->positions[fixation] - of->areas.items[word].first;
}

/* A step to the next line that goes against the direction of reading. */
static uint8_t is_return_sweep(const analysis *of, const uint32_t *lines, uint32_t fixation) {
    if (fixation == 0 || !analysis_on_text(of, fixation - 1))
        return MISSING_FLAG;
    const int32_t *fixated = of->fixated.items;
    return lines[fixated[fixation]] == lines[fixated[fixation - 1]] + 1 &&
           column_of(of, lines, fixation) < column_of(of, lines, fixation - 1);
}

static void put_place(const view *of, fixation_columns to, size_t row, uint32_t fixation) {
    const analysis *current = &of->current;
    const trial *path = current->path;
    int32_t word = current->fixated.items[fixation];
    if (to.line) {
        const uint32_t *lines = scanpaths_lines(of->paths, path->passage);
        to.line[row] = lines[word];
        to.return_sweep[row] = is_return_sweep(current, lines, fixation);
    }
    if (!scanpaths_tell_apart(of->paths, path->passage, (word_range){word, 1}))
        return;
    size_t token = scanpaths_first_token(of->paths, path->passage) + (size_t)word;
    to.word_index[row] = word;
    to.word->codes[row] = (int32_t)of->paths->text->tokens[token];
    if (!path->approximate)
        to.letter[row] = path->positions[fixation] - current->areas.items[word].first + 1;
}

static void put_fixation(const view *of, fixation_columns to, size_t row, uint32_t fixation) {
    const analysis *current = &of->current;
    const trial *path = current->path;
    int32_t position = path->positions[fixation];
    to.number[row] = fixation;
    to.position[row] = position == NO_POSITION || path->approximate ? MISSING_INTEGER : position;
    to.saccade_in[row] = analysis_is_saccade(current, fixation)
                             ? (int64_t)analysis_step(current, fixation)
                             : MISSING_INTEGER;
    if (to.duration)
        to.duration[row] = path->durations[fixation];
    if (to.x)
        to.x[row] = path->x[fixation];
    if (to.y)
        to.y[row] = path->y[fixation];
    if (to.stray)
        to.stray[row] = fixation < path->stray;
    to.word_index[row] = to.letter[row] = MISSING_INTEGER;
    if (to.line) {
        to.line[row] = MISSING_INTEGER;
        to.return_sweep[row] = MISSING_FLAG;
    }
    if (analysis_on_text(current, fixation))
        put_place(of, to, row, fixation);
}

wid_status fixation_columns_add(view *of, wid_table *table, wid_error **error) {
    const wid_scanpaths *paths = of->paths;
    fixation_columns to;
    to.number = table_add_integers(table, "fixation");
    to.position = table_add_integers(table, "position");
    to.duration = paths->kind.timed ? table_add_reals(table, "duration") : NULL;
    to.word_index = table_add_integers(table, "word_index");
    to.word = table_add_text(table, "word", &paths->text->types);
    to.letter = table_add_integers(table, "letter");
    to.saccade_in = table_add_integers(table, "saccade_in");
    to.line = paths->lines ? table_add_integers(table, "line") : NULL;
    to.return_sweep = paths->lines ? table_add_flags(table, "return_sweep") : NULL;
    to.x = paths->trials->x ? table_add_reals(table, "x") : NULL;
    to.y = paths->trials->y ? table_add_reals(table, "y") : NULL;
    to.stray = paths->kind.strict ? table_add_flags(table, "stray") : NULL;
    TRY(table_check(table, error));
    for (size_t index = 0, row = 0; index < paths->trial_count; index++) {
        TRY(view_analyse(of, index, error));
        for (uint32_t fixation = 0; fixation < of->current.path->fixation_count; fixation++)
            put_fixation(of, to, row++, fixation);
    }
    return WID_OK;
}
