# The library's objects, which give their tables by name.

is_handle <- function(value) inherits(value, "wid_handle")

table_call <- function(handle) paste0(class(handle)[[1]], "_table")

wid_table <- function(x, ...) {
  if (!is_handle(x)) refuse_kind(x, "one of the package's objects")
  get(table_call(x), mode = "function")(x, ...)
}

`$.wid_handle` <- function(x, name) wid_table(x, name)

`[[.wid_handle` <- function(x, i, ...) wid_table(x, i)

names.wid_handle <- function(x) tables_of(table_call(x))$table

as.data.frame.wid_handle <- function(x, ...) wid_table(x)

print.wid_handle <- function(x, ...) {
  line <- paste0("A ", class(x)[[1]], ", whose tables are: ", toString(names(x)))
  writeLines(strwrap(line, exdent = 2))
  invisible(x)
}
