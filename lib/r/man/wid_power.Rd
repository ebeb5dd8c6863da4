% Made by `./run generate`. Do not edit.
\name{wid_power}
\alias{wid_power}
\title{Simulates many experiments, as \code{simulate_trials} does, and tests each for asymmetry}
\description{
Simulates many experiments, and fits both Gaussian models to the correctness of each. The fits
know the model's confusion matrix, but not its lapses, exponent or offset. A test rejects when
its p is below 1 - \code{level}.
}
\usage{
wid_power(model, lexicon, design, ...)
}
\arguments{
\item{model}{A \code{wid_acuity}, or the path of a saved one.}
\item{lexicon}{A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{design}{Words, or a table as a data frame or paths.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_power}, whose tables \code{\link{wid_power_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_power_run wid_sheet_load-where")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
