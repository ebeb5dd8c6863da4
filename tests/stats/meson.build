suites += {'stats': files('test_algebra.c', 'test_crossed.c', 'test_intervals.c', 'test_optimisers.c')}
