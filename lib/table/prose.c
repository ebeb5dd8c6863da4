#include "table/prose.h"

#include "table/dialect.h"
#include "table/sheet.h"

enum { SAMPLE_BYTES = 1 << 16, SAMPLE_RECORDS = 20 };

/* The whole lines among the first bytes. */
static slice sample_of(slice text) {
    if (text.size <= SAMPLE_BYTES)
        return text;
    for (text.size = SAMPLE_BYTES; text.size > 0 && text.bytes[text.size - 1] != '\n';)
        text.size--;
    return text;
}

static bool names_sentences(const record_reader *header) {
    for (size_t i = 0; i < header->extent; i++) {
        const char *names = TEXT_HEADERS;
        for (slice name; next_listed(&names, &name);)
            if (unicode_equal_ignoring_case(header->cells.items[i].text, name))
                return true;
    }
    return false;
}

static wid_status next_record(record_reader *reader, wid_error **error) {
    for (reader->extent = 0; reader->extent == 0 && reader->rest.size;)
        TRY(record_next(reader, error));
    return WID_OK;
}

static wid_status examine(record_reader *reader, dialect form, bool *is_table, wid_error **error) {
    for (size_t i = 0; i <= form.title_count; i++)
        TRY(next_record(reader, error));
    bool has_header = names_sentences(reader) && (form.title_count == 0 || reader->extent > 1);
    /* A tab that starts a line is an indent. */
    bool has_tabs =
        form.separator == '\t' && reader->extent > 1 && reader->cells.items[0].text.size;
    size_t width = reader->cells.count, rows = 0;
    for (; rows < SAMPLE_RECORDS; rows++) {
        TRY(next_record(reader, error));
        if (reader->extent == 0)
            break;
        has_tabs &= reader->cells.count == width;
    }
    *is_table = rows > 0 && (has_header || has_tabs);
    return WID_OK;
}

wid_status prose_refuse_table(slice text, wid_error **error) {
    slice start = sample_of(text);
    dialect form;
    wid_status status = dialect_find(start, FIND_HEADER, NULL, &form, NULL);
    if (status != WID_OK)
        return status == WID_ERROR_MEMORY ? OUT_OF_MEMORY(error) : WID_OK;
    record_reader reader = {.rest = start, .separator = form.separator};
    bool is_table = false;
    if (form.separator != ' ')
        status = examine(&reader, form, &is_table, error);
    memory_free(reader.cells.items);
    if (!is_table)
        return status;
    return FAIL(error, WID_ERROR_INPUT,
                "this looks like a table, whose header and codes would be read as words; give a "
                "table of stimuli a name that ends in .tsv or .csv, or set the option `prose` if "
                "all of it is text");
}
