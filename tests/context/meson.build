suites += {'context': files('test_context.c')}
