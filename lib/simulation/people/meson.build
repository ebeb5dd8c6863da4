sources += files(
  'boxes.c',
  'fixations.c',
  'follow.c',
  'observer.c',
  'passage_finder.c',
  'places.c',
  'predictions.c',
  'replay.c',
  'spelling.c',
  'stimuli.c',
)
