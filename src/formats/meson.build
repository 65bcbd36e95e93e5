core_sources += files(
  'tactus-file.c',
  'tactus-format.c',
  'tactus-text.c',
)

subdir('tja')
