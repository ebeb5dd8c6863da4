% Made by `./run generate`. Do not edit.
\name{wid_text_with_predictions}
\alias{wid_text_with_predictions}
\title{A copy, for \code{model}, in which cloze norms or another model's predictions replace its own}
\description{
Makes a copy of \code{text}, for use with \code{model}, in which cloze norms or another model's
predictions take the place of its own. A row of \code{predictions} has a passage, a \code{word_index} (from
0) or \code{word_number} (from 1), a \code{candidate} and its \code{probability}. What a word's rows leave over
goes to \code{model}. A column \code{word} is checked against the text.
}
\usage{
wid_text_with_predictions(text, model, predictions, ...)
}
\arguments{
\item{text}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon} or the path of an ARPA file.}
\item{predictions}{A data frame, or the paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_text}, whose tables \code{\link{wid_text_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_text_with_predictions wid_sheet_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
