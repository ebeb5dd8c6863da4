sources += files('algebra.c', 'intervals.c')
