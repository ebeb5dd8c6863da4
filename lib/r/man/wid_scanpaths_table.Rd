% Made by `./run generate`. Do not edit.
\name{wid_scanpaths_table}
\alias{wid_scanpaths_table}
\title{The tables of a wid_scanpaths}
\description{
Makes the table called \code{table}. The option \code{by} splits the breakdowns further. The tables about
targets and conditions need a text made by \code{\link{wid_text_from_stimuli}}.
}
\usage{
wid_scanpaths_table(paths, table = "summary", ...)
}
\arguments{
\item{paths}{A \code{wid_scanpaths}.}
\item{table}{The name of one of the tables below.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_scanpaths_table")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_scanpaths_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
