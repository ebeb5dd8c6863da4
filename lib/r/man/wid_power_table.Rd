% Made by `./run generate`. Do not edit.
\name{wid_power_table}
\alias{wid_power_table}
\title{The tables of a wid_power}
\description{
Makes the table called \code{table}.
}
\usage{
wid_power_table(power, table = "summary")
}
\arguments{
\item{power}{A \code{wid_power}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_power_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
