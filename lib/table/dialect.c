#include "table/dialect.h"

#include "table/numeral.h"

#include <string.h>

/* MOST_SETTINGS is for rows above the header that have numbers, such as "Subject,12". */
enum {
    MOST_SETTINGS = 2,
    SAMPLE_SIZE = 200,
    MOST_TITLES = 40,
    MOST_LIST_TITLES = 10,
    MASK_BITS = 64
};

/* What a record that is not empty looks like. */
typedef struct {
    size_t cells, extent;
    uint64_t numbers; /* a bit for each column that has a number, modulo MASK_BITS */
    bool has_gap;     /* a cell after the first is empty or NA */
    bool first_is_empty, first_is_quoted, first_is_number;
    bool is_spaced;  /* it has a space, or is a comment */
    bool is_comment; /* it starts with #, or with Excel's sep= */
    bool is_prose;   /* a space follows each separator */
    bool is_divided; /* a separator is not between two digits */
    bool is_units;   /* each cell is empty, dashes or a unit */
    bool ends_block; /* an empty record follows */
} shape;

typedef struct {
    int quotes;
    char separator;
    shape records[SAMPLE_SIZE];
    size_t count;
    size_t usual_cells, usual_extent;
} sample;

static void describe_separators(slice line, char separator, shape *record) {
    record->is_prose = separator != ' ';
    for (size_t i = 0; i < line.size; i++) {
        if (line.bytes[i] != separator)
            continue;
        char next = (char)(i + 1 < line.size ? line.bytes[i + 1] : '\n');
        record->is_prose &= next == ' ';
        record->is_divided |= i == 0 || !is_ascii_digit(line.bytes[i - 1]) || !is_ascii_digit(next);
    }
}

/* A unit such as ms or [deg], or dashes for none. */
static bool is_unit(slice text) {
    size_t dashes = 0;
    while (dashes < text.size && text.bytes[dashes] == '-')
        dashes++;
    if (dashes == text.size)
        return true;
    char first = text.bytes[0], last = text.bytes[text.size - 1];
    return (first == '(' && last == ')') || (first == '[' && last == ']') ||
           find_listed("ms msec s sec px pixels deg letters chars %", text) >= 0;
}

static shape shape_of(const record_reader *reader) {
    const cell *cells = reader->cells.items;
    slice line = unicode_trim(reader->source);
    shape record = {.cells = reader->cells.count,
                    .extent = reader->extent,
                    .is_units = true,
                    .first_is_empty = cells[0].text.size == 0,
                    .first_is_quoted = cells[0].quoted,
                    .first_is_number = numeral_marks(cells[0].text) != 0,
                    .is_comment = slice_starts_with(line, "#") || slice_starts_with(line, "sep=")};
    record.is_spaced = record.is_comment || memchr(line.bytes, ' ', line.size);
    for (size_t i = 0; i < reader->extent; i++) {
        record.numbers |= (uint64_t)(numeral_marks(cells[i].text) != 0) << (i % MASK_BITS);
        record.is_units &= is_unit(cells[i].text);
        record.has_gap |= i > 0 && numeral_is_missing(cells[i].text);
    }
    describe_separators(reader->source, reader->separator, &record);
    return record;
}

/* The commonest value, and of those the latest, since titles come first. */
static size_t commonest(const size_t *values, size_t count) {
    size_t best = 0;
    size_t best_tally = 0;
    for (size_t i = 0; i < count; i++) {
        size_t tally = 0;
        for (size_t j = 0; j <= i; j++)
            tally += values[j] == values[i];
        if (tally >= best_tally) {
            best = values[i];
            best_tally = tally;
        }
    }
    return best;
}

static wid_status take_sample(slice text, char separator, sample *taken, wid_error **error) {
    record_reader reader = {.rest = text, .separator = separator, .quotes = taken->quotes};
    size_t cells[SAMPLE_SIZE];
    size_t extents[SAMPLE_SIZE];
    size_t count = 0;
    wid_status status = WID_OK;
    while (reader.rest.size && count < SAMPLE_SIZE &&
           (status = record_next(&reader, error)) == WID_OK) {
        if (reader.extent > 0) {
            cells[count] = reader.cells.count;
            extents[count] = reader.extent;
            taken->records[count++] = shape_of(&reader);
        } else if (count > 0) {
            taken->records[count - 1].ends_block = true;
        }
    }
    memory_free(reader.cells.items);
    taken->separator = separator;
    taken->count = count;
    taken->usual_cells = commonest(cells, count);
    taken->usual_extent = commonest(extents, count);
    return status;
}

