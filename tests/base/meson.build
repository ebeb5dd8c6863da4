suites += {'base': files('test_number.c')}
