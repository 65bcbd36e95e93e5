datadir = get_option('datadir')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

desktop_file_validate = find_program('desktop-file-validate', required: false)
if desktop_file_validate.found()
  test('desktop-file', desktop_file_validate, args: desktop_file)
endif

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  # The project has no home page. Versions before 1.0 neither ask for one nor know this tag.
  waived = appstreamcli.version().version_compare('>= 1.0') ? ['--override=url-homepage-missing=info'] : []
  test('metainfo', appstreamcli, args: ['validate', '--no-net', waived, metainfo])
endif

i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
schemas = gnome.compile_schemas(depend_files: app_id + '.gschema.xml')

test('schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.current_source_dir()],
)

foreach page : ['tactus.1', 'tactus-cli.1']
  install_man(
    configure_file(
      input: 'man' / page,
      output: page,
      configuration: {'VERSION': meson.project_version()},
    ),
  )
endforeach

completions = {
  'bash': ['bash-completion/completions', 'tactus-cli'],
  'fish': ['fish/vendor_completions.d', 'tactus-cli.fish'],
  'zsh': ['zsh/site-functions', '_tactus-cli'],
}
foreach shell, place : completions
  install_data('completion/tactus-cli.' + shell, install_dir: datadir / place[0], rename: place[1])
endforeach

# Unlike gnome.post_install(), this does not make the tools a requirement for building.
meson.add_install_script('../build-aux/refresh-caches', datadir)

ui_resources = gnome.compile_resources('ui-resources', 'tactus.gresource.xml', c_name: 'tactus_ui')

subdir('demo')
