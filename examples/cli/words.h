/* What the verbs about isolated words share. */
#ifndef CLI_WORDS_H
#define CLI_WORDS_H

#include "command.h"

#define LEXICON_OPTION                                                                             \
    { "lexicon", "FILE", "a frequency list (required)" }
#define LIST_OPTION                                                                                \
    { "list", "FILE", "a table with a column `word`, in place of WORD..." }
#define ACUITY_OPTION                                                                              \
    { "acuity", "FILE", "a saved acuity model, in place of --peak and the like" }
#define CONFUSION_OPTION                                                                           \
    { "confusion", "FILE", "a confusion matrix of letters" }

wid_lexicon *required_lexicon(command *self);

/* The words of --list or of the operands, or NULL for the whole lexicon. */
wid_table *chosen_words(command *self);

/* These fail with the `reason` if the option, or any of the groups' `except` one, was typed. */
void refuse_option(const command *self, const char *name, const char *reason);
void refuse_groups(command *self, const char *groups, const char *except, const char *reason);

/* From --acuity or the curve's options, with any --confusion. */
wid_acuity *chosen_acuity(command *self);

/* The table of an option such as --confusion, or NULL if it was not given. */
wid_table *optional_sheet(command *self, const char *option);

#endif
