suites += {
  'pictures': {
    'sources': files(
      '../figures/harness.c',
      'diagrams_test.c',
      'fit_test.c',
      'graphs_test.c',
      'sums_test.c',
      'trees_test.c',
    ),
    'needs': figures,
  },
}
