# The library's record of its calls. `calls` has the form that wordident/calls.h describes.

known_options <- new.env()

options_of <- function(calls) {
  key <- paste0("calls ", calls)
  if (is.null(known_options[[key]])) {
    known_options[[key]] <- .Call(C_table_take_columns, .Call(C_record_options, calls))
  }
  known_options[[key]]
}

tables_of <- function(call) .Call(C_table_take_columns, .Call(C_record_tables, call))

# The call whose table `where` chooses rows of, if any.
where_call <- function(calls) {
  known <- options_of(calls)
  known$call[known$name == "where"]
}

# The help pages call the next two when they are shown.

options_help <- function(calls) {
  known <- options_of(calls)
  facts <- cbind(known$type, known$range, sub("^(.)", "default \\1", known$default))
  facts <- apply(facts, 1, function(row) paste(row[!is.na(row) & nzchar(row)], collapse = "; "))
  described(known$name, paste0(known$help, " (", facts, ")"))
}

tables_help <- function(call) {
  tables <- tables_of(call)
  described(tables$table, paste0(tables$help, ". Columns: ", gsub(" ", ", ", tables$columns)))
}

described <- function(names, texts) {
  texts <- gsub("([\\\\%{}])", "\\\\\\1", texts)
  texts <- gsub("`([^`]*)`", "\\\\samp{\\1}", texts)
  paste0("\\describe{", paste0("\\item{\\code{", names, "}}{", texts, "}", collapse = "\n"), "}")
}
