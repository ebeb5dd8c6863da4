timed_language = scanpath_kit + files('language.c')
suites += {
  'timed': timed_language + files(
    '../chips/world.c',
    '../reference/timed.c',
    'test_reader.c',
    'test_reference.c',
    'test_sieve.c',
  ),
}
