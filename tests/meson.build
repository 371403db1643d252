test_root = include_directories('.')
support = declare_dependency(
  link_with: static_library('support', files('support/support.c'),
    include_directories: test_root, dependencies: [base, criterion]),
  include_directories: test_root,
  dependencies: [base, criterion],
)

test_environment = environment({
  'SPRIG': sprig.full_path(),
  'SPRIG_ROOT': meson.project_source_root(),
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.txt',
})
# Criterion passes a leak or an overflow unless the sanitizer aborts.
test_environment.append('ASAN_OPTIONS', 'abort_on_error=1', separator: ':')

# Each folder adds its suites: a name, and the sources and layer that it needs.
suites = {}
foreach folder : [
  'base', 'scene', 'theory', 'rules', 'boards', 'lang', 'figures', 'pictures', 'report', 'cli',
  'manual',
]
  subdir(folder)
endforeach

foreach name, suite : suites
  test(name, executable('test-' + name, suite['sources'], dependencies: [support, suite['needs']]),
    env: test_environment,
    depends: suite.get('depends', []),
    timeout: 400,
  )
endforeach
