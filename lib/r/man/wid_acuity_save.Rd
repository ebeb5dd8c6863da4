% Made by `./run generate`. Do not edit.
\name{wid_acuity_save}
\alias{wid_acuity_save}
\title{Writes a small text file, which loads to the same results}
\description{
Writes a small text file. Loading it gives the same results to the bit.
}
\usage{
wid_acuity_save(model, path)
}
\arguments{
\item{model}{A \code{wid_acuity}, or the path of a saved one.}
\item{path}{The path of a file.}
}
\value{Nothing.}
\seealso{\link{wordident-package}, for inputs, options and results.}
