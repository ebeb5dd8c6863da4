subdir('acuity')
subdir('observer')
