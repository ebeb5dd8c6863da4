package_folder = python.get_install_dir() / 'wordident'

install_subdir(
  'wordident',
  install_dir: python.get_install_dir(),
  exclude_directories: ['__pycache__', 'plot/__pycache__'],
  install_tag: 'python-runtime',
)

# The package gets a copy of SciPy's OpenBLAS, which the library and the command find from their
# own places.
package_link_args = cc.get_supported_link_arguments('-Wl,--version-script=' + version_script)
if scipy_openblas != ''
  install_data(
    scipy_openblas / 'libscipy_openblas.' + (is_macos ? 'dylib' : 'so'),
    install_dir: package_folder,
    install_tag: 'python-runtime',
  )
  search_from_here = '-Wl,-rpath,' + (is_macos ? '@loader_path' : '$ORIGIN')
  query = 'import os, sysconfig as s; print(os.path.relpath(*map(s.get_path, ["platlib", "scripts"])))'
  packages_from_scripts = run_command(python, '-c', query, check: true).stdout().strip()
  package_link_args += search_from_here
  command_link_args += search_from_here / packages_from_scripts / 'wordident'
endif

# A wheel cannot hold symbolic links, so the package has the library under a name with no version.
shared_library(
  'wordident',
  heap_source,
  name_prefix: 'lib',
  include_directories: private_includes,
  link_whole: internals,
  dependencies: library_dependencies,
  gnu_symbol_visibility: 'hidden',
  link_args: package_link_args,
  link_depends: version_script,
  install: true,
  install_dir: package_folder,
  install_tag: 'python-runtime',
)
