% Made by `./run generate`. Do not edit.
\name{wid_compare}
\alias{wid_compare}
\title{Sets a model's accuracy beside that of some trials}
\description{
Makes the table called \code{table}, which sets the predicted accuracy beside that observed in
\code{trials}.
}
\usage{
wid_compare(model, trials, lexicon = NULL, ..., items = NULL, table = "fixations")
}
\arguments{
\item{model}{A \code{wid_acuity}, or the path of a saved one.}
\item{trials}{A \code{wid_trials}, a data frame or paths.}
\item{lexicon}{For a table of trials. A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{...}{The options below, and \code{progress}.}
\item{items}{For a table of trials, the \code{word} of each \code{item}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_acuity_compare wid_trials_new wid_sheet_load-where")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_acuity_compare")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
