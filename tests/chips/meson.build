suites += {
  'chips': files(
    '../reference/chips.c',
    'prose.c',
    'ranges.c',
    'test_large.c',
    'test_reader.c',
    'test_reference.c',
    'world.c',
  ),
}
