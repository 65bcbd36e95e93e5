core_sources += files(
  'tactus-sm-file.c',
  'tactus-sm-notes.c',
  'tactus-sm-reader.c',
  'tactus-sm-rows.c',
  'tactus-sm-timing.c',
  'tactus-steps-type.c',
)
