project(
  'check',
  'c',
  version: '0.15.2',
  license: 'LGPL-2.1-or-later',
  default_options: ['warning_level=0', 'werror=false'],
)

# For systems that have all of POSIX, so Check's replacements for missing functions are left out.
settings = configuration_data({'ENABLE_SUBUNIT': 0, 'DEFAULT_TIMEOUT': 4})
foreach feature : [
  'DECL_ALARM',
  'DECL_LOCALTIME_R',
  'DECL_STRDUP',
  'DECL_STRSIGNAL',
  'FORK',
  'GETLINE',
  'GETPID',
  'GETTIMEOFDAY',
  'LIBRT',
  'MALLOC',
  'MKSTEMP',
  'PTHREAD',
  'REALLOC',
  'SIGACTION',
  'SNPRINTF',
  'STDARG_H',
  'STDINT_H',
  'SYS_TIME_H',
  'SYS_WAIT_H',
  'UNISTD_H',
  'VSNPRINTF',
]
  settings.set('HAVE_' + feature, 1)
endforeach
configure_file(output: 'config.h', configuration: settings)
configure_file(input: 'stdint.in', output: 'check_stdint.h', copy: true)

version = meson.project_version().split('.')
configure_file(
  input: 'src/check.h.in',
  output: 'check.h',
  configuration: {
    'CHECK_MAJOR_VERSION': version[0],
    'CHECK_MINOR_VERSION': version[1],
    'CHECK_MICRO_VERSION': version[2],
    'ENABLE_SUBUNIT': 0,
    'HAVE_FORK': 1,
  },
)

sources = ['src/check.c']
foreach part : ['error', 'list', 'log', 'msg', 'pack', 'print', 'run', 'str']
  sources += 'src/check_@0@.c'.format(part)
endforeach

cc = meson.get_compiler('c')
check_dep = declare_dependency(
  link_with: static_library(
    'check',
    sources,
    c_args: ['-DHAVE_CONFIG_H', '-D_GNU_SOURCE'],
    dependencies: [dependency('threads'), cc.find_library('m'), cc.find_library('rt')],
  ),
  include_directories: include_directories('.', is_system: true),
)
