source_root = include_directories('.')

resources = custom_target('resources',
  output: 'resources.c',
  depfile: 'resources.d',
  command: [
    python, files('../tools/embed_resources.py'),
    meson.project_source_root() / 'templates', '@OUTPUT@', '@DEPFILE@',
  ],
)

# Duktape loads KaTeX's bytecode twenty times as fast as it compiles the script.
katex_script = get_option('katex_script')
katex_bytecode = custom_target('katex_bytecode',
  input: import('fs').is_file(katex_script) ? katex_script : [],
  output: 'katex_bytecode.c',
  command: [
    executable('embed_katex', '../tools/embed_katex.c', dependencies: [duktape, glib]),
    '@OUTPUT@', katex_script,
  ],
)

faces = []
foreach style : ['Regular', 'Italic', 'Bold', 'BoldItalic']
  faces += get_option('font_dir') / 'STIX-' + style + '.otf'
endforeach
# Debian's fontTools is for Debian's own Python, which need not be the first on the PATH.
print_fonts = custom_target('print_fonts',
  output: 'print_fonts.c',
  command: [
    find_program('/usr/bin/python3', 'python3'), files('../tools/convert_fonts.py'), '@OUTPUT@', faces,
  ],
)
generated = {'base': resources, 'document': katex_bytecode, 'render': print_fonts}

# Each layer is a library: its name, the layers below it, and the outside libraries that it adds.
layers = {}
foreach layer : [
  ['base', [], [maths, glib, nettle]],
  ['text', ['base'], [yaml]],
  ['theory', ['text'], [gmp]],
  ['rules', ['theory'], []],
  ['lang', ['rules'], []],
  ['scene', ['text'], [cairo, pango, libpng]],
  ['figures', ['lang', 'scene'], []],
  ['document', ['figures'], cmark + [duktape]],
  ['render', ['document'], []],
  ['project', ['render'], []],
]
  name = layer[0]
  needs = layer[2]
  foreach below : layer[1]
    needs += layers[below]
  endforeach
  sources = run_command(list_sources, meson.current_source_dir(), name / '**/*.c', check: true)
  library = static_library(name, sources.stdout().split(), generated.get(name, []),
    include_directories: source_root,
    dependencies: needs,
  )
  layers += {name: declare_dependency(
    link_with: library,
    include_directories: source_root,
    dependencies: needs,
  )}
endforeach

sources = run_command(list_sources, meson.current_source_dir(), 'cli/*.c', check: true)
cli_sources = files(sources.stdout().split())
