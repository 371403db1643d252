theory_sources += files()
