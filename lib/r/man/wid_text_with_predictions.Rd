% Made by `./run generate`. Do not edit.
\name{wid_text_with_predictions}
\alias{wid_text_with_predictions}
\title{A copy, for \code{model}, in which cloze norms or another model's predictions replace its own}
\description{
Makes a copy of \code{text} in which cloze norms or another model's predictions take the place of a
language model's. The copy has the word rules of \code{model}, or its own if that is NULL.

A row of \code{predictions} has a passage, a \code{word_index} (from 0) or \code{word_number} (from 1), a
\code{candidate} and its \code{probability}. What a word's rows leave over goes to the language model. A
column \code{word} is checked against the text.

Or a row has a \code{word} of the text and its \code{surprisal}, in the option \code{surprisal_unit}. Such rows
need no numbers if they spell the text in order.
}
\usage{
wid_text_with_predictions(text, model = NULL, predictions, ...)
}
\arguments{
\item{text}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{predictions}{A data frame, or the paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_text}, whose tables \code{\link{wid_text_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_text_with_predictions wid_sheet_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
