suites += {'eyetracking': scanpath_kit + files('test_fixations.c')}
