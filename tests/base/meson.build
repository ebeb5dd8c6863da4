suites += {
  'base': files(
    'test_c_locale.c',
    'test_file.c',
    'test_memory.c',
    'test_number.c',
    'test_options.c',
    'test_parallel.c',
    'test_random.c',
    'test_vector.c',
  ),
}
