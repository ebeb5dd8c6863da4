% Made by `./run generate`. Do not edit.
\name{wid_trials_table}
\alias{wid_trials_table}
\title{The tables of a wid_trials}
\description{
Makes the table called \code{table}, with notes on the rows that were left out.
}
\usage{
wid_trials_table(trials, table = "trials")
}
\arguments{
\item{trials}{A \code{wid_trials}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_trials_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
