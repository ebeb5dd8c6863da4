test_includes = [public_includes, private_includes, include_directories('..')]

test_support = declare_dependency(
  link_whole: static_library(
    'support',
    files('faults.c', 'fixtures.c', 'heap.c', 'runner.c'),
    include_directories: test_includes,
    dependencies: check,
  ),
  link_with: internals,
  include_directories: test_includes,
  dependencies: [check, library_dependencies],
)
