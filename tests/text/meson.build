suites += {'text': files('test_text.c')}
