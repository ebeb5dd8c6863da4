subdir('reading')
subdir('trials')
subdir('sampling')
