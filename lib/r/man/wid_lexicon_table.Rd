% Made by `./run generate`. Do not edit.
\name{wid_lexicon_table}
\alias{wid_lexicon_table}
\title{The tables of a wid_lexicon}
\description{
Makes the table called \code{table}, with notes on the rows that were left out.
}
\usage{
wid_lexicon_table(lexicon, table = "words")
}
\arguments{
\item{lexicon}{A \code{wid_lexicon}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_lexicon_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
