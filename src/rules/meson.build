rules_sources = files()
subdir('boards')

rules_needs = [theory]
rules = declare_dependency(
  link_with: static_library('rules', rules_sources, dependencies: rules_needs),
  dependencies: rules_needs,
)
