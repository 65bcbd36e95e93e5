core_sources += files(
  'tactus-osu-file.c',
  'tactus-osu-grid.c',
  'tactus-osu-mania.c',
  'tactus-osu-taiko.c',
  'tactus-osu.c',
)
