core_sources += files(
  'tactus-audio-encoder.c',
  'tactus-export-audio.c',
  'tactus-export-media.c',
  'tactus-export-names.c',
  'tactus-export-pack.c',
  'tactus-export-render.c',
  'tactus-export-run.c',
  'tactus-export.c',
  'tactus-exporter.c',
  'tactus-flat-timing.c',
  'tactus-flat.c',
  'tactus-column-map.c',
)
