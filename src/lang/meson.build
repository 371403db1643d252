lang_sources = files()

lang_needs = [rules]
lang = declare_dependency(
  link_with: static_library('lang', lang_sources, dependencies: lang_needs),
  dependencies: lang_needs,
)
