% Made by `./run generate`. Do not edit.
\name{wid_text_from_strings}
\alias{wid_text_from_strings}
\title{Makes a text with one passage for each string, which must have a word}
\description{
Makes a text with one passage for each string, which must have a word.
}
\usage{
wid_text_from_strings(passages, ...)
}
\arguments{
\item{passages}{Strings.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_text}, whose tables \code{\link{wid_text_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_text_from_strings")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
