% Made by `./run generate`. Do not edit.
\name{wid_lexicon_frequency}
\alias{wid_lexicon_frequency}
\title{Looks a word up, by the lexicon's word rules}
\description{
Looks a word up, by the lexicon's word rules. A missing word has frequency 0.
}
\usage{
wid_lexicon_frequency(lexicon, word)
}
\arguments{
\item{lexicon}{A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
\item{word}{A string.}
}
\value{A number.}
\seealso{\link{wordident-package}, for inputs, options and results.}
