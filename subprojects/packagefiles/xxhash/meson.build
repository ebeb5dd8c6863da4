project('xxhash', 'c', version: '0.8.3', license: 'BSD-2-Clause')

# The header only, for XXH_INLINE_ALL.
xxhash_dep = declare_dependency(include_directories: include_directories('.', is_system: true))
