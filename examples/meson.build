subdir('cli')

foreach example : ['fit_acuity', 'simulate_reader', 'step_reader', 'step_timed_reader']
  executable(example, example + '.c', dependencies: wordident_dep)
endforeach
