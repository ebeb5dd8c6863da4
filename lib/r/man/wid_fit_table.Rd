% Made by `./run generate`. Do not edit.
\name{wid_fit_table}
\alias{wid_fit_table}
\title{The tables of a wid_fit}
\description{
Makes the table called \code{table}.
}
\usage{
wid_fit_table(fit, table = "models")
}
\arguments{
\item{fit}{A \code{wid_fit}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_fit_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
