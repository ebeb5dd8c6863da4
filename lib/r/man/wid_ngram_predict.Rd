% Made by `./run generate`. Do not edit.
\name{wid_ngram_predict}
\alias{wid_ngram_predict}
\title{Gives every \code{word} its \code{probability} after the start of a passage, likeliest first}
\description{
Gives every ordinary \code{word} its \code{probability} after \code{beginning}, the start of a passage, with
the likeliest first.
}
\usage{
wid_ngram_predict(model, beginning = "")
}
\arguments{
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{beginning}{A string.}
}
\value{A data frame.}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_ngram_predict")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
