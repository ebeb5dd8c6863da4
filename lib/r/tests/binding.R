# What the package adds to the library: R's values, conditions and help.
library(wordident)

refused <- function(code, message) {
  found <- tryCatch(is.null(code), error = conditionMessage)
  if (!grepl(message, found, fixed = TRUE)) stop("expected the error '", message, "', not: ", found)
}
notes_of <- function(code) {
  notes <- character()
  withCallingHandlers(code, wid_note = function(note) {
    notes <<- c(notes, conditionMessage(note))
    invokeRestart("muffleWarning")
  })
  notes
}

# Each kind of column goes in with its gaps, and text stays text in any encoding.
latin1 <- iconv("caf\u00e9", "UTF-8", "latin1")
stimuli <- data.frame(
  item = 1:2, text = c(paste("NA", latin1), "The cat"), real = c(0.1 + 0.2, NA), flag = c(NA, TRUE),
  whole = c(NA, -7L), factor = factor(c("b", NA)), date = as.Date("2020-01-02")
)
fixations <- data.frame(item = c(1, 1, 2, 2, 99), position = c(0, 4, 0, 5, 1))
paths <- wid_measure(stimuli, fixations)
notes <- notes_of(words <- paths$words)
stopifnot(
  identical(words$word, c("na", "caf\u00e9", "the", "cat")),
  identical(words$real[2:3], c(0.1 + 0.2, NA)), identical(words$flag[2:3], c(NA, TRUE)),
  identical(words$whole[2:3], c(NA, -7L)), identical(words$factor[2:3], c("b", NA)),
  identical(words$date[1], "2020-01-02"), is.logical(words$skipped)
)

# A note is one warning, and stays on the table.
stopifnot(
  length(notes) == 1, grepl("99", notes), identical(attr(words, "notes"), notes),
  length(notes_of(paths$fixations)) == 0
)

# Objects.
stopifnot(
  identical(as.data.frame(paths), paths[["summary"]]), "regions" %in% names(paths),
  any(grepl("wid_scanpaths", capture.output(paths))), grepl("the cat", wid_scanpaths_draw(paths))
)
lexicon <- wid_lexicon_from_arrays(c("the", "cat", "hat", "sat"), c(9, 3, 2, 1))
model <- wid_ngram_from_lexicon(lexicon)
stopifnot(wid_lexicon_frequency(lexicon, "Cat") == 3,
  wid_acuity_new(peak = 0.1 + 0.2)$parameters$estimate[1] == 0.1 + 0.2)
rm(lexicon)
invisible(gc())
stopifnot(all.equal(wid_ngram_score(model, "the cat")$surprisal, -log2(c(9, 3) / 15)))

# Mistakes.
simulate <- function(...) wid_simulate(model, "the cat sat", ...)
refused(simulate(alhpa = 0.9), "alhpa")
refused(simulate(alpha = 2), "alpha")
refused(simulate(alpha = c(0.8, 0.9)), "takes one value")
refused(simulate(alpha = NA), "must be text, a number")
refused(simulate(0.9), "without names")
refused(simulate(reader = "timed", retina = "LLL"), "goes with")
refused(simulate(parameters = data.frame()), "timed")
refused(simulate(where = "item=1"), "plain text has no rows")
refused(simulate(progress = "yes"), "`progress` must be")
refused(wid_simulate(model, "my stories/absent.txt"), "absent.txt")
refused(wid_simulate(paths, "the cat"), "not a wid_scanpaths")
refused(wid_simulate(model, c("the cat", NA)), "NA at 2")
refused(wid_simulate(model, character()), "is empty")
refused(wid_simulate(model, stimuli$absent), "not a NULL")
refused(wid_measure(stimuli, transform(fixations, more = I(as.list(item)))), "the column more")
refused(wid_lexicon_from_arrays(c("a", "b"), 1), "one length")
refused(wid_fit(data.frame(word = "cat")), "needs a `lexicon`")
refused(paths$wrods, "words")
refused(unserialize(serialize(paths, NULL))$words, "such a copy is empty")

# Progress is shown, and an error or an interrupt in its course stops the job.
long <- function(progress) simulate(readers = 20000, threads = 2, progress = progress)
stopifnot(any(grepl("%", capture.output(invisible(long(TRUE)), type = "message"))))
stopifnot(length(capture.output(invisible(long(FALSE)), type = "message")) == 0)
refused(long(function(stage, done, total) stop("enough")), "enough")
reports <- 0
interrupt_once <- function(stage, done, total) {
  if (stage == "reading" && (reports <<- reports + 1) == 1) tools::pskill(Sys.getpid(),
  tools::SIGINT)
}
stopifnot(identical(tryCatch(long(interrupt_once), interrupt = function(signal) "stopped"),
  "stopped"), reports == 1)
stopifnot(long(NULL)$summary$readers == 20000)

# The help lists the library's options and tables.
help_text <- function(topic) {
  page <- tools::Rd_db("wordident")[[paste0(topic, ".Rd")]]
  paste(capture.output(tools::Rd2txt(page, stages = "render")), collapse = " ")
}
stopifnot(grepl("subject_column", help_text("wid_measure")),
  grepl("lookback", help_text("wid_simulate")),
  grepl("gaze_duration", help_text("wid_scanpaths_table")))
