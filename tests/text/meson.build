suites += {
  'text': files('test_field.c', 'test_passage.c', 'test_sheet.c', 'test_text.c', 'test_words.c'),
}
