report_sources = files()

report_needs = [figures, cmark]
report = declare_dependency(
  link_with: static_library('report', report_sources, dependencies: report_needs),
  dependencies: report_needs,
)
