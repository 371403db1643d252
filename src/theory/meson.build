theory_sources = files(
  'atomic_weight.c',
  'born.c',
  'canonical.c',
  'compare.c',
  'dyadic.c',
  'engine.c',
  'game.c',
  'heat.c',
  'leaf.c',
  'notation.c',
  'ordinal_sum.c',
  'pair_table.c',
  'reduce.c',
  'score.c',
  'sum.c',
  'thermograph.c',
)
subdir('integers')

theory_needs = [base, gmp]
theory = declare_dependency(
  link_with: static_library('theory', theory_sources, dependencies: theory_needs),
  dependencies: theory_needs,
)
