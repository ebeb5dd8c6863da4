private_includes = include_directories('.')

library_dependencies = [
  dependency('libutf8proc'),
  dependency('zlib'),
  dependency('openblas'),
  dependency('threads'),
  cc.find_library('m', required: false),
]

# A module includes only the ones before it.
sources = []
foreach module : [
  'base',
  'stats',
  'text',
  'lexicon',
  'ngram',
  'context',
  'motor',
  'acuity',
  'chips',
  'timed',
  'measures',
  'simulation',
]
  subdir(module)
endforeach

# Everything but the heap, which the tests replace with one that can fail.
internals = static_library(
  'internals',
  sources,
  c_args: ['-DWID_BUILDING', '-DWID_VERSION="@0@"'.format(meson.project_version())],
  include_directories: [public_includes, private_includes],
  dependencies: library_dependencies,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

version_script = meson.current_source_dir() / 'wordident.map'
wordident = library(
  'wordident',
  heap_source,
  include_directories: private_includes,
  link_whole: internals,
  dependencies: library_dependencies,
  gnu_symbol_visibility: 'hidden',
  link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + version_script),
  link_depends: version_script,
  version: meson.project_version(),
  soversion: '0',
  install: true,
)

wordident_dep = declare_dependency(link_with: wordident, include_directories: public_includes)
meson.override_dependency('wordident', wordident_dep)

install_subdir('../include/wordident', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  wordident,
  description: 'Ideal-observer models of word identification and eye movements in reading',
)
