% Made by `./run generate`. Do not edit.
\name{wid_simulate_trials}
\alias{wid_simulate_trials}
\title{Simulates one viewing-position experiment, as a table that \code{fit} takes}
\description{
Simulates the experiment numbered \code{first_replicate}, as a table of trials with responses.
}
\usage{
wid_simulate_trials(model, lexicon, design, ...)
}
\arguments{
\item{model}{A \code{wid_acuity}, or the path of a saved one.}
\item{lexicon}{A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{design}{Words, or a table as a data frame or paths.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_simulate_trials wid_sheet_load-where")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_simulate_trials")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
