% Made by `./run generate`. Do not edit.
\name{wid_ngram_table}
\alias{wid_ngram_table}
\title{The tables of a wid_ngram}
\description{
Makes the table called \code{table}, with notes on anything irregular in the source.
}
\usage{
wid_ngram_table(model, table = "summary")
}
\arguments{
\item{model}{A \code{wid_ngram}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_ngram_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
