heap_source = files('heap.c')
sources += files('memory.c')
sources += files('vector.c')
