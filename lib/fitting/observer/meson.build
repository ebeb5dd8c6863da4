sources += files('follow.c', 'observer.c', 'replay.c')
