\name{wid_table}
\alias{wid_table}
\alias{$.wid_handle}
\alias{[[.wid_handle}
\alias{names.wid_handle}
\alias{as.data.frame.wid_handle}
\alias{print.wid_handle}
\title{A table of any of the package's objects}
\usage{
wid_table(x, ...)
}
\arguments{
\item{x}{Scanpaths, a fit, a model, a text or another such object.}
\item{...}{The table's name and any options, as for \code{\link{wid_scanpaths_table}},
\code{\link{wid_fit_table}} and so on. Those pages describe the tables.}
}
\description{
Gives one of an object's tables. \code{names(x)} lists them, \code{x$words} is short for
\code{wid_table(x, "words")}, and \code{as.data.frame(x)} gives the first.
}
\value{A data frame.}
\examples{
wid_table(wid_acuity_new(sigma = 3), "curve")
}
