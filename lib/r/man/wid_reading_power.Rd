% Made by `./run generate`. Do not edit.
\name{wid_reading_power}
\alias{wid_reading_power}
\title{Simulates a reading experiment many times, and tests each contrast of its targets}
\description{
Simulates experiments on a text that was made from stimuli, and makes the table called \code{table}.
\code{acuity} may be NULL. wid_calibration_apply gives the options a pilot's parameters.
}
\usage{
wid_reading_power(model, stimuli, table = "power", ..., acuity = NULL, parameters = NULL)
}
\arguments{
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{stimuli}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{table}{The name of one of the tables below.}
\item{...}{The options below, and \code{progress}.}
\item{acuity}{A \code{wid_acuity}, or the path of a saved one.}
\item{parameters}{The result of \code{\link{wid_calibrate}}, or its table or file.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_reading_power wid_text_from_stimuli-words wid_sheet_load-where")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_reading_power")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
