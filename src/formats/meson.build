core_sources += files(
  'tactus-file.c',
  'tactus-format.c',
  'tactus-json-writer.c',
  'tactus-json.c',
  'tactus-text.c',
)

subdir('bmson')
subdir('tja')
