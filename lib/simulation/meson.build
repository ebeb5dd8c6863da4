subdir('reading')
subdir('trials')
subdir('sampling')
subdir('timed')
