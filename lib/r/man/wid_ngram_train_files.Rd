% Made by `./run generate`. Do not edit.
\name{wid_ngram_train_files}
\alias{wid_ngram_train_files}
\title{Does \code{\link{wid_text_load}} and \code{\link{wid_ngram_train}} in less memory, as the text is not kept}
\description{
Does \code{\link{wid_text_load}} and \code{\link{wid_ngram_train}} in less memory, as the text is not kept.
}
\usage{
wid_ngram_train_files(paths, ...)
}
\arguments{
\item{paths}{The paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A \code{wid_ngram}, whose tables \code{\link{wid_ngram_table}} gives.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_ngram_train_files")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
