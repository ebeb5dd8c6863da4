% Made by `./run generate`. Do not edit.
\name{wid_learn_confusion}
\alias{wid_learn_confusion}
\title{Learns which letters are confused from the words answered, given a model's rates}
\description{
Learns how confusable the letters are from the words that were answered, given the rates of
\code{model}, which is usually fitted to the same responses. The matrix has the columns \code{shown},
\code{answered}, \code{count} (a share of its row) and \code{distance}.
}
\usage{
wid_learn_confusion(model, trials, lexicon = NULL, ..., items = NULL)
}
\arguments{
\item{model}{A \code{wid_acuity}, or the path of a saved one.}
\item{trials}{A \code{wid_trials}, a data frame or paths.}
\item{lexicon}{For a table of trials. A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{...}{The options below, and \code{progress}.}
\item{items}{For a table of trials, the \code{word} of each \code{item}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_confusion_learn wid_trials_new wid_sheet_load-where")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_confusion_learn")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
