% Made by `./run generate`. Do not edit.
\name{wid_fit}
\alias{wid_fit}
\title{Fits a Gaussian and a free acuity curve, each symmetric and asymmetric, and tests them}
\description{
Fits the four models, to each group of the trials if they have groups, and tests them against
each other. \code{confusion} is NULL, or a matrix as for \code{\link{wid_acuity_with_confusion}}. After one pass
over the lexicon for each stimulus, the cost depends only on the distinct words and fixations.
}
\usage{
wid_fit(trials, lexicon = NULL, ..., items = NULL, confusion = NULL)
}
\arguments{
\item{trials}{A \code{wid_trials}, a data frame or paths.}
\item{lexicon}{For a table of trials. A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{...}{The options below, and \code{progress}.}
\item{items}{For a table of trials, the \code{word} of each \code{item}.}
\item{confusion}{A data frame, or the paths of files.}
}
\value{A \code{wid_fit}, whose tables \code{\link{wid_fit_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_fit_run wid_trials_new wid_sheet_load-where")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
