% Made by `./run generate`. Do not edit.
\name{wid_acuity_with_confusion}
\alias{wid_acuity_with_confusion}
\title{A copy whose letters are as confusable as a matrix says}
\description{
Makes a copy of \code{model} whose letters are as confusable as \code{confusion} says. That table has the
shown letters in one column, and a column of counts or shares for each answered letter; or
else the three columns \code{shown}, \code{answered} and \code{count}.
}
\usage{
wid_acuity_with_confusion(model, confusion, ...)
}
\arguments{
\item{model}{A \code{wid_acuity}, or the path of a saved one.}
\item{confusion}{A data frame, or the paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_acuity}, whose tables \code{\link{wid_acuity_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_acuity_with_confusion wid_sheet_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
