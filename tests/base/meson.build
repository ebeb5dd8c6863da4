suites += {'base': files('test_number.c', 'test_vector.c')}
