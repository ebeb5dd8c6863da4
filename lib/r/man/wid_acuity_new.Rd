% Made by `./run generate`. Do not edit.
\name{wid_acuity_new}
\alias{wid_acuity_new}
\title{Makes a model with a Gaussian curve}
\description{
Makes a model with a Gaussian curve.
}
\usage{
wid_acuity_new(...)
}
\arguments{
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_acuity}, whose tables \code{\link{wid_acuity_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_acuity_new")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
