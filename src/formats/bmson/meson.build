core_sources += files(
  'tactus-bmson-legacy.c',
  'tactus-bmson-defaults.c',
  'tactus-bmson-packer.c',
  'tactus-bmson-pulses.c',
  'tactus-bmson-reader.c',
  'tactus-bmson-remarks.c',
  'tactus-bmson-timeline.c',
  'tactus-bmson-writer.c',
  'tactus-song-json.c',
)
