# The tests build these against an installed library. Here they only meet the warnings and linter.
static_library(
  'hosts',
  files('host/fork.c', 'host/job.c', 'host/plain.c', 'host/reload.c', 'host/threads.c'),
  include_directories: public_includes,
)
