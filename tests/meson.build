test_root = include_directories('.')
faults = shared_module('faults', 'project/faults/faults.c',
  c_args: '-U_FORTIFY_SOURCE', # some compilers' default would define read inline
  override_options: ['b_sanitize=none'],
)

support_needs = [layers['project'], criterion]
support = declare_dependency(
  link_with: static_library('support',
    run_command(list_sources, meson.current_source_dir(), 'support/*.c', check: true).stdout().split(),
    c_args: '-DFAULTS_LIBRARY="@0@"'.format(faults.full_path()),
    include_directories: test_root,
    dependencies: support_needs,
  ),
  include_directories: test_root,
  dependencies: support_needs,
)

test_environment = environment({
  'SPRIG': sprig.full_path(),
  'SPRIG_ROOT': meson.project_source_root(),
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.txt',
})
# Criterion passes a leak or an overflow unless the sanitizer aborts.
test_environment.append('ASAN_OPTIONS', 'abort_on_error=1', separator: ':')

# A suite for each folder of src/, one for the manual, and one that runs LaTeX, pandoc and MkDocs.
foreach name : layers.keys() + ['cli', 'manual', 'hosts']
  sources = run_command(list_sources, meson.current_source_dir(), name / '*.c', check: true)
  test(name, executable('test-' + name, sources.stdout().split(), dependencies: support),
    env: test_environment,
    depends: [sprig, faults],
    timeout: 900,
  )
endforeach

test('released', python,
  args: [files('released/check.py'), sprig],
  env: test_environment,
  timeout: 400,
)

test('browser', find_program('browser/run.sh'), env: test_environment, depends: sprig, timeout: 600)
