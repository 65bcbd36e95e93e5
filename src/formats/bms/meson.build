core_sources += files(
  'tactus-bms-file.c',
  'tactus-bms-flow.c',
  'tactus-bms-headers.c',
  'tactus-bms-notes.c',
  'tactus-bms-reader.c',
  'tactus-bms-remarks.c',
)
