sources += files(
  'builder.c',
  'commonest.c',
  'cut.c',
  'layout.c',
  'load.c',
  'passage.c',
  'passage_finder.c',
  'spelling.c',
  'stimuli.c',
  'text.c',
  'text_tables.c',
  'words.c',
)
