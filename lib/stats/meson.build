sources += files('algebra.c', 'intervals.c')
sources += files('climb.c', 'clusters.c', 'maximise.c', 'whitening.c')
