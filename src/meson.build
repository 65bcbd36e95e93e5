# Each layer adds its files to core_sources. Nothing in the core links GTK.
core_sources = []
subdir('model')
subdir('formats')
subdir('audio')
subdir('edit')
subdir('document')
subdir('recovery')
subdir('sync')
subdir('play')
subdir('lint')
subdir('export')

core_deps = [math_dep, gio_dep, json_dep, sndfile_dep, fftw_dep, archive_dep, pangocairo_dep,
  pixbuf_dep]

# ThreadSanitizer has to be told about GLib's locks.
checks_threads = get_option('b_sanitize') == 'thread'
annotations = not checks_threads ? [] : static_library('tactus-glib-annotations',
  '../tests/threads/tactus-glib-annotations.c',
  c_args: '-D_GNU_SOURCE',
  dependencies: gio_dep,
  include_directories: includes,
)

core_dep = declare_dependency(
  link_with: static_library('tactus-core', core_sources,
    link_with: annotations,
    dependencies: core_deps,
    include_directories: includes,
  ),
  dependencies: core_deps,
  include_directories: includes,
)

# The player is apart from the core, so that the command line starts without loading GStreamer.
output_deps = [core_dep, gstreamer_deps]
output_dep = declare_dependency(
  link_with: static_library('tactus-output', output_sources, dependencies: output_deps),
  dependencies: output_deps,
)

subdir('cli')
cli = executable('tactus-cli', cli_sources, dependencies: core_dep, install: true)

subdir('ui')
editor = executable('tactus', editor_main,
  # The loader tries each library in turn for each symbol, so those that have the most go first.
  dependencies: [gio_dep, gtk_dep, adwaita_dep, ui_dep],
  install: true,
  win_subsystem: 'windows',
)
