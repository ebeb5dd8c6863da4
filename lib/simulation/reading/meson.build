sources += files(
  'chips_reader.c',
  'design.c',
  'experiment.c',
  'experiment_table.c',
  'power.c',
  'power_summary.c',
  'reader.c',
  'simulate.c',
  'study.c',
  'targets.c',
  'timed_reader.c',
)
