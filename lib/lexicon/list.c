/* Lexicons from frequency lists. */
#include "lexicon/tally.h"

#include "base/number.h"
#include "table/roles.h"
#include "table/sheet.h"

#include <math.h>
#include <string.h>

enum { SCALE_AUTO, SCALE_LINEAR, SCALE_LOG10, SCALE_LN };
enum { LONGEST_HEADER = 80, ROWS_PER_REPORT = 1 << 16 };

typedef struct {
    char bytes[LONGEST_HEADER];
} small_header;

/* The start of a header, with ASCII in lower case. */
static small_header lowered(const char *header) {
    small_header lower = {{0}};
    for (size_t i = 0; header[i] && i + 1 < LONGEST_HEADER; i++)
        lower.bytes[i] =
            (char)((uint8_t)header[i] < FIRST_NON_ASCII ? unicode_lower(header[i]) : header[i]);
    return lower;
}

static bool is_logarithmic(const char *header) {
    small_header lower = lowered(header);
    const char *name = lower.bytes;
    return (strstr(name, "log") && !strstr(name, "olog")) || strstr(name, "lg10") ||
           strstr(name, "zipf") || strstr(name, "_ln") || strstr(name, "_lg") ||
           strncmp(name, "ln", 2) == 0 || strncmp(name, "lg", 2) == 0;
}

/* Only headers that can hardly mean anything else: not `bigram_frequency` or `letter_count`. */
static bool is_frequency(const char *header) {
    small_header lower = lowered(header);
    slice name = unicode_trim(slice_of(lower.bytes));
    if (strstr(lower.bytes, "rank") || strstr(lower.bytes, "class") || strstr(lower.bytes, "band"))
        return false;
    return slice_starts_with(name, "freq") || slice_starts_with(name, "fréq") ||
           header_is_among(header,
                           "count counts occurrences word_count word_freq word_frequency wf "
                           "subtlwf fpm per_million häufigkeit frecuencia");
}

/* In a list without a header, the numbers 1, 2, 3 and so on are ranks. */
static bool is_rank(field numbers) {
    enum { CONVINCING_ROWS = 20 };
    int64_t value;
    for (size_t row = 0; row < CONVINCING_ROWS; row++)
        if (row == numbers.table->rows || field_integer(numbers, row, &value, NULL) != WID_OK ||
            value != (int64_t)row + 1)
            return false;
    return true;
}

static bool could_be_frequencies(field words, size_t index, bool logarithms) {
    const wid_table *list = words.table;
    const column *cells = list->columns.items[index];
    if (cells == words.cells)
        return false;
    if (sheet_has_header(list))
        return is_logarithmic(cells->name) ? logarithms : !logarithms && is_frequency(cells->name);
    field other = field_at(list, index, NULL);
    return !logarithms && (other.numeric || list->columns.count == 2) && !is_rank(other);
}

/* Leaves `found` absent if there is none. */
static wid_status find_only(field words, bool logarithms, const wid_options *options, field *found,
                            wid_error **error) {
    const wid_table *list = words.table;
    for (size_t i = 0; i < list->columns.count; i++) {
        if (!could_be_frequencies(words, i, logarithms))
            continue;
        if (found->cells)
            return sheet_refuse(list, error,
                                "there are several frequency columns, such as %s and %s; name one "
                                "with the option `frequency_column`",
                                found->cells->name, list->columns.items[i]->name);
        *found = field_at(list, i, options);
    }
    return WID_OK;
}

static wid_status find_frequencies(field words, const wid_options *options, field *found,
                                   wid_error **error) {
    const wid_table *list = words.table;
    int scale = option_choice(options, OPTION_FREQUENCY_SCALE);
    *found = (field){.table = list};
    field_spec spec = {"frequency", OPTION_FREQUENCY_COLUMN, true};
    if (option_text(options, OPTION_FREQUENCY_COLUMN))
        return field_find(list, spec, options, found, error);
    TRY(find_only(words, scale >= SCALE_LOG10, options, found, error));
    if (!found->cells)
        TRY(find_only(words, scale < SCALE_LOG10, options, found, error));
    if (found->cells || list->columns.count == 1)
        return roles_add(*found, spec, options, error);
    return sheet_refuse(list, error,
                        "there is no column of frequencies; name one with the option "
                        "`frequency_column`, or set that to none");
}

static bool is_named_as_rate(const char *header) {
    small_header lower = lowered(header);
    return strstr(lower.bytes, "million") || header_is_among(header, "subtlwf fpm");
}

/* Counts are whole, shares are at most 1, and rates run high or have a few words far above the
 * rest. Zipf values stay below 10, and natural logarithms below 25. In a short list, values above
 * 10 are more likely to be the rates of some rare words. */
static bool values_seem_logarithmic(field frequencies) {
    enum { LONG_LIST = 1000, MOST_TIMES_THE_MEAN = 25 };
    size_t rows = frequencies.table->rows;
    double limit = rows < LONG_LIST ? 10 : 25, largest = 0, sum = 0, value;
    bool has_fraction = false;
    for (size_t row = 0; row < rows && largest < limit; row++) {
        if (field_is_blank(frequencies, row))
            continue;
        if (field_real(frequencies, row, &value, NULL) != WID_OK)
            return false;
        has_fraction |= value != floor(value);
        largest = MAX(largest, value);
        sum += value;
    }
    return has_fraction && largest > 1 && largest < limit &&
           largest < MOST_TIMES_THE_MEAN * sum / (double)rows;
}

