suites += {'evidence': files('test_evidence.c')}
