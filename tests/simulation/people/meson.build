suites += {'people': scanpath_kit + files('test_fixations.c', 'test_follow.c', 'test_stimuli.c')}
