core_sources += files(
  'tactus-statistics.c',
)
