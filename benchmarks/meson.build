# Each name is a program, bench-NAME.c.
benchmarks = [
  'audio',
  'bmson',
  'edit',
  'lint',
  'model',
  'tja',
]

bench_library = static_library('tactus-bench', 'tactus-bench.c',
  dependencies: glib_dep,
  include_directories: includes,
)

foreach name : benchmarks
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name),
      dependencies: support_dep,
      link_with: bench_library,
    ),
    env: {'G_TEST_SRCDIR': meson.project_source_root() / 'tests'},
    timeout: 600,
    verbose: true,
  )
endforeach
