suites += {'motor': files('test_motor.c')}
