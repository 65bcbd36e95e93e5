core_sources += files(
  'tactus-keys-scene.c',
  'tactus-keys-scroll.c',
  'tactus-lane-keys.c',
  'tactus-note-art.c',
  'tactus-perfect-play.c',
  'tactus-score.c',
  'tactus-scene.c',
  'tactus-statistics.c',
  'tactus-summary.c',
)
