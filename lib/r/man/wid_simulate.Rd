% Made by `./run generate`. Do not edit.
\name{wid_simulate}
\alias{wid_simulate}
\title{Has every simulated reader read every passage of a text, or every row of stimuli}
\description{
Has every reader read every passage. \code{acuity} is for the timed reader, and may be NULL.
}
\usage{
wid_simulate(model, text, ..., acuity = NULL, parameters = NULL)
}
\arguments{
\item{model}{A \code{wid_ngram}, a \code{wid_lexicon}, or the path of an ARPA file or of a list (.csv, .tsv).}
\item{text}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{...}{The options below, and \code{progress}.}
\item{acuity}{A \code{wid_acuity}, or the path of a saved one.}
\item{parameters}{The result of \code{\link{wid_calibrate}}, or its table or file.}
}
\value{A \code{wid_scanpaths}, whose tables \code{\link{wid_scanpaths_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_simulate_reading wid_text_load-words wid_text_from_stimuli-words wid_sheet_load-where")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
