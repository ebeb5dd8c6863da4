sources += files(
  'algebra.c',
  'clusters.c',
  'crossed.c',
  'fisher_scoring.c',
  'intervals.c',
  'lbfgs.c',
  'mixed.c',
  'mixed_equations.c',
  'whitening.c',
)
