suites += {'lang': {
  'sources': files(
    'desk.c', 'errors_test.c', 'facts_test.c', 'figure_support_test.c', 'functions_test.c',
    'limits_test.c', 'notation_test.c', 'number_test.c', 'printing_test.c', 'ruleset_test.c',
  ),
  'needs': lang,
}}
