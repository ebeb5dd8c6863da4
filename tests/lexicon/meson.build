suites += {'lexical': files('../reference/lexical.c', 'test_statistics.c')}
