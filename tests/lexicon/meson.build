suites += {'lexical': files('../reference/lexical.c', 'test_statistics.c')}
suites += {'lexicon': files('test_lexicon.c')}
