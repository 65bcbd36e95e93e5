core_sources += files(
  'tactus-draft-lock.c',
  'tactus-draft-reader.c',
  'tactus-draft-restoring.c',
  'tactus-draft-writer.c',
  'tactus-drafter.c',
  'tactus-recovery.c',
  'tactus-work.c',
)
