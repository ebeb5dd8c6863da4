sources += files('calibrate.c', 'parameters.c', 'profile.c', 'rehearsal.c', 'timed_reader.c')
