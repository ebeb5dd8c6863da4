% Made by `./run generate`. Do not edit.
\name{wid_lexicon_statistics}
\alias{wid_lexicon_statistics}
\title{Describes strings, which need not be words, or else the whole lexicon}
\description{
Makes the table called \code{table} for the strings in the \code{word} column of \code{words}, which need not be
in the lexicon, or for every word of the lexicon if \code{words} is NULL. Its measures are:


\code{zipf}, log10 of the frequency per billion (van Heuven et al. 2014);

\code{neighbours}, the words one substitution away (Coltheart et al. 1977), and \code{higher_neighbours},
  the more frequent of them;

\code{old20}, the mean Levenshtein distance to the 20 nearest other words (Yarkoni et al. 2008);

\code{ambiguity}, the words of that length with the same first, last, fixated and next letter, the
  string included if it is a word (Clark & O'Regan 1999).

The other columns of \code{words} follow. The cost is at most strings times words, 256 words at a
time.
}
\usage{
wid_lexicon_statistics(lexicon, words = NULL, table = "words", ...)
}
\arguments{
\item{lexicon}{A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{words}{Words, or a table as a data frame or paths.}
\item{table}{The name of one of the tables below.}
\item{...}{The options below, and \code{progress}.}
}
\value{A data frame.}
\section{Options}{\Sexpr[results=rd,stage=render]{wordident:::options_help("wid_lexicon_statistics wid_sheet_load-where")}}
\section{Tables}{\Sexpr[results=rd,stage=render]{wordident:::tables_help("wid_lexicon_statistics")}}
\seealso{\link{wordident-package}, for inputs, options and results.}
