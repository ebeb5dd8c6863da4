sources += files(
  'belief.c',
  'forecast.c',
  'intake.c',
  'policy.c',
  'prior.c',
  'reader.c',
  'shelf.c',
  'sieve.c',
  'tables.c',
  'weigh.c',
)
