sources += files(
  'builder.c',
  'clean.c',
  'cut.c',
  'decode.c',
  'layout.c',
  'load.c',
  'passage.c',
  'text.c',
  'text_tables.c',
  'unicode.c',
  'words.c',
)
