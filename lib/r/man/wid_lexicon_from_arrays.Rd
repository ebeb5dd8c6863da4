% Made by `./run generate`. Do not edit.
\name{wid_lexicon_from_arrays}
\alias{wid_lexicon_from_arrays}
\title{Takes words and their frequencies}
\description{
Takes words and their frequencies.
}
\usage{
wid_lexicon_from_arrays(words, frequencies, ...)
}
\arguments{
\item{words}{Strings.}
\item{frequencies}{Numbers.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_lexicon}, whose tables \code{\link{wid_lexicon_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_lexicon_from_arrays")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
