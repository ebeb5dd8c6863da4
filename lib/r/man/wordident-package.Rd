\name{wordident-package}
\alias{wordident-package}
\alias{wordident}
\docType{package}
\title{Ideal-observer models of word identification and reading}
\description{
\code{\link{wid_measure}} computes reading measures from people's fixations, and
\code{\link{wid_simulate}} those of simulated readers. \code{\link{wid_fit}} fits acuity curves,
and \code{\link{wid_study}} runs the study of Bicknell and Levy (2012).
\code{vignette("mixed-models")} goes from fixations to \code{lmer}.
}
\section{Inputs}{
A table is a data frame or the paths of files. A text is a data frame of stimuli, the paths of
files, one string of prose, or a string for each passage; files named \file{.csv} or \file{.tsv} are
stimuli. A model or a lexicon is an object or the path of its file.
}
\section{Options}{
Options are named arguments, and each function's page lists them. One that cannot apply is an error,
\code{NULL} keeps the default, and an option of the type list takes a vector. Random numbers come
from the option \code{seed}, and not from \code{set.seed}.

In an interactive session a slow job shows its progress. \code{progress = TRUE} or \code{FALSE}
overrules that, and a function given as \code{progress} is called with the stage, the parts done
and their total. An interrupt stops the job.
}
\section{Results}{
A table comes as a data frame. Its positions and indices count from 0, as the library's do. Its
notes, such as which rows were left out, are warnings of the class \code{wid_note}, each given once,
and stay in the attribute \code{notes}.

Any other result is an object, whose tables \code{\link{wid_table}} gives. It lives in the library's
memory, so \code{saveRDS} and knitr's cache cannot keep it. Keep its tables, or save a model with
\code{\link{wid_ngram_save}} or \code{\link{wid_acuity_save}}.
}
\examples{
stimuli <- data.frame(item = 1, text = "The old king had four daughters")
fixations <- data.frame(subject = "a", item = 1, position = c(1, 5, 9, 10, 18, 25),
                        duration = c(210, 190, 230, 150, 200, 260))
paths <- wid_measure(stimuli, fixations)
paths$words[c("word", "skipped", "gaze_duration")]
}
