cli_sources = files()
