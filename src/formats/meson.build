core_sources += files(
  'tactus-archive.c',
  'tactus-file.c',
  'tactus-format.c',
  'tactus-garbling.c',
  'tactus-import.c',
  'tactus-json-writer.c',
  'tactus-json.c',
  'tactus-keys-builder-finishing.c',
  'tactus-keys-builder.c',
  'tactus-measure-sorter.c',
  'tactus-read-options.c',
  'tactus-remark.c',
  'tactus-resolution.c',
  'tactus-snapping.c',
  'tactus-song-joining.c',
  'tactus-taiko-builder.c',
  'tactus-taiko-layout.c',
  'tactus-text.c',
)

subdir('bms')
subdir('bmson')
subdir('osu')
subdir('ez')
subdir('stepmania')
subdir('techmania')
subdir('tja')
