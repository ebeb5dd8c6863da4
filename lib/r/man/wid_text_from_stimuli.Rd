% Made by `./run generate`. Do not edit.
\name{wid_text_from_stimuli}
\alias{wid_text_from_stimuli}
\title{Makes a passage of each row's \code{text}, whose target is in [brackets] or in \code{target}}
\description{
Makes a text with a passage for each row's \code{text}. A row may have a target: words in [brackets],
or those in its \code{target}. \code{item}, \code{condition}, \code{preview} and \code{cloze} are understood, and all
columns pass through to the tables of scanpaths.
}
\usage{
wid_text_from_stimuli(table, ...)
}
\arguments{
\item{table}{A data frame, or the paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_text}, whose tables \code{\link{wid_text_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_text_from_stimuli wid_sheet_load-where")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
