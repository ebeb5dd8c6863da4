sources += files(
  'confusion.c',
  'curve.c',
  'distances.c',
  'evidence.c',
  'model.c',
  'model_file.c',
  'rivals.c',
  'rivals_sum.c',
)
