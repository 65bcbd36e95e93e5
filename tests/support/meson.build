# Code shared by tests and benchmarks, included as "support/tactus-test-thing.h".
support_sources = files(
  'tactus-test-audio.c',
  'tactus-test-bmson.c',
  'tactus-test-export.c',
  'tactus-test-extremes.c',
  'tactus-test-files.c',
  'tactus-test-game.c',
  'tactus-test-kills.c',
  'tactus-test-lines.c',
  'tactus-test-music.c',
  'tactus-test-rules.c',
  'tactus-test-saving.c',
  'tactus-test-schedule.c',
  'tactus-test-script.c',
  'tactus-test-shapes.c',
  'tactus-test-songs.c',
  'tactus-test-tja.c',
)

can_test_windows = host_machine.system() == 'linux'
if can_test_windows
  support_sources += files(
    'tactus-test-cli.c',
    'tactus-test-display.c',
    'tactus-test-field.c',
    'tactus-test-locale.c',
    'tactus-test-reader.c',
    'tactus-test-window.c',
  )
endif

support_includes = include_directories('..')
support_dep = declare_dependency(
  link_with: static_library('tactus-test-support', support_sources,
    dependencies: core_dep,
    include_directories: support_includes,
  ),
  dependencies: core_dep,
  include_directories: support_includes,
)
