% Made by `./run generate`. Do not edit.
\name{wid_fit_model}
\alias{wid_fit_model}
\title{One fitted model, by default \code{gaussian-asymmetric}}
\description{
Gives one fitted model. \code{name} may be NULL for \code{gaussian-asymmetric}, and \code{group} is NULL unless
the trials have groups. Fails if the model has no estimates.
}
\usage{
wid_fit_model(fit, name = NULL, group = NULL)
}
\arguments{
\item{fit}{A \code{wid_fit}.}
\item{name}{A string.}
\item{group}{A string.}
}
\value{A \code{wid_acuity}, whose tables \code{\link{wid_acuity_table}} gives.}
\seealso{\link{wordident-package}, for inputs, options and results.}
