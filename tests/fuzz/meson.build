# Each target has its seeds in seeds/NAME. tests/fuzz/run builds and runs them.
foreach name : ['arpa', 'chips', 'fixations', 'sheet', 'text', 'timed', 'trials', 'values']
  executable(
    'fuzz_' + name,
    'fuzz_@0@.c'.format(name),
    heap_source,
    include_directories: test_includes,
    link_with: internals,
    link_args: '-fsanitize=fuzzer',
    dependencies: library_dependencies,
  )
endforeach
