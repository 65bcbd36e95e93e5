core_sources += files(
  'tactus-belongings.c',
  'tactus-chart-watch.c',
  'tactus-document-names.c',
  'tactus-document-saving.c',
  'tactus-document-versions.c',
  'tactus-document.c',
  'tactus-folder-watch.c',
  'tactus-importing.c',
  'tactus-reload-applying.c',
  'tactus-reload.c',
  'tactus-save-step.c',
  'tactus-sound-watch.c',
)
