# What a user may pass for each kind of input.

SHEET_CALL <- "wid_sheet_load-where"
STIMULI_CALLS <- paste("wid_text_from_stimuli", SHEET_CALL)
TRIALS_CALLS <- paste("wid_trials_new", SHEET_CALL)

refuse_kind <- function(value, expected) {
  refuse("expected ", expected, ", not a ", class(value)[[1]])
}

as_handle <- function(value, job, kind, expected = paste0("a wid_", kind)) {
  if (!inherits(value, paste0("wid_", kind))) refuse_kind(value, expected)
  use(value, job)
}

as_strings <- function(values, what = "strings") {
  if (!is.character(values) && !is.factor(values)) refuse_kind(values, what)
  if (length(values) == 0) refuse("the vector of ", what, " is empty")
  if (anyNA(values)) refuse("the vector of ", what, " has NA at ", which(is.na(values))[[1]])
  as.character(values)
}

as_paths <- function(paths) path.expand(as_strings(paths, "paths"))

as_reals <- function(values) {
  if (!is.numeric(values)) refuse_kind(values, "numbers")
  as.double(values)
}

as_number <- function(value, whole = FALSE) {
  if (length(as_reals(value)) != 1 || !is.finite(value)) refuse("expected one number")
  if (whole && (value != round(value) || abs(value) > 2^53)) refuse("expected a whole number")
  as.double(value)
}

# A string is already decoded, whatever the encoding of the job's files.
as_content <- function(string, job) {
  job$options[["encoding"]] <- NULL
  as_strings(string)
}

# A file's table is not made into a data frame, so that its rows keep their lines for messages.
loaded <- function(outputs, job) {
  announce(outputs$table, job)
  outputs$table
}

as_table <- function(value, job, main = TRUE) {
  options <- options_for(job, "wid_sheet_load", main)
  if (is.character(value)) {
    options <- new_options(options, job$bar$report)
    return(loaded(.Call(C_call_sheet_load, as_paths(value), options), job))
  }
  if (!is.data.frame(value)) refuse_kind(value, "a data frame or the path of a table")
  check_options(options, SHEET_CALL, "the table is not a file")
  .Call(C_table_from_columns, lapply(value, plain_column), nrow(value))
}

# A factor or a date goes as it is printed.
plain_column <- function(column) {
  if (is.object(column) && is.atomic(column)) as.character(column) else column
}

as_boxes <- function(value, job, main = TRUE) {
  if (!is.character(value)) {
    return(as_table(value, job, main))
  }
  options <- new_options(options_for(job, "wid_boxes_load", main), job$bar$report)
  loaded(.Call(C_call_boxes_load, as_paths(value), options), job)
}

# By bytes, since the library is the one to say that a string is not UTF-8.
has <- function(strings, pattern) grepl(pattern, strings, perl = TRUE, useBytes = TRUE)

are_tables <- function(paths) all(has(as_strings(paths), "(?i)[.][ct]sv([.]gz)?$"))

is_file_name <- function(strings) has(strings, "[^\\s.][.][a-zA-Z]\\w{1,4}$")

as_words <- function(value, job, main = TRUE) {
  are_words <- is.factor(value) || is.character(value) && !all(is_file_name(value) | has(value, "/"))
  as_table(if (are_words) data.frame(word = value) else value, job, main)
}

# A lone word counts, so that a mistyped name is not read as prose.
are_paths <- function(strings) {
  all(nchar(strings, "bytes") < 1000) && !any(has(strings, "\n")) &&
    all(is_file_name(strings) | !has(strings, "\\s") | file.exists(strings))
}

as_text <- function(value, job, main = TRUE) {
  own <- options_for(job, paste("wid_text_load", STIMULI_CALLS), main)
  if (!is.data.frame(value) && !is.character(value)) {
    check_options(own, SHEET_CALL, "the text is already made")
    return(as_handle(value, job, "text", "a wid_text, a data frame of stimuli, paths or strings"))
  }
  if (is.data.frame(value) || are_tables(value)) {
    check_options(own, STIMULI_CALLS, "each row of stimuli is one passage")
    return(make_input(job, wid_text_from_stimuli, list(value), own))
  }
  check_options(own, paste("wid_text_load", SHEET_CALL), "plain text has no rows")
  from_memory <- if (length(value) == 1) wid_text_parse else wid_text_from_strings
  maker <- if (are_paths(value)) wid_text_load else from_memory
  make_input(job, maker, list(value), options_for(job, "wid_text_load", main))
}

# A list that goes with a language `model` is read by that model's word rules.
as_lexicon <- function(value, job, model = NULL) {
  if (!is.character(value) && !is.data.frame(value)) {
    return(as_handle(value, job, "lexicon", "a wid_lexicon, a data frame or a path"))
  }
  rules <- if (!is.null(model)) .Call(C_table_take_columns, .Call(C_ngram_word_rules, model))
  rules <- rules[names(rules) %in% options_of("wid_lexicon_from_arrays")$name]
  maker <- if (is.character(value)) wid_lexicon_load else wid_lexicon_from_table
  make_input(job, maker, list(value), rules)
}

as_ngram <- function(value, job) {
  if (is.character(value) && are_tables(value)) value <- as_lexicon(value, job)
  if (is.character(value)) {
    return(make_input(job, wid_ngram_load, list(value)))
  }
  if (inherits(value, "wid_lexicon")) value <- wid_ngram_from_lexicon(value)
  as_handle(value, job, "ngram", "a wid_ngram, a wid_lexicon or the path of an ARPA file")
}

as_acuity <- function(value, job) {
  if (is.character(value)) value <- wid_acuity_load(value)
  as_handle(value, job, "acuity", "a wid_acuity or the path of a saved one")
}

several <- function(value) {
  if (is.data.frame(value) || is_handle(value)) list(value) else as.list(value)
}

as_lexicons <- function(value, job) {
  if (length(value) == 0) refuse("a table of trials needs a `lexicon`")
  lapply(several(value), as_lexicon, job)
}

# A table of trials for each lexicon.
as_tables <- function(value, lexicon, job) {
  count <- length(several(lexicon))
  if (count <= 1 || "lexicon_for" %in% names(job$options)) {
    return(rep(list(as_table(value, job)), count))
  }
  if (length(several(value)) != count) {
    refuse(count, " lexicons need a list of as many tables of trials, or a `lexicon_for` each")
  }
  lapply(several(value), as_table, job)
}

as_trials <- function(value, lexicon, items, job) {
  own <- options_for(job, TRIALS_CALLS)
  if (!inherits(value, "wid_trials")) {
    return(make_input(job, wid_trials_new, list(value, lexicon, items = items), own))
  }
  if (!is.null(lexicon) || !is.null(items)) refuse("the trials already have a lexicon and items")
  check_options(own, SHEET_CALL, "the trials are already made")
  use(value, job)
}
