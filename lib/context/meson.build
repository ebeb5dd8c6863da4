sources += files('context.c', 'predict.c', 'vocabulary.c', 'word_set.c')
