# `./dev pot` lists the sources in POTFILES afresh and then updates the template.
i18n.gettext(meson.project_name(), preset: 'glib')

foreach language : import('fs').read('LINGUAS').split('\n')
  if language != '' and not language.startswith('#')
    test('catalogue-' + language, find_program('msgfmt'),
      args: ['--check', '--output-file=' + meson.current_build_dir() / language + '.checked', files(language + '.po')],
    )
  endif
endforeach
