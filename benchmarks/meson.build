# Each name is a program, bench-NAME.c.
benchmarks = [
  'audio',
  'bms',
  'bmson',
  'edit',
  'lint',
  'model',
  'sync',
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

if can_test_windows
  benchmark('scaling', executable('bench-scaling', 'bench-scaling.c', dependencies: support_dep),
    depends: cli,
    timeout: 1800,
    verbose: true,
  )
endif

# These run on a display of their own.
if can_test_windows
  empty_window = executable('empty-window', 'empty-window.c',
    dependencies: adwaita_dep,
    include_directories: includes,
  )

  window_dep = declare_dependency(
    sources: files('tactus-bench-songs.c', 'tactus-bench-window.c'),
    dependencies: ui_dep,
  )

  foreach name, dep : {
    'frame': window_dep,
    'issues': window_dep,
    'stalls': window_dep,
    'start': dependency('x11', required: false, disabler: true),
    'window': window_dep,
  }
    benchmark(name,
      executable('bench-' + name, 'bench-@0@.c'.format(name), 'tactus-bench-display.c',
        dependencies: [support_dep, dep],
        link_with: bench_library,
      ),
      depends: [editor, empty_window, demo_files],
      timeout: 600,
      verbose: true,
    )
  endforeach
endif
