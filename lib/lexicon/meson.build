sources += files('build.c', 'lexicon.c', 'tally.c')
