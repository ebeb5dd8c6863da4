/* Reading the n-grams of one order from an ARPA file. */
#ifndef NGRAM_ARPA_SECTION_H
#define NGRAM_ARPA_SECTION_H

#include "ngram/arpa_index.h"
#include "ngram/arpa_scan.h"
#include "ngram/entries.h"

typedef struct {
    const wid_options *options;
    arpa_scanner scanner;
    arpa_header header;
    arpa_index index; /* the 1-grams fill its tokens, and the orders above need all of it */
    log_list *long_logs;
    size_t unused_backoffs;
} arpa_reader;

/* Fills an empty list. A 1-gram adds its token and holds that token's number instead of a word. */
wid_status arpa_read_section(arpa_reader *reader, entry_list *list, wid_error **error);

#endif
