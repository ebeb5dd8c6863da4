% Made by `./run generate`. Do not edit.
\name{wid_scanpaths_follow}
\alias{wid_scanpaths_follow}
\title{Makes a table with what Mr. Chips would have known and aimed at}
\description{
Has Mr. Chips make the fixations of \code{paths}, which need a model, and gives their table called
\code{table} with what he knew and where he would have aimed. Once a later word is fixated, he takes
the word in focus as identified.
}
\usage{
wid_scanpaths_follow(paths, table = "words", ...)
}
\arguments{
\item{paths}{A \code{wid_scanpaths}.}
\item{table}{The name of one of the tables below.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_scanpaths_follow")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_scanpaths_follow")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
