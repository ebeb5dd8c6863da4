sources += files(
  'competitors.c',
  'competitors_sum.c',
  'confusion.c',
  'curve.c',
  'distances.c',
  'evidence.c',
  'model.c',
  'model_file.c',
  'predict.c',
  'predict_tables.c',
  'substrings.c',
)
