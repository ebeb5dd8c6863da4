suites += {'reading': timed_language + files('test_power.c', 'test_simulate.c', 'test_timed.c')}
