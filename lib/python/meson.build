python = import('python').find_installation(pure: false)
package_folder = python.get_install_dir() / 'wordident'

install_subdir(
  'wordident',
  install_dir: python.get_install_dir(),
  exclude_directories: ['__pycache__', 'plot/__pycache__'],
  install_tag: 'python-runtime',
)

# A wheel cannot hold symbolic links, so the package has the library under a name with no version.
shared_library(
  'wordident',
  heap_source,
  name_prefix: 'lib',
  include_directories: private_includes,
  link_whole: internals,
  dependencies: library_dependencies,
  gnu_symbol_visibility: 'hidden',
  link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + version_script),
  link_depends: version_script,
  install: true,
  install_dir: package_folder,
  install_tag: 'python-runtime',
)
