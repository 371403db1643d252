suites += {'manual': {
  'sources': files('browser_test.c', 'examples_test.c'),
  'needs': base,
  'depends': sprig,
}}
