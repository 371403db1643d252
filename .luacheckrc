std = "lua53"
max_line_length = 125
read_globals = { "pandoc", "quarto", "FORMAT", "PANDOC_VERSION", "PANDOC_API_VERSION", "PANDOC_STATE" }
