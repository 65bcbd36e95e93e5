core_sources += files(
  'tactus-tech-clock.c',
  'tactus-tech-fingerprint.c',
  'tactus-tech-import.c',
  'tactus-tech-json.c',
  'tactus-tech-notes.c',
  'tactus-tech-reader.c',
  'tactus-tech-records.c',
  'tactus-tech-report.c',
  'tactus-tech-writer.c',
  'tactus-tech.c',
)
