acuity_fixtures = files('../reference/acuity.c', 'fixtures.c')
suites += {
  'acuity': acuity_fixtures + files('test_model.c', 'test_predict.c'),
  'evidence': files('../reference/posterior.c', 'test_evidence.c'),
}
