rules_sources += files(
  'census.c', 'chomp.c', 'corners.c', 'crim.c', 'diagram.c', 'lattice.c', 'lctr.c', 'runs.c',
)
