rules_sources += files(
  'heap_sequence.c', 'heaps.c', 'nim.c', 'octal.c', 'sparse_space.c', 'subtraction.c', 'wythoff.c',
)
