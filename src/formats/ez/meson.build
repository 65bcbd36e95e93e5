core_sources += files(
  'tactus-ez-companions.c',
  'tactus-ez-file.c',
  'tactus-ez-form.c',
  'tactus-ez-package.c',
  'tactus-ez-reader.c',
  'tactus-ez-records.c',
  'tactus-ez-timing.c',
  'tactus-ez-writer.c',
)
