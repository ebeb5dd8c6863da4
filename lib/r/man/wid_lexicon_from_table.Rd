% Made by `./run generate`. Do not edit.
\name{wid_lexicon_from_table}
\alias{wid_lexicon_from_table}
\title{Takes words and their frequencies}
\description{
Takes a frequency list, or a plain list in which each row counts once.
}
\usage{
wid_lexicon_from_table(list, ...)
}
\arguments{
\item{list}{A data frame, or the paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_lexicon}, whose tables \code{\link{wid_lexicon_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_lexicon_from_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
