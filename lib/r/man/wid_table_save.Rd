% Made by `./run generate`. Do not edit.
\name{wid_table_save}
\alias{wid_table_save}
\title{Writes a file, as the command's \code{-o} does}
\description{
Writes the table to a file, which is replaced only once complete.
}
\usage{
wid_table_save(table, path, ...)
}
\arguments{
\item{table}{A data frame, or the paths of files.}
\item{path}{The path of a file.}
\item{...}{The options below, and \code{progress}.}
}
\value{Nothing.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_table_save")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