/* How many records the sample's separator splits into the usual number of cells, or 0 if it is
 * unlikely to be a separator. */
static size_t support(const sample *from) {
    size_t usual = 0;
    size_t with_numbers = 0;
    bool is_prose = true;
    bool is_divided = from->separator != ',';
    for (size_t i = 0; i < from->count; i++) {
        const shape *record = &from->records[i];
        is_divided |=
            record->is_divided && (!record->is_prose || record->cells == from->usual_cells);
        if (record->cells != from->usual_cells)
            continue;
        usual++;
        with_numbers += record->numbers != 0;
        is_prose &= record->is_prose || from->separator == ' ';
    }
    /* A comma that is only ever between digits is part of numbers. */
    if (from->usual_cells < 2 || !is_divided)
        return 0;
    if (from->separator == '\t' || !is_prose || usual == from->count)
        return usual;
    /* Rows without numbers, under a header of one cell, are taken as one column of sentences. */
    bool is_table = 2 * with_numbers >= usual ||
                    (usual + 1 >= from->count && from->count > 2 && from->records[0].is_spaced);
    return is_table && (from->separator != ' ' || 2 * usual >= from->count) ? usual : 0;
}

/* The first of tab, semicolon and comma that fits all records, or else most. Tabs are rare in text,
 * so where most records have them they yield only to a separator that fits all. Spaces are the last
 * resort. */
static wid_status find_separator(slice text, sample *scratch, char *found, wid_error **error) {
    size_t best = 0;
    *found = NO_SEPARATOR;
    for (const char *separator = "\t;, "; *separator; separator++) {
        if (*separator == ' ' && best > 0)
            break;
        TRY(take_sample(text, *separator, scratch, error));
        size_t records = support(scratch);
        if (records > 0 && records == scratch->count) {
            *found = *separator;
            break;
        }
        if (records > best && (*found != '\t' || 2 * best < scratch->count)) {
            best = records;
            *found = *separator;
        }
    }
    return WID_OK;
}

/* R's write.table: every row has one cell more than the header, a quoted name or a number. */
static bool heads_row_names(const sample *from, size_t index) {
    const shape *header = &from->records[index];
    bool is_blank_separated = from->separator == '\t' || from->separator == ' ';
    if (header->numbers || index + 1 == from->count || !from->records[index + 1].numbers ||
        from->usual_extent <= header->extent ||
        !(header->first_is_quoted || (is_blank_separated && header->cells > 1)))
        return false;
    for (size_t i = index + 1; i < from->count; i++) {
        const shape *row = &from->records[i];
        if (row->cells != header->cells + 1 || !(row->first_is_quoted || row->first_is_number))
            return false;
    }
    return true;
}

static bool is_wide_enough(const sample *from, size_t index) {
    size_t extent = from->records[index].extent;
    if (from->separator == ' ')
        return extent == from->usual_extent;
    return extent >= from->usual_extent && (extent > 1 || from->usual_cells < 2 || index == 0);
}

static bool is_set_apart(const sample *from, size_t index) {
    const shape *record = &from->records[index];
    return record->is_comment || (record->is_prose && !record[1].is_prose) ||
           !is_wide_enough(from, index) ||
           (!record->numbers && (from->separator == ' ' || record->has_gap));
}

/* A title can be as wide as the table. It is set apart, and a plain header comes soon after it.
 * A record that could be the header is a title only if an empty record comes between. */
static size_t skip_wide_titles(const sample *from, size_t first) {
    const shape *records = from->records;
    bool may_be_header =
        first + 1 < from->count && !records[first].numbers && !is_set_apart(from, first);
    for (size_t i = first; i + 2 < from->count && i < MOST_TITLES; i++) {
        const shape *next = &records[i + 1];
        bool is_apart = records[i].ends_block || (!may_be_header && is_set_apart(from, i));
        if (is_apart && is_wide_enough(from, i + 1) && !next->numbers && !next->has_gap &&
            records[i + 2].numbers)
            return i + 1;
        bool is_plain = !records[i].is_comment && !records[i].is_prose;
        bool is_header = is_plain && !records[i].numbers && next->numbers;
        bool is_deep_in_data = !is_apart && records[i].numbers && i > first + MOST_SETTINGS;
        if (is_header || is_deep_in_data)
            break;
    }
    return first;
}

