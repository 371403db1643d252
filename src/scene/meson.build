scene_sources = files()

scene_needs = [base, cairo, pango, libpng]
scene = declare_dependency(
  link_with: static_library('scene', scene_sources, dependencies: scene_needs),
  dependencies: scene_needs,
)
