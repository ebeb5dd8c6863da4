test_support = declare_dependency(
  link_with: internals,
  include_directories: [public_includes, private_includes, include_directories('..')],
  dependencies: [check, library_dependencies],
)
