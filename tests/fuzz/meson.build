# The harnesses compile with the tests, so that they keep up with the code. Only ./dev fuzz links
# them, since that takes clang's libFuzzer.
foreach name : ['expression', 'block', 'markdown']
  if not import('fs').exists(name + '.c')
    continue
  endif
  harness = static_library('harness-' + name, name + '.c', dependencies: report)
  if get_option('fuzzers')
    executable('fuzz-' + name, link_whole: harness, dependencies: report,
      link_args: '-fsanitize=fuzzer')
  endif
endforeach
