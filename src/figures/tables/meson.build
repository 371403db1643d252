figures_sources += files(
  'claim.c',
  'given.c',
  'grid.c',
  'sequence.c',
  'shading.c',
  'sheet.c',
  'strip.c',
  'table.c',
)
