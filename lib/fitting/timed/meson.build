sources += files(
  'calibrate.c',
  'estimates.c',
  'groups.c',
  'likelihood.c',
  'score_summary.c',
  'scorer.c',
  'word_variation.c',
)
