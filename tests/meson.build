test_env = {
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'LANGUAGE': 'C',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
