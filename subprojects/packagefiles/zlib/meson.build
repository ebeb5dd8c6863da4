project(
  'zlib',
  'c',
  version: '1.3.2',
  license: 'Zlib',
  default_options: ['warning_level=0', 'werror=false'],
)

# The streams only: libwordident does not use the gz file functions.
sources = files(
  'adler32.c',
  'compress.c',
  'crc32.c',
  'deflate.c',
  'inffast.c',
  'inflate.c',
  'inftrees.c',
  'trees.c',
  'uncompr.c',
  'zutil.c',
)

zlib_dep = declare_dependency(
  link_with: static_library('z', sources, pic: true),
  include_directories: include_directories('.', is_system: true),
)
