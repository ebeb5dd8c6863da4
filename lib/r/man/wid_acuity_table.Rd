% Made by `./run generate`. Do not edit.
\name{wid_acuity_table}
\alias{wid_acuity_table}
\title{The tables of a wid_acuity}
\description{
Makes the table called \code{table}.
}
\usage{
wid_acuity_table(model, table = "parameters")
}
\arguments{
\item{model}{A \code{wid_acuity}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_acuity_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
