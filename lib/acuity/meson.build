sources += files()
sources += files('evidence.c')
sources += files('curve.c', 'distances.c', 'model.c', 'model_file.c')
