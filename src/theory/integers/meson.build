theory_sources += files('additive.c', 'mex.c', 'partition.c', 'partition_walk.c', 'period.c', 'sorting.c')
