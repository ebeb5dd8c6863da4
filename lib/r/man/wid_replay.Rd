% Made by `./run generate`. Do not edit.
\name{wid_replay}
\alias{wid_replay}
\title{Gives Mr. Chips's \code{focus}, \code{entropy}, \code{target} and \code{expected_entropy} at given fixations}
\description{
Has Mr. Chips make the fixations in a table, by the paper's rule, and gives each its \code{focus},
\code{entropy}, \code{target} and \code{expected_entropy}. Positions are as read, by default.
}
\usage{
wid_replay(model, text, fixations, ...)
}
\arguments{
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{text}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{fixations}{A data frame, or the paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_replay wid_text_load-words wid_text_from_stimuli-words wid_sheet_load-where")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_replay")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
