sources += files('aim.c', 'motor.c')
