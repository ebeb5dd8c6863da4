subdir('cli')

foreach example : ['simulate_reader', 'step_reader']
  executable(example, example + '.c', dependencies: wordident_dep)
endforeach
