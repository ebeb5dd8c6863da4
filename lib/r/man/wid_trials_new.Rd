% Made by `./run generate`. Do not edit.
\name{wid_trials_new}
\alias{wid_trials_new}
\title{Takes a table with \code{word}, \code{fixation} (counted from 1), \code{correct} or \code{response}}
\description{
Takes tables of trials, each with the lexicon that its readers knew. \code{items} is NULL, or
a table that gives the \code{word} of each \code{item} code, which the trials then have in its place.
}
\usage{
wid_trials_new(trials, lexicon, ..., items = NULL)
}
\arguments{
\item{trials}{A table, or a list with one for each lexicon.}
\item{lexicon}{A \code{wid_lexicon}, or a frequency list as a data frame or a path. Several go in a list.}
\item{...}{The options below, and \code{progress}.}
\item{items}{A data frame, or the paths of files.}
}
\value{A \code{wid_trials}, whose tables \code{\link{wid_trials_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_trials_new wid_sheet_load-where")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
