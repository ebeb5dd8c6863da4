% Made by `./run generate`. Do not edit.
\name{wid_ngram_save}
\alias{wid_ngram_save}
\title{Writes an ARPA file, gzipped if its name ends in \code{.gz}}
\description{
Writes an ARPA file, gzipped if \code{path} ends in \code{.gz}. Loading it gives the same results to the
bit.
}
\usage{
wid_ngram_save(model, path, ...)
}
\arguments{
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{path}{The path of a file.}
\item{...}{The options below, and \code{progress}.}
}
\value{Nothing.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_ngram_save")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
