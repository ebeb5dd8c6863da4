sources += files(
  'context.c',
  'outside_predictions.c',
  'outside_surprisals.c',
  'predict.c',
  'score.c',
  'surprisal.c',
  'surprisal_values.c',
  'vocabulary.c',
  'word_finder.c',
  'word_set.c',
)
