% Made by `./run generate`. Do not edit.
\name{wid_predict}
\alias{wid_predict}
\title{Predicts the naming of some words, or of the whole lexicon}
\description{
Makes the table called \code{table} for the column \code{word} of \code{words}, or for the whole lexicon if that
is NULL. Each word costs one pass over those of its length.
}
\usage{
wid_predict(model, lexicon, words = NULL, ..., table = "words")
}
\arguments{
\item{model}{A \code{wid_acuity}, or the path of a saved one.}
\item{lexicon}{A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{words}{Words, or a table as a data frame or paths.}
\item{...}{The options below, and \code{progress}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_acuity_predict wid_sheet_load-where")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_acuity_predict")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
