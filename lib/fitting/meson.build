subdir('acuity')
subdir('observer')
subdir('timed')
