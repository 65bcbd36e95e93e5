project('tactus', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.tactus.Tactus'
floors = {'GLIB': '2.74', 'GDK': '4.8', 'ADW': '1.2'}

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>=' + floors['GLIB'])
gio_dep = dependency('gio-2.0', version: '>=' + floors['GLIB'])
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
sndfile_dep = dependency('sndfile', version: '>= 1.1')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42')
archive_dep = dependency('libarchive', version: '>= 3.6')
fftw_dep = dependency('fftw3f', version: '>= 3.3')
pangocairo_dep = dependency('pangocairo', version: '>= 1.50')
gstreamer_deps = [
  dependency('gstreamer-1.0', version: '>= 1.22'),
  dependency('gstreamer-app-1.0', version: '>= 1.22'),
  dependency('gstreamer-audio-1.0', version: '>= 1.22'),
]
gtk_dep = dependency('gtk4', version: '>=' + floors['GDK'])
adwaita_dep = dependency('libadwaita-1', version: '>=' + floors['ADW'])
sourceview_dep = dependency('gtksourceview-5', version: '>= 5.6')

foreach library, floor : floors
  macro = '@0@_VERSION_@1@'.format(library, floor.underscorify())
  add_project_arguments(
    '-D@0@_VERSION_MIN_REQUIRED=@1@'.format(library, macro),
    '-D@0@_VERSION_MAX_ALLOWED=@1@'.format(library, macro),
    language: 'c',
  )
endforeach

add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wvla',
  ),
  language: 'c',
)

if get_option('fuzzing')
  add_project_arguments(
    '-fsanitize=fuzzer-no-link',
    '-fno-sanitize-recover=all',
    # It objects to NULL + 0, which is where every loop over an empty array ends.
    '-fno-sanitize=pointer-overflow',
    # It varies from run to run.
    '-fno-sanitize-coverage=stack-depth',
    language: 'c',
  )
endif

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('SCHEMADIR', get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas')
config.set_quoted('G_LOG_DOMAIN', 'Tactus')
configure_file(output: 'config.h', configuration: config)

includes = include_directories('.', 'src')

subdir('data')
subdir('po')
subdir('src')
subdir('tests')
subdir('benchmarks')
