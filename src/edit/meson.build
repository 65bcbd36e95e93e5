core_sources += files(
  'tactus-draft.c',
  'tactus-field-edit.c',
  'tactus-grid.c',
  'tactus-note-edit.c',
  'tactus-selection.c',
)
