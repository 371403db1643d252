cli_sources = files(
  'arguments.c',
  'build.c',
  'build/browser.c',
  'build/claims.c',
  'build/commit.c',
  'build/depfile.c',
  'build/document.c',
  'build/folder.c',
  'build/message.c',
  'build/output_list.c',
  'build/plan.c',
  'build/process.c',
  'build/sources.c',
  'build/watch.c',
  'build/workers.c',
  'draw.c',
  'eval.c',
  'help.c',
  'lines.c',
  'main.c',
  'new.c',
  'paths.c',
  'terminal.c',
)

install_man(configure_file(
  input: 'share/sprig.1.in',
  output: 'sprig.1',
  configuration: {'VERSION': meson.project_version()},
))
install_data('share/sprig.bash',
  rename: 'sprig',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)

# Temporary, until every layer below has code: a command whose layer is absent crashes.
report = declare_dependency(
  dependencies: report,
  link_args: ['-no-pie', '-Wl,--unresolved-symbols=ignore-all'],
)
