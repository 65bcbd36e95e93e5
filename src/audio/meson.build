core_sources += files(
  'tactus-channels.c',
  'tactus-decoder.c',
  'tactus-vorbis-peek.c',
  'tactus-fade.c',
  'tactus-hit-sound.c',
  'tactus-mixer.c',
  'tactus-metronome.c',
  'tactus-muting.c',
  'tactus-pace.c',
  'tactus-render.c',
  'tactus-resampler.c',
  'tactus-envelope.c',
  'tactus-sample.c',
  'tactus-schedule-compare.c',
  'tactus-schedule-keys.c',
  'tactus-schedule-taiko.c',
  'tactus-schedule.c',
  'tactus-sound-bank.c',
  'tactus-sound-folder.c',
  'tactus-ssf.c',
)

output_sources = files(
  'tactus-converter.c',
  'tactus-gst-decoder.c',
  'tactus-output.c',
  'tactus-player.c',
)
