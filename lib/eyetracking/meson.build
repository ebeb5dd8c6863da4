sources += files('boxes.c', 'fixations.c', 'places.c')
