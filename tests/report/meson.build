suites += {'report': {
  'sources': files(
    'building.c', 'editions_test.c', 'errors_test.c', 'figures_test.c', 'files_test.c',
    'mathematics_test.c', 'page_test.c', 'plain_markdown_test.c', 'safety_test.c',
    'structure_test.c',
  ),
  'needs': report,
}}
