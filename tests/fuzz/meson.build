# The harnesses compile with the tests, so that they keep up with the code. Only ./dev fuzz links
# them, since that takes clang's libFuzzer.
foreach name : ['expression', 'block', 'markdown']
  harness = static_library('harness-' + name, name + '.c', dependencies: layers['project'])
  if get_option('fuzzers')
    executable('fuzz-' + name, link_whole: harness, dependencies: layers['project'],
      link_args: '-fsanitize=fuzzer')
  endif
endforeach
