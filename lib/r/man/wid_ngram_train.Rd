% Made by `./run generate`. Do not edit.
\name{wid_ngram_train}
\alias{wid_ngram_train}
\title{Estimates an interpolated modified Kneser-Ney model}
\description{
Estimates an interpolated modified Kneser-Ney model (Chen & Goodman 1998).
}
\usage{
wid_ngram_train(corpus, ...)
}
\arguments{
\item{corpus}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_ngram}, whose tables \code{\link{wid_ngram_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_ngram_train wid_text_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
