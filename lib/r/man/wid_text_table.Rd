% Made by `./run generate`. Do not edit.
\name{wid_text_table}
\alias{wid_text_table}
\title{The tables of a wid_text}
\description{
Makes the table called \code{table}.
}
\usage{
wid_text_table(text, table = "summary")
}
\arguments{
\item{text}{A \code{wid_text}.}
\item{table}{The name of one of the tables below.}
}
\value{A data frame.}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_text_table")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
