# The demo song is synthesized while building. This build folder then holds it whole.
make_demo = executable('make-demo',
  'make-demo.c',
  'tactus-demo-chart.c',
  'tactus-demo-score.c',
  'tactus-demo-synth.c',
  dependencies: [glib_dep, math_dep, sndfile_dep],
  include_directories: includes,
)

demo_files = custom_target('demo-song',
  output: [
    'demo.ogg',
    '7streetmix1p-demo.bmson',
    'backing.ogg',
    'lead.ogg',
    'kick.ogg',
    'snare.ogg',
    'taiko.ogg',
    'crash.ogg',
  ],
  command: [make_demo, '@OUTDIR@'],
)

configure_file(input: 'demo.tja', output: 'demo.tja', copy: true)

demo_resources = gnome.compile_resources('demo-resources', 'demo.gresource.xml',
  c_name: 'tactus_demo',
  dependencies: demo_files,
)
