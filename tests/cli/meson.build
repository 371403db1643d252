faults = shared_module('faults', 'faults.c',
  c_args: '-U_FORTIFY_SOURCE', # some compilers' default would define read inline
  override_options: ['b_sanitize=none'],
)

suites += {'cli': {
  'sources': files(
    'build_test.c', 'check_test.c', 'draw_test.c', 'eval_test.c', 'fault_test.c', 'harness.c',
    'help_test.c', 'limit_test.c', 'list_test.c', 'pdf_test.c', 'watch_test.c',
  ),
  'needs': declare_dependency(
    compile_args: '-DFAULTS_LIBRARY="@0@"'.format(faults.full_path()),
    dependencies: figures,
  ),
  'depends': [sprig, faults],
}}
