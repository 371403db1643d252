figures_sources += files('arrange.c', 'assign.c', 'routes.c')
