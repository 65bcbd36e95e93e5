# libFuzzer's entry is in the library so that every build compiles it.
fuzz_library = static_library('tactus-fuzz', 'fuzz-reader.c', 'tactus-fuzz.c', 'tactus-fuzz-checks.c',
  dependencies: support_dep,
)

test('fuzz-inputs',
  executable('test-fuzz-inputs', 'test-fuzz-inputs.c', link_with: fuzz_library, dependencies: support_dep),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

if get_option('fuzzing')
  executable('fuzz-reader',
    link_whole: fuzz_library,
    link_args: '-fsanitize=fuzzer',
    dependencies: support_dep,
  )
endif
