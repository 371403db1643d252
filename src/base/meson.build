base_sources = files()

base_needs = [maths, glib, yaml]
base = declare_dependency(
  link_with: static_library('base', base_sources,
    include_directories: source_root, dependencies: base_needs),
  include_directories: source_root,
  dependencies: base_needs,
)
