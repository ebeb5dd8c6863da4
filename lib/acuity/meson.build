sources += files(
  'confusion.c',
  'curve.c',
  'distances.c',
  'evidence.c',
  'model.c',
  'model_file.c',
  'competitors.c',
  'competitors_sum.c',
)
