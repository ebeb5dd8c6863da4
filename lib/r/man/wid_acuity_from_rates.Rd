% Made by `./run generate`. Do not edit.
\name{wid_acuity_from_rates}
\alias{wid_acuity_from_rates}
\title{Makes a free curve from an odd number of rates, with the middle one at the eye}
\description{
Makes a model with a free curve, from an odd number of rates at whole eccentricities, with the
middle one at the eye.
}
\usage{
wid_acuity_from_rates(rates, ...)
}
\arguments{
\item{rates}{Numbers.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_acuity}, whose tables \code{\link{wid_acuity_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_acuity_from_rates")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
