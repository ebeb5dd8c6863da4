suites += {
  'eyetracking': scanpath_kit + files('test_boxes.c', 'test_cleaning.c', 'test_fixations.c'),
}
