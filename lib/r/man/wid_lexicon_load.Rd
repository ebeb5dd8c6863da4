% Made by `./run generate`. Do not edit.
\name{wid_lexicon_load}
\alias{wid_lexicon_load}
\title{Reads a frequency list, or a plain list of words}
\description{
Reads a frequency list from a file. It goes by \code{model_encoding} and \code{words_where}, as \code{encoding}
and \code{where} are for a job's other files.
}
\usage{
wid_lexicon_load(path, ...)
}
\arguments{
\item{path}{The path of a file.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_lexicon}, whose tables \code{\link{wid_lexicon_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_lexicon_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
