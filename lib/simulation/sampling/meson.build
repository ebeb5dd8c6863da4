sources += files()
sources += files('batch.c', 'sampling.c', 'simulate.c', 'summary.c')
