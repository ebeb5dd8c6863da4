/* What the verbs about isolated words share. */
#ifndef CLI_WORDS_H
#define CLI_WORDS_H

#include "command.h"

/* What a verb that takes a lexicon and other tables calls, besides its own. */
#define LEXICON_CALLS " wid_lexicon_load" SHEET_CALL OUTPUT_CALL

#define ACUITY_IS_WHOLE "the file of --acuity is the whole model"

#define LEXICON_OPTION                                                                             \
    { "lexicon", "FILE", "a frequency list (required)" }
#define LIST_OPTION                                                                                \
    { "list", "FILE", "a table with a column `word`, in place of WORD..." }
#define ACUITY_OPTION                                                                              \
    { "acuity", "FILE", "a saved acuity model, in place of --peak and the like" }
#define CONFUSION_OPTION                                                                           \
    {"confusion", "FILE", "a confusion matrix of letters"}, ENCODING_OPTION("confusion")

wid_lexicon *required_lexicon(command *self);

/* The words of --list or of the operands, or NULL for the whole lexicon. */
wid_table *chosen_words(command *self);

/* From --acuity or the curve's options, with any --confusion. */
wid_acuity *chosen_acuity(command *self);

/* The table of an option such as --confusion, or NULL if it was not given. */
wid_table *optional_sheet(command *self, const char *option);

#endif
