/* A MEX gateway to the step readers and the acuity predictions; wordident.m describes its use.
 *
 *     mkoctfile --mex wordident.c $(pkg-config --cflags --libs wordident)
 */
#include <wordident/wordident.h>

#include <mex.h>

#include <math.h>
#include <string.h>

#ifdef HAVE_OCTAVE /* whose strings are already UTF-8 */
#define mxArrayToUTF8String mxArrayToString
#endif

#define REFUSE(...) mexErrMsgIdAndTxt("wordident:error", __VA_ARGS__)

enum { MOST_READERS = 256, MOST_ARGUMENTS = 5 };

typedef struct {
    double number; /* what a script knows it by; 0 for a free place */
    wid_chips *chips;
    wid_timed *timed;
    wid_passage *passage;
} reader;

static reader readers[MOST_READERS];
static double last_number;

/* What one command has made. An error does not return, so the next command frees these too. */
static struct temporaries {
    wid_error *error;
    wid_options *options, *curve;
    wid_ngram *model;
    wid_acuity *acuity;
    wid_lexicon *lexicon;
    wid_passage *passage;
    wid_table *words, *table;
} held;

static void free_held(void) {
    wid_error_free(held.error);
    wid_options_free(held.options);
    wid_options_free(held.curve);
    wid_ngram_free(held.model);
    wid_acuity_free(held.acuity);
    wid_lexicon_free(held.lexicon);
    wid_passage_free(held.passage);
    wid_table_free(held.words);
    wid_table_free(held.table);
    held = (struct temporaries){0};
}

static void free_reader(reader *own) {
    wid_chips_free(own->chips);
    wid_timed_free(own->timed);
    wid_passage_free(own->passage);
    *own = (reader){0};
}

static void free_all(void) {
    free_held();
    for (int i = 0; i < MOST_READERS; i++)
        free_reader(&readers[i]);
}

static void check(wid_status status) {
    if (status != WID_OK)
        REFUSE("%s", held.error ? wid_error_message(held.error) : "out of memory");
}

/* Arguments. One that was not given is NULL. */

static const char *string_of(const mxArray *value, const char *what) {
    if (!value || !mxIsChar(value) || mxGetM(value) > 1)
        REFUSE("%s must be a row of characters", what);
    return mxArrayToUTF8String(value);
}

static double number_of(const mxArray *value, const char *what) {
    if (!value || !(mxIsNumeric(value) || mxIsLogical(value)) || mxGetNumberOfElements(value) != 1)
        REFUSE("%s must be one number", what);
    return mxGetScalar(value);
}

static int64_t position_of(const mxArray *value) {
    double position = number_of(value, "the position");
    if (position != floor(position) || fabs(position) > 1e15)
        REFUSE("the position must be a whole number");
    return (int64_t)position;
}

static reader *reader_numbered(double number) {
    for (int i = 0; i < MOST_READERS; i++)
        if (readers[i].number == number)
            return &readers[i];
    return NULL;
}

static reader *reader_of(const mxArray *value) {
    reader *own = reader_numbered(number_of(value, "the reader"));
    if (!own || own->number == 0)
        REFUSE("there is no such reader; it may have been freed");
    return own;
}

static void set_option(wid_options *options, const char *name, const mxArray *value) {
    if (value && mxIsChar(value)) {
        check(wid_options_set(options, name, string_of(value, name), &held.error));
    } else if (value && mxIsLogical(value)) {
        check(wid_options_set_integer(options, name, (int64_t)number_of(value, name), &held.error));
    } else {
        check(wid_options_set_real(options, name, number_of(value, name), &held.error));
    }
}

