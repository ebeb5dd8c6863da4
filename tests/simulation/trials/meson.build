suites += {'trials': acuity_fixtures + files('test_power.c')}
