figures_sources += files(
  'claim.c',
  'given.c',
  'grid.c',
  'sequence.c',
  'shading.c',
  'sheet.c',
  'table.c',
)
