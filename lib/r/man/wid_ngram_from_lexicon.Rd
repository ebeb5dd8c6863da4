% Made by `./run generate`. Do not edit.
\name{wid_ngram_from_lexicon}
\alias{wid_ngram_from_lexicon}
\title{The order-1 model of a lexicon's relative frequencies}
\description{
Makes the order-1 model of a lexicon's relative frequencies.
}
\usage{
wid_ngram_from_lexicon(lexicon)
}
\arguments{
\item{lexicon}{A \code{wid_lexicon}, or a frequency list as a data frame or a path.}
}
\value{A \code{wid_ngram}, whose tables \code{\link{wid_ngram_table}} gives.}
\seealso{\link{wordident-package}, for inputs, options and results.}
