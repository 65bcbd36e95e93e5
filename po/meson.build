# `./dev pot` lists the sources in POTFILES afresh and then updates the template.
i18n.gettext(meson.project_name(), preset: 'glib')
