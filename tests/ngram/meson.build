suites += {
  'ngram': files(
    '../reference/kneser_ney.c',
    'arpa.c',
    'conventions.c',
    'extend.c',
    'faults.c',
    'generate.c',
    'helpers.c',
    'irregular.c',
    'score.c',
    'train.c',
  ),
}