/* Refuses an option that `call` would ignore. */
static void read_options(const mxArray *fields, const char *call, wid_options **options) {
    check(wid_options_new(options, &held.error));
    if (!fields || mxIsEmpty(fields))
        return;
    if (!mxIsStruct(fields) || mxGetNumberOfElements(fields) != 1)
        REFUSE("options must be one struct; in a call of struct, a list needs double braces");
    for (int i = 0; i < mxGetNumberOfFields(fields); i++) {
        const char *name = mxGetFieldNameByNumber(fields, i);
        const mxArray *value = mxGetFieldByNumber(fields, 0, i);
        if (value && mxIsCell(value))
            for (size_t item = 0; item < mxGetNumberOfElements(value); item++)
                set_option(*options, name, mxGetCell(value, (mwIndex)item));
        else
            set_option(*options, name, value);
    }
    check(wid_options_check(*options, call, &held.error));
}

static void read_acuity(const mxArray *value) {
    if (value && mxIsChar(value)) {
        check(wid_acuity_load(string_of(value, "the acuity model"), &held.acuity, &held.error));
        return;
    }
    read_options(value, "wid_acuity_new", &held.curve);
    check(wid_acuity_new(held.curve, &held.acuity, &held.error));
}

static void read_words(const mxArray *cells) {
    if (!cells || !mxIsCell(cells))
        REFUSE("the words must be a cell array");
    size_t count = mxGetNumberOfElements(cells);
    const char **words = mxCalloc(count + 1, sizeof *words);
    for (size_t i = 0; i < count; i++)
        words[i] = string_of(mxGetCell(cells, (mwIndex)i), "each word");
    check(wid_table_new((int64_t)count, &held.words, &held.error));
    check(wid_table_add_text(held.words, "word", words, &held.error));
}

/* Results. */

static mxArray *column_of(const wid_table *table, int64_t column) {
    const char *name = wid_table_column_name(table, column);
    mwSize rows = (mwSize)wid_table_row_count(table);
    if (wid_table_column_type(table, column) != WID_COLUMN_TEXT) {
        mxArray *numbers = mxCreateDoubleMatrix(rows, 1, mxREAL);
        for (mwSize row = 0; row < rows; row++)
            mxGetPr(numbers)[row] = wid_table_number(table, name, (int64_t)row);
        return numbers;
    }
    mxArray *strings = mxCreateCellMatrix(rows, 1);
    for (mwSize row = 0; row < rows; row++) {
        const char *text = wid_table_text(table, name, (int64_t)row);
        mxSetCell(strings, row, mxCreateString(text ? text : ""));
    }
    return strings;
}

static void add_field(mxArray *fields, const char *name, mxArray *value) {
    mxSetFieldByNumber(fields, 0, mxAddField(fields, name), value);
}

static mxArray *struct_of(const wid_table *table) {
    mxArray *fields = mxCreateStructMatrix(1, 1, 0, NULL);
    for (int64_t column = 0; column < wid_table_column_count(table); column++)
        add_field(fields, wid_table_column_name(table, column), column_of(table, column));
    for (int64_t note = 0; note < wid_table_note_count(table); note++)
        mexWarnMsgIdAndTxt("wordident:note", "%s", wid_table_note(table, note));
    return fields;
}

/* The commands. */

static reader *prepare_reader(const mxArray **in, const char *call) {
    reader *own = reader_numbered(0);
    if (!own)
        REFUSE("there are already %d readers; free one", MOST_READERS);
    read_options(in[1], call, &held.options);
    check(wid_ngram_load(string_of(in[0], "the model's path"), NULL, &held.model, &held.error));
    return own;
}

static mxArray *new_chips(const mxArray **in) {
    reader *own = prepare_reader(in, "wid_chips_new");
    check(wid_chips_new(held.model, held.options, &own->chips, &held.error));
    return mxCreateDoubleScalar(own->number = ++last_number);
}

static mxArray *new_timed(const mxArray **in) {
    reader *own = prepare_reader(in, "wid_timed_new");
    if (in[2])
        read_acuity(in[2]);
    check(
        wid_timed_new(held.model, held.acuity, NULL, NULL, held.options, &own->timed, &held.error));
    return mxCreateDoubleScalar(own->number = ++last_number);
}

