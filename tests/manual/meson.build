suites += {'manual': {
  'sources': files(
    'birthdays.c', 'browser_test.c', 'examples_test.c', 'extending_test.c', 'halving.c',
    '../figures/harness.c',
  ),
  'needs': figures,
  'depends': sprig,
}}
