% Made by `./run generate`. Do not edit.
\name{wid_ngram_score}
\alias{wid_ngram_score}
\title{Gives each word of a text its \code{surprisal}, in bits}
\description{
Gives each word of \code{text} its \code{surprisal} in bits, in a table that also has its \code{passage},
\code{word_index}, \code{word}, and whether it is \code{unknown}.
}
\usage{
wid_ngram_score(model, text, ...)
}
\arguments{
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{text}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_ngram_score wid_text_load-words wid_text_from_stimuli-words wid_sheet_load-where")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_ngram_score")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
