suites += {'measures': scanpath_kit + files('test_literal.c', 'test_means.c', 'test_words.c')}
