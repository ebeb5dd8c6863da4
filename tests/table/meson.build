suites += {'table': files('test_arrow.c', 'test_field.c', 'test_roles.c', 'test_sheet.c', 'test_table.c')}
