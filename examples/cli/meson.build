command_sources = files(
  'arguments.c',
  'calls.c',
  'heap.c',
  'help.c',
  'input.c',
  'main.c',
  'messages.c',
  'model.c',
  'output.c',
  'progress.c',
  is_windows ? 'system_windows.c' : 'system_posix.c',
)

# The verbs.
command_sources += files('fit.c', 'predict.c', 'words.c')
command_sources += files('language.c')
command_sources += files('reading.c', 'reading_power.c', 'timed.c')

# Linked statically where possible, so that the installed command runs from any prefix.
command = executable(
  'wordident',
  command_sources,
  include_directories: public_includes,
  link_with: wordident_self_contained,
  link_args: command_link_args,
  install: true,
)

# What ./run needs, without the tests.
alias_target('product', command, wordident)
