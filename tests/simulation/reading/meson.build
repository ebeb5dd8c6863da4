suites += {'reading': timed_language + files('test_simulate.c', 'test_timed.c')}
