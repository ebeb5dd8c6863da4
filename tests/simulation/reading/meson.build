suites += {'reading': scanpath_kit + files('test_simulate.c')}
