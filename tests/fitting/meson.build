suites += {
  'acuity_fitting': acuity_fixtures + files('test_fit.c', 'test_likelihood.c', 'test_trials.c'),
  'calibration': timed_language + files('test_calibrate.c', 'test_likelihood_of_scanpaths.c'),
  'observer': scanpath_kit + files('test_follow.c'),
}
