% Made by `./run generate`. Do not edit.
\name{wid_lexicon_from_text}
\alias{wid_lexicon_from_text}
\title{Counts the words of a text}
\description{
Counts the words of a corpus.
}
\usage{
wid_lexicon_from_text(corpus, ...)
}
\arguments{
\item{corpus}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_lexicon}, whose tables \code{\link{wid_lexicon_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_text_load-passages")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
