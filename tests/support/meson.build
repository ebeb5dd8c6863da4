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

# The whole library on the heap that can fail, for tests/api.
shared_module(
  'fallible',
  'heap.c',
  include_directories: test_includes,
  link_whole: internals,
  dependencies: [check, library_dependencies],
)
