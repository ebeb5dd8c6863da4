% Made by `./run generate`. Do not edit.
\name{wid_measure}
\alias{wid_measure}
\title{Takes people's fixations on a text}
\description{
Takes a table with a row for each fixation on \code{text}: its subject, passage, duration and place.
The place is a position, an interest area, or pixels. Pixels need the option \code{letter_width}, or
\code{boxes}, a table of each word's or letter's passage, \code{left}, \code{right}, \code{top} and \code{bottom}. \code{boxes}
and \code{model} may be NULL.
}
\usage{
wid_measure(text, fixations, ..., model = NULL, boxes = NULL)
}
\arguments{
\item{text}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{fixations}{A data frame, or the paths of files.}
\item{...}{The options below, and \code{progress}.}
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{boxes}{A data frame, or the paths of files.}
}
\value{A \code{wid_scanpaths}, whose tables \code{\link{wid_scanpaths_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_scanpaths_from_fixations wid_text_load-words wid_text_from_stimuli-words wid_sheet_load-where")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
