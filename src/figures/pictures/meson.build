figures_sources += files()
