suites += {'base': {
  'sources': files('containers_test.c', 'source_test.c', 'text_test.c'),
  'needs': base,
}}
