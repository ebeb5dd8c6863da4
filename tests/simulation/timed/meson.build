suites += {'timed_simulation': timed_language + files('test_calibrate.c', 'test_simulate.c')}
