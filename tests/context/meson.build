suites += {'context': files('test_context.c', 'test_surprisals.c') + scanpath_kit}
