/* Lexicons from the inside. Words are numbered by length and then by the bytes of their spelling,
 * so the words of one length are one range, and their letters one matrix. */
#ifndef LEXICON_LEXICON_H
#define LEXICON_LEXICON_H

#include "text/text.h"
#include "wordident/lexicon.h"

/* A letter's number in a lexicon's alphabet. */
typedef uint16_t letter;
enum { LARGEST_ALPHABET = 65000 };

struct wid_lexicon {
    references owners;
    word_rules rules;
    uint32_t size;
    string_set spellings;
    double *frequencies; /* all positive: words of frequency 0 are left out */
    double total_frequency, least_frequency;
    string_set alphabet;
    uint8_t *lengths;
    unsigned longest;
    uint32_t first_of_length[LONGEST_WORD + 2]; /* `size` for lengths above `longest` */
    letter *letters_of_length[LONGEST_WORD + 1];
    letter *letters;
    wid_lexicon *clitics; /* NULL, or a list's rows such as 's and l', which are no words */
    note_list notes;
};

static inline const letter *lexicon_letters(const wid_lexicon *lexicon, uint32_t word) {
    unsigned length = lexicon->lengths[word];
    return lexicon->letters_of_length[length] +
           (size_t)(word - lexicon->first_of_length[length]) * length;
}

/* 0 if the lexicon lacks the word. */
static inline double lexicon_frequency(const wid_lexicon *lexicon, slice spelling) {
    uint32_t word = string_set_find(&lexicon->spellings, spelling);
    return word == NOT_FOUND ? 0 : lexicon->frequencies[word];
}

/* log10 of the frequency per billion words (van Heuven et al. 2014); NaN for a frequency of 0. */
double lexicon_zipf(double frequency, double corpus_size);

typedef struct {
    const string_set *spellings; /* they already obey `rules` */
    const double *frequencies;   /* one per spelling; 0 leaves it out */
    word_rules rules;
    const string_set *alphabet; /* NULL, or letters that keep their numbers in the new alphabet */
} lexicon_source;

/* The result may be empty. `ids`, unless NULL, gets each spelling's word, or NOT_FOUND. */
wid_status lexicon_build(lexicon_source source, uint32_t *ids, wid_lexicon **lexicon,
                         wid_error **error);

#endif
