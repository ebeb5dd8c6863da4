suites += {'sampling': files('test_batch.c', 'test_sampling.c')}
