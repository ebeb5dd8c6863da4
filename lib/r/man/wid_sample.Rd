% Made by `./run generate`. Do not edit.
\name{wid_sample}
\alias{wid_sample}
\title{Runs the sampling Bayesian Reader on some words, or on the whole lexicon}
\description{
Shows each word in the \code{word} column of \code{words} (of the lexicon, if that is NULL) at each
fixation, for a fixed exposure or, with the option \code{threshold}, until the reader is that sure.
A word that the lexicon lacks joins it with its smallest frequency. The model's letters must be
equally confusable. Each look costs one multiplication per letter of each candidate, and each
trial 16 bytes.
}
\usage{
wid_sample(model, lexicon, words = NULL, ...)
}
\arguments{
\item{model}{A \code{wid_acuity}, or the path of a saved one.}
\item{lexicon}{A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{words}{Words, or a table as a data frame or paths.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_sampling}, whose tables \code{\link{wid_sampling_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_sampling_run wid_sheet_load-where")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
