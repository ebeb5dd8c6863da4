% Made by `./run generate`. Do not edit.
\name{wid_likelihood}
\alias{wid_likelihood}
\title{Scores people's fixations in bits, by the timed reader and by a baseline of the layout alone}
\description{
Scores the fixations of \code{people}, which need durations and a model, and makes the table called
\code{table}. Each duration and each step gets its surprisal in bits, under the timed reader and under
a baseline that knows only the layout. \code{acuity} may be NULL.
}
\usage{
wid_likelihood(people, table = "summary", ..., acuity = NULL, parameters = NULL)
}
\arguments{
\item{people}{A \code{wid_scanpaths}.}
\item{table}{The name of one of the tables below.}
\item{...}{The options below, and \code{progress}.}
\item{acuity}{A \code{wid_acuity}, or the path of a saved one.}
\item{parameters}{The result of \code{\link{wid_calibrate}}, or its table or file.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_likelihood")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_likelihood")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
