suites += {'rules': {
  'sources': files(
    'additive_test.c', 'diagrams_test.c', 'heaps_test.c', 'partition_test.c', 'period_test.c',
    'position_test.c', 'recursion_test.c', 'reference.c', 'solver_test.c', 'workbench.c',
  ),
  'needs': rules,
}}
