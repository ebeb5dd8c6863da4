suites += {
  'measures': scanpath_kit + files(
    'test_dataviewer.c',
    'test_factors.c',
    'test_lines.c',
    'test_literal.c',
    'test_means.c',
    'test_regions.c',
    'test_words.c',
  ),
}
