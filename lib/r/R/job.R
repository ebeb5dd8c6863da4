# A job is one call of an exported function: its options, its progress and the notes that it gave.

refuse <- function(...) stop(..., call. = FALSE)

# `calls` are the library's calls that the job may make, the main one first.
new_job <- function(calls = "", options = list()) {
  if (sum(nzchar(names(options))) < length(options)) {
    refuse("too many arguments without names; an option is given as in `alpha = 0.9`")
  }
  options <- Filter(Negate(is.null), options)
  job <- list2env(list(
    calls = calls, options = options[names(options) != "progress"],
    progress = options[["progress"]], notes = character()
  ))
  job$bar <- new_bar(job$progress)
  check_options(job$options, calls)
  job
}

check_options <- function(options, calls, reason = NULL) {
  made <- new_options(options)
  tryCatch(.Call(C_options_check, made, calls), error = function(error) {
    refuse(paste(c(conditionMessage(error), reason), collapse = ": "))
  })
}

# An option's values, as they would be typed.
option_texts <- function(name, value) {
  if (!is.atomic(value) || anyNA(value)) {
    refuse("the option `", name, "` must be text, a number, TRUE or FALSE")
  }
  known <- options_of(NULL)
  if (length(value) != 1 && any(known$name == name & known$type != "list")) {
    refuse("the option `", name, "` takes one value, not ", length(value))
  }
  if (!is.numeric(value)) {
    return(as.character(value))
  }
  short <- sprintf("%.15g", value)
  ifelse(as.numeric(short) == value, short, sprintf("%.17g", value))
}

new_options <- function(options, report = NULL) {
  texts <- Map(option_texts, names(options), options)
  names <- rep(names(options), lengths(texts))
  .Call(C_options_new, as.character(names), as.character(unlist(texts)), report)
}

# The options for the job's main call.
main_options <- function(job, parameters = NULL) {
  made <- new_options(job$options, job$bar$report)
  if (is.null(parameters)) {
    return(made)
  }
  is_timed <- identical(tolower(job$options[["reader"]]), "timed")
  if ("reader" %in% options_of(job$calls)$name && !is_timed) {
    refuse('`parameters` go with reader = "timed"')
  }
  if (!is.data.frame(parameters) && is.list(parameters)) parameters <- parameters[["parameters"]]
  .Call(C_options_calibrate, made, as_table(parameters, new_job("wid_sheet_load")))
}

# The options for some of a job's other calls. Only the main input takes an encoding and a header.
options_for <- function(job, calls, main = TRUE) {
  wanted <- setdiff(options_of(calls)$name, c(
    if (!identical(where_call(calls), where_call(job$calls))) "where",
    if (!main) c("encoding", "header_line")
  ))
  job$options[names(job$options) %in% wanted]
}

# Makes one of a job's inputs by another exported function.
make_input <- function(job, maker, arguments, options = list()) {
  use(do.call(maker, c(arguments, options, list(progress = job$progress))), job)
}

# The notes that were given for an input are not given again for the result.
use <- function(handle, job) {
  job$notes <- union(job$notes, attr(handle, "job")$notes)
  handle
}

# Warns of a table's new notes, and returns all of them.
announce <- function(table, job) {
  notes <- .Call(C_table_notes, table)
  for (note in setdiff(notes, job$notes)) {
    job$notes <- c(job$notes, note)
    warning(warningCondition(note, class = "wid_note"))
  }
  notes
}

# Evaluates the job's main `call`. A table of a handle shares its notes with that `owner`.
run <- function(job, call, owner = NULL) {
  outputs <- tryCatch(call, finally = job$bar$wipe())
  results <- lapply(outputs, as_result, if (is_handle(owner)) attr(owner, "job") else job)
  if (length(results) == 0) invisible() else if (length(results) == 1) results[[1]] else results
}

as_result <- function(value, job) {
  kind <- attr(value, "kind")
  if (is.null(kind)) {
    return(value)
  }
  if (kind == "table") {
    notes <- announce(value, job)
    return(structure(list2DF(.Call(C_table_take_columns, value)), notes = if (length(notes)) notes))
  }
  handle <- structure(value, job = job, class = c(paste0("wid_", kind), "wid_handle"))
  # The notes on how a file was read come with its summary.
  if (kind %in% c("text", "lexicon", "ngram")) wid_table(handle, "summary")
  handle
}
