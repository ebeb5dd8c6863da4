suites += {
  'text': scanpath_kit + files('test_passage.c', 'test_stimuli.c', 'test_text.c', 'test_words.c'),
}
