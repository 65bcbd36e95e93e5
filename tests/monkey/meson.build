# The monkey has stand-ins for these; see tactus-monkey-wrap.h.
monkey_wraps = [
  'cairo_surface_destroy',
  'cairo_surface_finish',
  'g_subprocess_launcher_spawnv',
  'gtk_native_dialog_show',
  'gtk_show_uri',
  'gtk_widget_insert_action_group',
  'tactus_dialog_open',
  'tactus_dialog_open_many',
  'tactus_dialog_save',
]
monkey_link_args = []
foreach name : monkey_wraps
  monkey_link_args += '-Wl,--wrap=' + name
endforeach

monkey_sources = files(
  'main.c',
  'tactus-monkey-actions.c',
  'tactus-monkey-choosers.c',
  'tactus-monkey-fence.c',
  'tactus-monkey-gestures.c',
  'tactus-monkey-input.c',
  'tactus-monkey-leaks.c',
  'tactus-monkey-songs.c',
  'tactus-monkey-survivors.c',
  'tactus-monkey-undo.c',
  'tactus-monkey-values.c',
  'tactus-monkey-widgets.c',
  'tactus-monkey-windows.c',
  'tactus-monkey.c',
)
monkey_deps = [ui_dep, support_dep, xtest_dep, dependency('gtk4-x11'), dependency('x11')]
