cli_sources = files(
  'main.c',
  'tactus-cli-alignment.c',
  'tactus-cli-convert.c',
  'tactus-cli-export.c',
  'tactus-cli-info.c',
  'tactus-cli-lint.c',
  'tactus-cli-notes.c',
  'tactus-cli-records.c',
  'tactus-cli-render.c',
  'tactus-cli-rules.c',
  'tactus-cli-sync.c',
  'tactus-cli.c',
)
