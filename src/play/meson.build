core_sources += files(
  'tactus-perfect-play.c',
  'tactus-score.c',
  'tactus-scene.c',
  'tactus-statistics.c',
  'tactus-summary.c',
)
