core_sources += files(
  'tactus-analysis.c',
  'tactus-bpm.c',
  'tactus-downbeat.c',
  'tactus-features.c',
  'tactus-fft.c',
  'tactus-pulse.c',
  'tactus-tempo.c',
)
