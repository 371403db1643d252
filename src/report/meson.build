report_sources = files(
  'assets.c',
  'body.c',
  'build.c',
  'contents.c',
  'divisions.c',
  'document.c',
  'evaluate.c',
  'exhibit.c',
  'footnotes.c',
  'front_matter.c',
  'html.c',
  'inlines.c',
  'lines.c',
  'links.c',
  'markdown.c',
  'marker.c',
  'mathematics.c',
  'numbering.c',
  'page.c',
  'placeholders.c',
  'report.c',
  'solutions.c',
  'splice.c',
  'syntax.c',
  'text.c',
)

report_needs = [figures, cmark]
report = declare_dependency(
  link_with: static_library('report', report_sources, dependencies: report_needs),
  dependencies: report_needs,
)
