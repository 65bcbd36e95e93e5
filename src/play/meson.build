core_sources += files(
  'tactus-scene.c',
  'tactus-statistics.c',
)
