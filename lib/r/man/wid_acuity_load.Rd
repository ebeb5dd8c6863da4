% Made by `./run generate`. Do not edit.
\name{wid_acuity_load}
\alias{wid_acuity_load}
\title{Reads a saved model}
\description{
Reads a saved model.
}
\usage{
wid_acuity_load(path)
}
\arguments{
\item{path}{The path of a file.}
}
\value{A \code{wid_acuity}, whose tables \code{\link{wid_acuity_table}} gives.}
\seealso{\link{wordident-package}, for inputs, options and results.}
