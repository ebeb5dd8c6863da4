% Made by `./run generate`. Do not edit.
\name{wid_scanpaths_draw}
\alias{wid_scanpaths_draw}
\title{Each passage as plain text, with its numbered fixations under the words}
\description{
Writes each passage as plain text, with its numbered fixations under the words.
}
\usage{
wid_scanpaths_draw(paths, ...)
}
\arguments{
\item{paths}{A \code{wid_scanpaths}.}
\item{...}{The options below, and \code{progress}.}
}
\value{A string.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_scanpaths_draw")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
