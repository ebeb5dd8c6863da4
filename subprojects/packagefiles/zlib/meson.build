project(
  'zlib',
  'c',
  version: '1.3.2',
  license: 'Zlib',
  default_options: ['warning_level=0', 'werror=false'],
)

sources = files(
  'adler32.c',
  'compress.c',
  'crc32.c',
  'deflate.c',
  'gzclose.c',
  'gzlib.c',
  'gzread.c',
  'gzwrite.c',
  'infback.c',
  'inffast.c',
  'inflate.c',
  'inftrees.c',
  'trees.c',
  'uncompr.c',
  'zutil.c',
)

zlib_dep = declare_dependency(
  link_with: static_library('z', sources, c_args: ['-DHAVE_UNISTD_H', '-D_GNU_SOURCE'], pic: true),
  include_directories: include_directories('.', is_system: true),
)
