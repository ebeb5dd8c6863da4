check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

# Each folder adds its test program here, as a name and its sources.
suites = {}
scanpath_kit = files('measures/kit.c')
foreach module : modules
  subdir(module)
endforeach

subdir('support')
foreach name, suite_sources : suites
  test(name, executable('test_' + name, suite_sources, dependencies: test_support), timeout: 300)
endforeach

subdir('bench')
subdir('embedding')
if not is_windows
  subdir('fuzz')
endif
