executable(
  'timed_pruning',
  'timed_pruning.c',
  heap_source,
  include_directories: [public_includes, private_includes],
  link_with: internals,
  dependencies: library_dependencies,
  build_by_default: false,
)
executable('job', 'job.c', dependencies: wordident_dep)
executable('frame_time', 'frame_time.c', dependencies: wordident_dep)
