% Made by `./run generate`. Do not edit.
\name{wid_sheet_load}
\alias{wid_sheet_load}
\title{Reads one or several files as one table, whose cells stay text}
\description{
Reads files, plain or gzipped, as one table. Columns are matched by name, and with
several files a last column, \code{file}, has each row's path.

The call that takes the table applies \code{where}, so it need not be set here. If it is, the rows are
chosen at once. One set of options may serve several tables, so a condition on a column that this
one lacks is passed over with a note.
}
\usage{
wid_sheet_load(paths, ...)
}
\arguments{
\item{paths}{The paths of files.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_sheet_load")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
