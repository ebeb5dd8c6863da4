heap_source = files('heap.c')
sources += files('memory.c')
