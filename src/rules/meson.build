rules_sources = files(
  'family.c', 'graph.c', 'negation.c', 'node_table.c', 'position.c',
  'position_moves.c', 'search.c', 'solver.c', 'spelling.c',
)
subdir('boards')
subdir('diagrams')
subdir('heaps')

rules_needs = [theory]
rules = declare_dependency(
  link_with: static_library('rules', rules_sources, dependencies: rules_needs),
  dependencies: rules_needs,
)
