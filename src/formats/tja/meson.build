core_sources += files(
  'tactus-tja-balloons.c',
  'tactus-tja-dan.c',
  'tactus-tja-headers.c',
  'tactus-tja-limits.c',
  'tactus-tja-line.c',
  'tactus-tja-reader.c',
  'tactus-tja-text.c',
  'tactus-tja-tidy.c',
  'tactus-tja-writer.c',
)
