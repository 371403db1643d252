theory_sources = files()
subdir('integers')

theory_needs = [base, gmp]
theory = declare_dependency(
  link_with: static_library('theory', theory_sources, dependencies: theory_needs),
  dependencies: theory_needs,
)
