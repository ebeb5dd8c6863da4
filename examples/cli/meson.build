command_sources = files(
  'arguments.c',
  'help.c',
  'input.c',
  'main.c',
  'messages.c',
  'model.c',
  'output.c',
  'progress.c',
)

# The verbs.
command_sources += files('fit.c', 'predict.c', 'words.c')
command_sources += files('language.c')
command_sources += files('reading.c')

# Linked statically, so that the installed command runs from any prefix.
command = executable(
  'wordident',
  command_sources,
  include_directories: public_includes,
  link_with: get_option('default_library') == 'both' ? wordident.get_static_lib() : wordident,
  install: true,
)
