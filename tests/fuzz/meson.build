# Each target has its seeds in seeds/NAME. `./run fuzz` builds and runs them. Without libFuzzer
# they are still compiled, so that they keep up with the library.
fuzzers = []
foreach name : ['arpa', 'chips', 'fixations', 'sheet', 'text', 'timed', 'trials', 'values']
  fuzzers += build_target(
    'fuzz_' + name,
    'fuzz_@0@.c'.format(name),
    heap_source,
    target_type: get_option('fuzz') ? 'executable' : 'static_library',
    include_directories: test_includes,
    link_with: internals,
    link_args: '-fsanitize=fuzzer',
    dependencies: library_dependencies,
  )
endforeach
alias_target('fuzzers', fuzzers)