static size_t first_of_table(const sample *from) {
    const shape *records = from->records;
    for (size_t i = 0; i < MIN(from->count, MOST_TITLES); i++) {
        if (heads_row_names(from, i))
            return i;
        if (!is_wide_enough(from, i))
            continue;
        /* Rows that are wider than their header are refused later, with their line. */
        bool follows_header = i > 0 && records[i].numbers && !records[i - 1].numbers &&
                              records[i - 1].extent > 1 && from->separator != ' ';
        return follows_header ? i - 1 : skip_wide_titles(from, i);
    }
    return 0;
}

/* In one column, titles have spaces, and neither a header nor a word has. */
static size_t first_of_list(const sample *from) {
    for (size_t i = 0; i < MIN(from->count, MOST_LIST_TITLES); i++)
        if (!from->records[i].is_spaced)
            return from->records[i].numbers && i > 0 ? i - 1 : i;
    return 0;
}

/* Data have numbers where the next record has them. */
static bool is_data(const sample *from, size_t index) {
    const shape *record = &from->records[index];
    uint64_t below = index + 1 < from->count ? record[1].numbers : 0;
    /* A list's first column has words, a few of which may be numbers. */
    uint64_t lacking =
        below & ~record->numbers & (record->numbers > 1 ? UINT64_MAX - 1 : UINT64_MAX);
    return record->numbers && !lacking && !record->first_is_empty;
}

/* Units stand between the header and rows that all have numbers, or lack a value. */
static bool is_row_of_units(const sample *from, size_t index) {
    const shape *records = from->records;
    if (index + 1 >= from->count || !records[index].is_units || !records[index + 1].numbers)
        return false;
    for (size_t i = index + 2; i < from->count; i++)
        if (!records[i].numbers && !records[i].has_gap && !records[i].is_units)
            return false;
    return true;
}

/* Spaces may split a comment into as many cells as a row has. It is still no header, unless its
 * "#" heads a column of row numbers. */
static size_t skip_comments(const sample *from, size_t first) {
    while (from->separator == ' ' && first + 1 < from->count && from->records[first].is_comment &&
           (from->records[first + 1].is_comment || !from->records[first + 1].first_is_number ||
            from->usual_cells == 2))
        first++;
    return first;
}

static wid_status examine(int64_t header_line, int choice, sample *from, dialect *found,
                          wid_error **error) {
    static const char chosen[] = {0, '\t', ';', ',', ' ', NO_SEPARATOR};
    found->separator = chosen[choice];
    if (!found->separator)
        TRY(find_separator(found->table, from, &found->separator, error));
    TRY(take_sample(found->table, found->separator, from, error));
    if (from->count == 0)
        return FAIL(error, WID_ERROR_INPUT, "it is empty%s",
                    header_line > 1 ? " from the header's line on" : "");
    bool is_list = found->separator == NO_SEPARATOR, is_found = header_line == FIND_HEADER;
    if (is_found)
        found->title_count =
            is_list ? first_of_list(from) : skip_comments(from, first_of_table(from));
    found->has_header = is_found ? !is_data(from, found->title_count) : header_line > 0;
    found->has_row_names =
        !is_list && found->has_header && heads_row_names(from, found->title_count);
    found->has_units = found->has_header && is_row_of_units(from, found->title_count + 1);
    return WID_OK;
}

wid_status dialect_find(slice text, int64_t header_line, const wid_options *options, dialect *found,
                        wid_error **error) {
    *found = (dialect){.table = text};
    for (; (int64_t)found->lines_above + 1 < header_line && found->table.size; found->lines_above++)
        slice_take_line(&found->table);
    sample *from = NEW(sample, 1);
    TRY_ALLOC(from, error);
    from->quotes = option_choice(options, OPTION_QUOTES);
    wid_status status =
        examine(header_line, option_choice(options, OPTION_SEPARATOR), from, found, error);
    memory_free(from);
    return status;
}
