% Made by `./run generate`. Do not edit.
\name{wid_summarise_power}
\alias{wid_summarise_power}
\title{Gives the table \code{power} from \code{reading_power}'s table \code{experiments}, or from several joined}
\description{
Makes the table \code{power} from a table \code{experiments}, which may join those of several jobs. A test
rejects when its p is below 1 - \code{level}.
}
\usage{
wid_summarise_power(experiments, ...)
}
\arguments{
\item{experiments}{A data frame, or the paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_summarise_power wid_sheet_load-where")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_summarise_power")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
