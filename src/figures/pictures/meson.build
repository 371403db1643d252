figures_sources += files(
  'board.c',
  'changes.c',
  'diagram.c',
  'graph.c',
  'graph_layout.c',
  'heaps.c',
  'picture_box.c',
  'skeleton.c',
  'subject.c',
)
