% Made by `./run generate`. Do not edit.
\name{wid_calibrate}
\alias{wid_calibrate}
\title{Fits the timed reader to people's fixations by maximum likelihood}
\description{
Fits the timed reader and its baseline to \code{people} by maximum likelihood, with the defaults as
a prior. Parameters that the options give are held. \code{parameters} has the estimates, each reader's
own among them, and \code{fit} the mean scores. It draws no random numbers. \code{acuity} may be NULL.
}
\usage{
wid_calibrate(people, ..., acuity = NULL, parameters = NULL)
}
\arguments{
\item{people}{A \code{wid_scanpaths}.}
\item{...}{The options below, and \code{progress}.}
\item{acuity}{A \code{wid_acuity}, or the path of a saved one.}
\item{parameters}{The result of \code{\link{wid_calibrate}}, or its table or file.}
}
\value{A list of \code{parameters} (a data frame) and \code{fit} (a data frame).}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_calibrate")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_calibrate")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
