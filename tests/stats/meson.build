suites += {'stats': files('test_algebra.c', 'test_intervals.c', 'test_optimisers.c')}
