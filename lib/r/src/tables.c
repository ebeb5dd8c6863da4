/* Tables from R's columns, and R's columns from tables. */
#include "glue.h"

#include <limits.h>

HANDLE_KIND(table)

static void add_whole_numbers(wid_table *table, const char *name, SEXP column) {
    size_t rows = (size_t)XLENGTH(column);
    bool is_flag = Rf_isLogical(column);
    const int *given = is_flag ? LOGICAL_RO(column) : INTEGER_RO(column);
    int64_t *integers = (int64_t *)R_alloc(rows + 1, sizeof *integers);
    uint8_t *flags = (uint8_t *)integers, *valid = (uint8_t *)R_alloc(rows + 1, 1);
    for (size_t row = 0; row < rows; row++) {
        valid[row] = given[row] != NA_INTEGER;
        if (is_flag)
            flags[row] = valid[row] && given[row];
        else
            integers[row] = given[row];
    }
    CHECK(wid_table_add_numbers, table, name, is_flag ? WID_COLUMN_FLAG : WID_COLUMN_INTEGER,
          integers, valid);
}

static void add_column(wid_table *table, const char *name, SEXP column) {
    int type = TYPEOF(column);
    bool is_plain = type == STRSXP || type == REALSXP || type == INTSXP || type == LGLSXP;
    if (!is_plain || XLENGTH(column) != wid_table_row_count(table))
        Rf_errorcall(R_NilValue, "the column %s must have one number or string in each row", name);
    if (type == STRSXP)
        CHECK(wid_table_add_text, table, name, strings_of(column));
    else if (type == REALSXP)
        CHECK(wid_table_add_numbers, table, name, WID_COLUMN_REAL, REAL_RO(column), NULL);
    else
        add_whole_numbers(table, name, column);
}

SEXP table_from_columns(SEXP columns, SEXP rows) {
    wid_table *table = NULL;
    CHECK(wid_table_new, Rf_asInteger(rows), &table);
    SEXP value = PROTECT(wrap_table(table));
    const char *const *names = strings_of(Rf_getAttrib(columns, R_NamesSymbol));
    for (R_xlen_t i = 0; i < XLENGTH(columns); i++)
        add_column(table, names[i] ? names[i] : "NA", VECTOR_ELT(columns, i));
    UNPROTECT(1);
    return value;
}

typedef struct {
    R_xlen_t rows;
    const void *values;
    const uint8_t *valid;
} cells;

static bool has_value(cells column, R_xlen_t row) {
    return !column.valid || column.valid[row];
}

static SEXP reals_from(cells column) {
    SEXP result = Rf_allocVector(REALSXP, column.rows);
    const double *values = column.values;
    double *reals = REAL(result);
    for (R_xlen_t row = 0; row < column.rows; row++)
        reals[row] = has_value(column, row) ? values[row] : NA_REAL;
    return result;
}

static SEXP flags_from(cells column) {
    SEXP result = Rf_allocVector(LGLSXP, column.rows);
    const uint8_t *values = column.values;
    int *flags = LOGICAL(result);
    for (R_xlen_t row = 0; row < column.rows; row++)
        flags[row] = has_value(column, row) ? values[row] : NA_LOGICAL;
    return result;
}

static SEXP large_integers_from(cells column) {
    SEXP result = Rf_allocVector(REALSXP, column.rows);
    const int64_t *values = column.values;
    for (R_xlen_t row = 0; row < column.rows; row++)
        REAL(result)[row] = has_value(column, row) ? (double)values[row] : NA_REAL;
    return result;
}

/* R's integers have 32 bits, so a column with a larger one becomes doubles. */
static SEXP integers_from(cells column) {
    SEXP result = Rf_allocVector(INTSXP, column.rows);
    const int64_t *values = column.values;
    int *integers = INTEGER(result);
    for (R_xlen_t row = 0; row < column.rows; row++) {
        if (has_value(column, row) && (values[row] > INT_MAX || values[row] < -INT_MAX))
            return large_integers_from(column);
        integers[row] = has_value(column, row) ? (int)values[row] : NA_INTEGER;
    }
    return result;
}

static SEXP strings_from(cells column, const wid_table *table, int64_t index) {
    SEXP dictionary = PROTECT(Rf_allocVector(STRSXP, wid_table_dictionary_size(table, index)));
    for (R_xlen_t code = 0; code < XLENGTH(dictionary); code++)
        SET_STRING_ELT(dictionary, code,
                       element_from(wid_table_dictionary_entry(table, index, code)));
    SEXP result = Rf_allocVector(STRSXP, column.rows);
    const int32_t *codes = column.values;
    const SEXP *entries = STRING_PTR_RO(dictionary);
    for (R_xlen_t row = 0; row < column.rows; row++)
        SET_STRING_ELT(result, row, has_value(column, row) ? entries[codes[row]] : NA_STRING);
    UNPROTECT(1);
    return result;
}

static SEXP column_from(const wid_table *table, int64_t index) {
    cells column = {wid_table_row_count(table), wid_table_values(table, index),
                    wid_table_validity(table, index)};
    switch (wid_table_column_type(table, index)) {
    case WID_COLUMN_REAL:
        return reals_from(column);
    case WID_COLUMN_FLAG:
        return flags_from(column);
    case WID_COLUMN_INTEGER:
        return integers_from(column);
    default:
        return strings_from(column, table, index);
    }
}

/* Frees the table at once, since the garbage collector does not know how large it is. */
SEXP table_take_columns(SEXP value) {
    const wid_table *table = handle_of(value, "table");
    SEXP columns = PROTECT(Rf_allocVector(VECSXP, wid_table_column_count(table)));
    SEXP names = PROTECT(Rf_allocVector(STRSXP, XLENGTH(columns)));
    for (R_xlen_t i = 0; i < XLENGTH(columns); i++) {
        SET_STRING_ELT(names, i, element_from(wid_table_column_name(table, i)));
        SET_VECTOR_ELT(columns, i, column_from(table, i));
    }
    Rf_setAttrib(columns, R_NamesSymbol, names);
    finalize_table(value);
    UNPROTECT(2);
    return columns;
}

SEXP table_notes(SEXP value) {
    const wid_table *table = handle_of(value, "table");
    SEXP notes = PROTECT(Rf_allocVector(STRSXP, wid_table_note_count(table)));
    for (R_xlen_t i = 0; i < XLENGTH(notes); i++)
        SET_STRING_ELT(notes, i, element_from(wid_table_note(table, i)));
    UNPROTECT(1);
    return notes;
}

SEXP record_options(SEXP calls) {
    wid_table *table = NULL;
    CHECK(wid_calls_options, string_of(calls, "calls"), &table);
    return wrap_table(table);
}

SEXP record_tables(SEXP calls) {
    wid_table *table = NULL;
    CHECK(wid_calls_tables, string_of(calls, "calls"), &table);
    return wrap_table(table);
}

SEXP ngram_word_rules(SEXP model) {
    wid_table *table = NULL;
    CHECK(wid_lexicon_table, wid_ngram_lexicon(handle_of(model, "ngram")), "summary", &table);
    return wrap_table(table);
}
