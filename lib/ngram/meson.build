sources += files(
  'arpa_read.c',
  'arpa_scan.c',
  'arpa_tokens.c',
  'arpa_write.c',
  'count.c',
  'entries.c',
  'extend.c',
  'follow.c',
  'generate.c',
  'model.c',
  'score.c',
  'train.c',
)