static wid_status check_scale(field frequencies, int scale, wid_error **error) {
    if (scale != SCALE_AUTO || !frequencies.cells)
        return WID_OK;
    const char *name = frequencies.cells->name;
    bool by_name = is_logarithmic(name);
    if (!by_name && (is_named_as_rate(name) || !values_seem_logarithmic(frequencies)))
        return WID_OK;
    return sheet_refuse(
        frequencies.table, error,
        "the column %s seems logarithmic%s; name counts or rates with the option "
        "`frequency_column`, or set the option `frequency_scale` to log10, ln or "
        "linear",
        name, by_name ? "" : ", as its values are as small and close as Zipf values (log10)");
}

static wid_status frequency_at(field frequencies, size_t row, int scale, double *frequency,
                               wid_error **error) {
    TRY(field_real(frequencies, row, frequency, error));
    if (scale >= SCALE_LOG10)
        *frequency = scale == SCALE_LN ? exp(*frequency) : pow(10, *frequency);
    if (!isfinite(*frequency))
        return FIELD_FAIL(frequencies, row, error,
                          "that is too large for a logarithm; see the option `frequency_scale`");
    if (*frequency < 0)
        return FIELD_FAIL(frequencies, row, error,
                          "a frequency cannot be negative; for logarithms, set the option "
                          "`frequency_scale`");
    return WID_OK;
}

/* A spreadsheet may end with the sum of the rows above it. */
static bool is_total(field words, size_t row, double frequency, double sum) {
    const double rounding = 1e-4;
    char scratch[NUMBER_TEXT_SIZE];
    slice word = field_text(words, row, scratch);
    return row + 1 == words.table->rows && row > 1 && fabs(frequency - sum) <= rounding * sum &&
           (unicode_equal_ignoring_case(word, slice_of("total")) ||
            unicode_equal_ignoring_case(word, slice_of("sum")));
}

static wid_status add_rows(field words, field frequencies, const wid_options *options, tally *rows,
                           wid_error **error) {
    int scale = option_choice(options, OPTION_FREQUENCY_SCALE);
    size_t blanks = 0;
    double sum = 0;
    for (size_t row = 0; row < words.table->rows; row++) {
        if ((row + 1) % ROWS_PER_REPORT == 0)
            TRY(options_progress(options, "reading the words", row, words.table->rows, error));
        if (frequencies.cells && field_is_blank(frequencies, row)) {
            blanks++;
            continue;
        }
        double frequency = 1;
        char scratch[NUMBER_TEXT_SIZE];
        if (frequencies.cells)
            TRY(frequency_at(frequencies, row, scale, &frequency, error));
        TRY(is_total(words, row, frequency, sum)
                ? notes_add(&rows->notes, 1, error, "the last row is a total, and was left out")
                : tally_add(rows, field_text(words, row, scratch), frequency, error));
        sum += frequency;
    }
    return notes_count(&rows->notes, blanks, error, "rows without a frequency were left out");
}

static void add_saved_rules(field names, word_rules *rules) {
    char scratch[NUMBER_TEXT_SIZE];
    const char *named = names.table->rows > 0 ? field_text(names, 0, scratch).bytes : "";
    rules->keep_case |= header_is_among("keep_case", named);
    rules->split_at_spaces |= header_is_among("split_at_spaces", named);
    rules->turkish |= header_is_among("turkish", named);
}

/* A saved lexicon has a column that names its word rules, and its frequencies are no logarithms. */
static wid_status add_list(field words, const wid_options *options, tally *rows,
                           wid_error **error) {
    field frequencies, saved;
    TRY(find_frequencies(words, options, &frequencies, error));
    TRY(field_find(words.table, (field_spec){"word_rules", OPTION_COUNT, true}, options, &saved,
                   error));
    if (saved.cells)
        add_saved_rules(saved, &rows->rules);
    else
        TRY(check_scale(frequencies, option_choice(options, OPTION_FREQUENCY_SCALE), error));
    TRY(notes_extend(&rows->notes, &words.table->notes, error));
    TRY(roles_note(words.table, options, &rows->notes, error));
    if (!frequencies.cells)
        TRY(notes_add(&rows->notes, 0, error, "%s has no frequencies, so each row counts once",
                      sheet_name(words.table)));
    return add_rows(words, frequencies, options, rows, error);
}

wid_status wid_lexicon_from_table(const wid_table *list, const wid_options *options,
                                  wid_lexicon **lexicon, wid_error **error) {
    REQUIRE(list && lexicon, error);
    *lexicon = NULL;
    wid_table *chosen;
    TRY(sheet_filter(list, (row_filter){OPTION_WORDS_WHERE, true}, options, &chosen, error));
    wid_table *whole;
    field words;
    field_spec spec = {.names = WORD_HEADERS, .option = OPTION_WORD_COLUMN};
    tally rows = {.rules = word_rules_from(options), .name = sheet_name(list)};
    wid_status status = field_find_list(chosen, spec, options, &whole, &words, error);
    if (status == WID_OK)
        status = add_list(words, options, &rows, error);
    wid_table_free(whole);
    wid_table_free(chosen);
    return tally_finish(&rows, status, lexicon, error);
}

wid_status wid_lexicon_load(const char *path, const wid_options *options, wid_lexicon **lexicon,
                            wid_error **error) {
    REQUIRE(path && lexicon, error);
    *lexicon = NULL;
    wid_table *list;
    TRY(sheet_load_list(path, options, &list, error));
    wid_status status = wid_lexicon_from_table(list, options, lexicon, error);
    wid_table_free(list);
    return status;
}