static mxArray *begin(const mxArray **in) {
    reader *own = reader_of(in[0]);
    read_options(in[2], "wid_passage_new", &held.options);
    check(
        wid_passage_new(string_of(in[1], "the passage"), held.options, &held.passage, &held.error));
    check(own->chips ? wid_chips_begin(own->chips, held.passage, &held.error)
                     : wid_timed_begin(own->timed, held.passage, &held.error));
    wid_passage_free(own->passage);
    own->passage = held.passage;
    held.passage = NULL;
    if (own->chips)
        check(wid_chips_prepare(own->chips, &held.error));
    return NULL;
}

static void add_number(mxArray *fields, const char *name, double value) {
    add_field(fields, name, mxCreateDoubleScalar(value));
}

static void fixate_chips(const reader *own, int64_t position, mxArray *step) {
    int64_t target = 0;
    double entropy = 0;
    check(wid_chips_fixate(own->chips, wid_passage_to_read(own->passage, position), &held.error));
    check(wid_chips_plan(own->chips, &target, &held.error));
    check(wid_chips_entropy(own->chips, &entropy, &held.error));
    add_number(step, "target", (double)wid_passage_to_shown(own->passage, target));
    add_number(step, "finished", wid_chips_finished(own->chips));
    add_number(step, "focus",
               (double)wid_passage_to_shown(own->passage, wid_chips_focus(own->chips)));
    add_number(step, "entropy", entropy);
}

static void fixate_timed(const reader *own, int64_t position, mxArray *step) {
    int64_t target = 0;
    double duration = 0;
    check(wid_timed_fixate(own->timed, position, &duration, &target, &held.error));
    add_number(step, "target", (double)target);
    add_number(step, "finished", wid_timed_finished(own->timed));
    add_number(step, "duration", duration);
}

static mxArray *fixate(const mxArray **in) {
    const reader *own = reader_of(in[0]);
    mxArray *step = mxCreateStructMatrix(1, 1, 0, NULL);
    (own->chips ? fixate_chips : fixate_timed)(own, position_of(in[1]), step);
    return step;
}

static mxArray *table(const mxArray **in) {
    const reader *own = reader_of(in[0]);
    const char *name = string_of(in[1], "the table's name");
    check(own->chips ? wid_chips_table(own->chips, name, &held.table, &held.error)
                     : wid_timed_table(own->timed, name, &held.table, &held.error));
    return struct_of(held.table);
}

static mxArray *release(const mxArray **in) {
    free_reader(reader_of(in[0]));
    return NULL;
}

static mxArray *predict(const mxArray **in) {
    read_acuity(in[0]);
    read_words(in[2]);
    const char *name = in[3] ? string_of(in[3], "the table's name") : "words";
    read_options(in[4], "wid_acuity_predict", &held.options);
    check(
        wid_lexicon_load(string_of(in[1], "the lexicon's path"), NULL, &held.lexicon, &held.error));
    check(wid_acuity_predict(held.acuity, held.lexicon, held.words, name, held.options, &held.table,
                             &held.error));
    return struct_of(held.table);
}

static const struct {
    const char *name;
    mxArray *(*run)(const mxArray **in);
    int most_arguments;
} commands[] = {{"chips", new_chips, 2}, {"timed", new_timed, 3}, {"begin", begin, 3},
                {"fixate", fixate, 2},   {"table", table, 2},     {"free", release, 1},
                {"predict", predict, 5}};

void mexFunction(int output_count, mxArray *outputs[], int input_count, const mxArray *inputs[]) {
    (void)output_count;
    mexAtExit(free_all);
    free_held();
    const char *name = string_of(input_count > 0 ? inputs[0] : NULL, "the command");
    size_t i = 0, count = sizeof commands / sizeof *commands;
    while (i < count && strcmp(commands[i].name, name) != 0)
        i++;
    if (i == count || input_count - 1 > commands[i].most_arguments)
        REFUSE("there is no command '%s' with %d arguments; see help wordident", name,
               input_count - 1);
    const mxArray *in[MOST_ARGUMENTS] = {0};
    for (int k = 1; k < input_count; k++)
        in[k - 1] = inputs[k];
    mxArray *result = commands[i].run(in);
    if (result)
        outputs[0] = result;
    free_held();
}
