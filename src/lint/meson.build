core_sources += files(
  'tactus-check.c',
  'tactus-finding.c',
  'tactus-fix.c',
  'tactus-issue.c',
  'tactus-library.c',
  'tactus-linter.c',
  'tactus-report.c',
  'tactus-rules-audio.c',
  'tactus-rules-balloons.c',
  'tactus-rules-keys.c',
  'tactus-rules-taiko.c',
  'tactus-rules.c',
)
