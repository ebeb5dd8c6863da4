% Made by `./run generate`. Do not edit.
\name{wid_text_parse}
\alias{wid_text_parse}
\title{Takes prose, in which a blank line ends a passage, or else a string for each passage}
\description{
Reads a text from memory.
}
\usage{
wid_text_parse(bytes, ...)
}
\arguments{
\item{bytes}{A string.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_text}, whose tables \code{\link{wid_text_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_text_parse")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
