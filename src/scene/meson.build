scene_sources = files(
  'canvas.c', 'checks.c', 'element.c', 'font_files.c', 'fonts.c', 'geometry.c', 'layout.c',
  'layout_table.c', 'letters.c', 'paint.c', 'paragraph.c', 'pdf.c', 'png.c', 'scene.c', 'svg.c',
  'theme.c',
)

scene_needs = [base, cairo, pango, libpng]
scene = declare_dependency(
  link_with: static_library('scene', scene_sources, dependencies: scene_needs),
  dependencies: scene_needs,
)
