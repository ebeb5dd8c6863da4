private_includes = include_directories('.')

# Not every build of OpenBLAS has a .pc file. Where there is none at all, pip brings SciPy's.
scipy_openblas = get_option('scipy_openblas')
if scipy_openblas == ''
  openblas = dependency('openblas', required: false)
  if not openblas.found()
    openblas = cc.find_library('openblas', required: not get_option('python'))
  endif
  if not openblas.found()
    query = 'import scipy_openblas32; print(scipy_openblas32.get_lib_dir())'
    scipy_openblas = run_command(python, '-c', query, check: true).stdout().strip()
  endif
endif
if scipy_openblas != ''
  # With find_library, pip's temporary folder would stay in the library's search path.
  openblas = declare_dependency(
    compile_args: '-DSCIPY_OPENBLAS',
    link_args: ['-L' + scipy_openblas, '-lscipy_openblas'],
  )
  if not is_macos
    add_project_link_arguments('-Wl,-rpath-link,' + scipy_openblas, language: 'c')
  endif
endif

# What the system lacks comes from the wraps in subprojects/.
library_dependencies = [
  dependency('libutf8proc'),
  dependency('zlib'),
  openblas,
  is_windows ? cc.find_library('winpthread', static: true) : dependency('threads'),
  cc.find_library('m', required: false),
]
if is_macos
  library_dependencies += cc.find_library('iconv')
endif
header_dependencies = []
foreach name, header : {'libxxhash': 'xxhash.h', 'random123': 'Random123/philox.h'}
  if not cc.has_header(header) or get_option('wrap_mode') == 'forcefallback'
    header_dependencies += dependency(name).partial_dependency(compile_args: true, includes: true)
  endif
endforeach

# A module includes only the ones before it. The tests' folders follow this list too.
modules = [
  'base',
  'table',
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
  'eyetracking',
  'fitting',
  'simulation',
]
sources = []
foreach module : modules
  subdir(module)
endforeach

# Everything but the heap, which the tests replace with one that can fail.
internals = static_library(
  'internals',
  sources,
  c_args: ['-DWID_BUILDING', '-DWID_VERSION="@0@"'.format(meson.project_version())],
  include_directories: [public_includes, private_includes],
  dependencies: library_dependencies + header_dependencies,
  gnu_symbol_visibility: 'hidden',
  override_options: ['c_std=c11'],
  pic: true,
)

# The static library needs ELF objects, in which objcopy can tell the hidden names.
has_elf = cc.get_define('__ELF__') != ''
installs_static = has_elf and get_option('default_library') != 'shared'
installs_shared = not has_elf or get_option('default_library') != 'static'

version_script = meson.current_source_dir() / 'wordident.map'
wordident = shared_library(
  'wordident',
  heap_source,
  include_directories: private_includes,
  link_whole: internals,
  dependencies: library_dependencies,
  gnu_symbol_visibility: 'hidden',
  link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + version_script),
  link_depends: version_script,
  version: '1.0.0', # of the ABI, whose first number is the soname's
  install: installs_shared and (is_windows or not get_option('python')),
)

# Internal names have no prefix, so the static library is one object in which they are local.
# wordident_self_contained is the static library where there is one.
wordident_self_contained = wordident
if installs_static
  prelink = ['-r', '-nostdlib']
  if get_option('b_lto')
    prelink += ['-flto', cc.get_supported_arguments('-flinker-output=nolto-rel')]
  endif
  prelinked = custom_target(
    input: [internals.extract_all_objects(recursive: false), wordident.extract_objects(heap_source)],
    output: 'prelinked.o',
    command: [cc.cmd_array(), prelink, '@INPUT@', '-o', '@OUTPUT@'],
  )
  localised = custom_target(
    input: prelinked,
    output: 'wordident.o',
    command: [find_program('objcopy'), '--localize-hidden', '@INPUT@', '@OUTPUT@'],
  )
  wordident_self_contained = static_library(
    'wordident',
    localised,
    dependencies: library_dependencies,
    install: true,
  )
elif is_macos
  # Only for the command, whose own names are few and known.
  wordident_self_contained = static_library(
    'whole',
    objects: [internals.extract_all_objects(recursive: false), wordident.extract_objects(heap_source)],
    dependencies: library_dependencies,
  )
endif

installed = installs_shared ? wordident : wordident_self_contained
wordident_dep = declare_dependency(link_with: installed, include_directories: public_includes)
meson.override_dependency('wordident', wordident_dep)

install_subdir('../include/wordident', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  installed,
  libraries_private: installs_static ? wordident_self_contained : [],
  description: 'Ideal-observer models of word identification and eye movements in reading',
)
