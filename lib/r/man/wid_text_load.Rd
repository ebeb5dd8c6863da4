% Made by `./run generate`. Do not edit.
\name{wid_text_load}
\alias{wid_text_load}
\title{Reads one or several files, plain or gzipped, as one text}
\description{
Reads files, plain or gzipped, as one text.
}
\usage{
wid_text_load(paths, ...)
}
\arguments{
\item{paths}{The paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_text}, whose tables \code{\link{wid_text_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_text_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
