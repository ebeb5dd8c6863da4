suites += {'chips': files('../reference/chips.c', 'test_reference.c', 'world.c')}
