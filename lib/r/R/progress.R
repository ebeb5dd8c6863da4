# What the option `progress` asks for: a function `report(stage, done, total)` or NULL, and a
# function `wipe` for the end of the job.
new_bar <- function(progress) {
  if (is.function(progress)) {
    return(list(report = progress, wipe = invisible))
  }
  if (!is.null(progress) && !isTRUE(progress) && !isFALSE(progress)) {
    refuse("`progress` must be TRUE, FALSE or a function(stage, done, total)")
  }
  if (isFALSE(progress) || (is.null(progress) && !interactive())) {
    return(list(report = NULL, wipe = invisible))
  }
  line_on_console(quiet_seconds = if (isTRUE(progress)) 0 else 0.5)
}

line_on_console <- function(quiet_seconds) {
  now <- function() unclass(Sys.time())
  due <- now() + quiet_seconds
  width <- 0
  show <- function(line, end = "") {
    cat("\r", formatC(line, width = -width), end, sep = "", file = stderr())
  }
  list(
    report = function(stage, done, total) {
      if (now() >= due) {
        due <<- now() + 0.1
        line <- sprintf("%s: %.0f%%", stage, 100 * min(done / max(total, 1), 1))
        width <<- max(width, nchar(line))
        show(line)
      }
    },
    wipe = function() if (width > 0) show("", "\r")
  )
}
