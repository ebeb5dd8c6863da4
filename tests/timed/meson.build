timed_language = scanpath_kit + files('language.c')
suites += {
  'timed': timed_language + files(
    '../reference/timed.c',
    'test_knowledge.c',
    'test_parameters.c',
    'test_steps.c',
  ),
}
