sources += files('context.c', 'outside_predictions.c', 'predict.c', 'vocabulary.c', 'word_set.c')
