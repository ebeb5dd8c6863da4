sources += files('build.c', 'lexicon.c', 'list.c', 'tally.c')
sources += files('extend.c', 'letter_index.c', 'neighbours.c')
sources += files('statistics.c', 'word_list.c')
