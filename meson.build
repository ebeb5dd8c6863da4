project(
  'wordident',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: [
    'c_std=c11',
    'warning_level=3',
    'buildtype=release',
    'default_library=both',
  ],
)

cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
is_macos = host_machine.system() == 'darwin'

# Fused multiply-adds would make results depend on the processor.
add_project_arguments(
  cc.get_supported_arguments(
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    '-Wno-psabi',
  ),
  '-D_GNU_SOURCE',
  language: 'c',
)

# See lib/base/cpu.h.
unaligned_moves = '-Wa,-muse-unaligned-vector-move'
if is_windows and cc.has_argument(unaligned_moves)
  add_project_arguments(unaligned_moves, '-DUNALIGNED_VECTOR_MOVES', language: 'c')
endif

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize-recover=all', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

# So that OpenBLAS is the only other DLL to ship.
if is_windows
  add_project_link_arguments('-static-libgcc', language: 'c')
endif

public_includes = include_directories('include')

if get_option('python')
  python = import('python').find_installation(pure: false)
endif

subdir('lib')
if meson.is_subproject()
  subdir_done()
endif
command_link_args = is_windows ? ['-municode'] : []
if get_option('python')
  subdir('lib/python')
endif
subdir('examples')
if get_option('tests').disable_auto_if(is_windows).allowed()
  subdir('tests')
endif
