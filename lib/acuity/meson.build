sources += files()
sources += files('evidence.c')
