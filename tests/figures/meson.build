suites += {'figures': {
  'sources': files(
    'harness.c',
    'block_test.c',
    'chart_test.c',
    'claim_test.c',
    'frame_test.c',
    'given_test.c',
    'look_test.c',
    'table_test.c',
  ),
  'needs': figures,
}}
