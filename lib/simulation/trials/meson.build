sources += files('design.c', 'power.c', 'power_tables.c', 'simulate.c')
