suites += {'evidence': files('../reference/posterior.c', 'test_evidence.c')}

acuity_fixtures = files('../reference/acuity.c', 'fixtures.c')
suites += {
  'acuity': acuity_fixtures + files(
    'test_fit.c',
    'test_likelihood.c',
    'test_model.c',
    'test_predict.c',
    'test_trials.c',
  ),
}
