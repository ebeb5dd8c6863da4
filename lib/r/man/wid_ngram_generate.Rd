% Made by `./run generate`. Do not edit.
\name{wid_ngram_generate}
\alias{wid_ngram_generate}
\title{Draws one passage from the model}
\description{
Draws one passage of ordinary words from the model.
}
\usage{
wid_ngram_generate(model, ...)
}
\arguments{
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_text}, whose tables \code{\link{wid_text_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_ngram_generate")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
