figures_sources = files(
  'block.c',
  'block_options.c',
  'csv.c',
  'figure.c',
  'items.c',
  'kinds.c',
  'label.c',
  'parts.c',
)
subdir('positions')
subdir('layers')
subdir('pictures')
subdir('tables')
subdir('charts')

figures_needs = [lang, scene]
figures = declare_dependency(
  link_with: static_library('figures', figures_sources, dependencies: figures_needs),
  dependencies: figures_needs,
)
