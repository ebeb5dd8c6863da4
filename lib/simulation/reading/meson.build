sources += files(
  'chips_reader.c',
  'reader.c',
  'simulate.c',
  'study.c',
  'targets.c',
  'timed_reader.c',
)
