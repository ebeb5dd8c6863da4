% Made by `./run generate`. Do not edit.
\name{wid_text_from_boxes}
\alias{wid_text_from_boxes}
\title{Makes the text that the labels of boxes spell, such as an interest-area report's}
\description{
Makes the text that the labels of \code{boxes} spell, such as an interest-area report's.
}
\usage{
wid_text_from_boxes(boxes, ...)
}
\arguments{
\item{boxes}{A data frame, or the paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_text}, whose tables \code{\link{wid_text_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_text_from_boxes wid_boxes_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
