core_sources += files(
  'tactus-alignment.c',
  'tactus-analyses.c',
  'tactus-analysis.c',
  'tactus-beat-curve.c',
  'tactus-beat-fit.c',
  'tactus-beat-path.c',
  'tactus-beat-tracker.c',
  'tactus-bpm.c',
  'tactus-correction.c',
  'tactus-downbeat.c',
  'tactus-features.c',
  'tactus-fft.c',
  'tactus-match.c',
  'tactus-pulse.c',
  'tactus-stems.c',
  'tactus-tempo.c',
  'tactus-tempo-map.c',
)

# What the editor builds on the analysis.
core_sources += files(
  'tactus-analyser.c',
  'tactus-proof.c',
  'tactus-proposal.c',
  'tactus-spectrum.c',
  'tactus-synced-song.c',
  'tactus-taps.c',
)
