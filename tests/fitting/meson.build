suites += {
  'acuity_fitting': acuity_fixtures + files('test_fit.c', 'test_likelihood.c', 'test_trials.c'),
  'observer': scanpath_kit + files('test_follow.c'),
}
