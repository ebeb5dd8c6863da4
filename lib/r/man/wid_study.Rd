% Made by `./run generate`. Do not edit.
\name{wid_study}
\alias{wid_study}
\title{Runs Bicknell & Levy's (2012) study of context on a corpus}
\description{
Runs the study of Bicknell & Levy (2012). Models of order 1 and 2 are trained on \code{corpus}, as
one passage. Each reads the start of it and a text of its own making, at six criteria, or at the
option \code{alpha} alone if that is set. A row has the \code{text}, \code{order} and \code{alpha}, and then the
columns of a summary.
}
\usage{
wid_study(corpus, ...)
}
\arguments{
\item{corpus}{A \code{wid_text}, a data frame of stimuli, paths or strings.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_study wid_text_load-passages")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_study")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
