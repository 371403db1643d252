resources = custom_target('resources',
  output: 'resources.c',
  depfile: 'resources.d',
  command: [
    python, files('../../tools/embed_resources.py'),
    meson.project_source_root() / 'templates', '@OUTPUT@', '@DEPFILE@',
  ],
)

base_sources = files(
  'arena.c', 'budget.c', 'buffer.c', 'diagnostics.c', 'diagnostics_writer.c', 'digest.c',
  'file.c', 'hash.c', 'key_table.c', 'memory.c', 'path.c', 'resource.c', 'rich.c',
  'rich_writer.c', 'source.c', 'suggestion.c', 'tex.c', 'tex_symbols.c', 'tex_tokens.c',
  'utf8.c', 'words.c',
)

base_needs = [maths, glib, nettle, yaml]
base = declare_dependency(
  link_with: static_library('base', base_sources, resources,
    include_directories: source_root,
    # Otherwise limits.h and memory.h here would hide the C library's.
    implicit_include_directories: false,
    dependencies: base_needs,
  ),
  include_directories: source_root,
  dependencies: base_needs,
)
