# Each target has its seeds in seeds/NAME. `./run fuzz` builds and runs them.
fuzzers = []
foreach name : ['arpa', 'chips', 'fixations', 'sheet', 'text', 'timed', 'trials', 'values']
  fuzzers += executable(
    'fuzz_' + name,
    'fuzz_@0@.c'.format(name),
    heap_source,
    include_directories: test_includes,
    link_with: internals,
    link_args: '-fsanitize=fuzzer',
    dependencies: library_dependencies,
  )
endforeach
alias_target('fuzzers', fuzzers)
