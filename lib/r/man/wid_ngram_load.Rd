% Made by `./run generate`. Do not edit.
\name{wid_ngram_load}
\alias{wid_ngram_load}
\title{Reads an ARPA file, plain or gzipped}
\description{
Reads an ARPA file, plain or gzipped.
}
\usage{
wid_ngram_load(path, ...)
}
\arguments{
\item{path}{The path of a file.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_ngram}, whose tables \code{\link{wid_ngram_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_ngram_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
