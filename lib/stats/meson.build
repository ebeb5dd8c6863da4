sources += files('algebra.c', 'clusters.c', 'fisher_scoring.c', 'intervals.c', 'lbfgs.c', 'whitening.c')
