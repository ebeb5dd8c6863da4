% Made by `./run generate`. Do not edit.
\name{wid_sampling_table}
\alias{wid_sampling_table}
\title{The tables of a wid_sampling}
\description{
Makes the table called \code{table}. After an exposure, those that sum up trials have
\code{accuracy_matching} and \code{accuracy_best}. With a threshold they have \code{accuracy}, \code{error_rate},
\code{timeout_rate} and, over the correct trials, \code{mean_time}, \code{sd_time}, \code{time_q10}, \code{median_time}
and \code{time_q90}. Columns that end in \code{_se} are Monte Carlo standard errors.
}
\usage{
wid_sampling_table(sampling, table = "words")
}
\arguments{
\item{sampling}{A \code{wid_sampling}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_sampling_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
