suites += {'sampling': files('../../reference/posterior.c', 'test_batch.c', 'test_sampling.c')}
