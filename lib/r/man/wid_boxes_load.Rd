% Made by `./run generate`. Do not edit.
\name{wid_boxes_load}
\alias{wid_boxes_load}
\title{Reads boxes from tables, as \code{\link{wid_sheet_load}} does, or from Data Viewer's \code{.ias} files}
\description{
Reads boxes from tables, as \code{\link{wid_sheet_load}} does, or from Data Viewer's \code{.ias} files.
}
\usage{
wid_boxes_load(paths, ...)
}
\arguments{
\item{paths}{The paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_boxes_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
