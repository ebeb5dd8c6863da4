% Made by `./run generate`. Do not edit.
\name{wid_ngram_extend}
\alias{wid_ngram_extend}
\title{A new model whose vocabulary also has the lexicon's words}
\description{
Makes a model whose vocabulary also has the new words of \code{lexicon}. They divide a share of the
unigram mass by frequency.
}
\usage{
wid_ngram_extend(model, lexicon, ...)
}
\arguments{
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{lexicon}{A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_ngram}, whose tables \code{\link{wid_ngram_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_ngram_extend")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
