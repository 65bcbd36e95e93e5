# Each NAME or FOLDER/NAME is a GLib test program, test-NAME.c.
tests = [
  'audio/decoder',
  'audio/envelope',
  'audio/listening',
  'audio/mixer',
  'audio/render',
  'audio/schedule',
  'audio/sound-folder',
  'cli',
  'desktop-files',
  'document/document',
  'document/failed-saves',
  'document/interrupted-saves',
  'document/outside',
  'document/recovery',
  'document/recovery-kills',
  'document/saving-elsewhere',
  'document/song-folder',
  'edit/at-cursor',
  'edit/commands',
  'edit/courses',
  'edit/edit-properties',
  'edit/errand',
  'edit/events',
  'edit/headers',
  'edit/key-notes',
  'edit/keys-timing',
  'edit/search',
  'edit/slicing',
  'edit/sounds',
  'edit/source',
  'edit/timing',
  'export/export',
  'export/export-family',
  'export/export-packing',
  'export/export-tja',
  'export/exporters',
  'export/renderings',
  'export/simulator',
  'formats/bms',
  'formats/bmson',
  'formats/bmson-dialect',
  'formats/bmson-legacy',
  'formats/bmson-names',
  'formats/ez',
  'formats/import',
  'formats/json',
  'formats/osu',
  'formats/stepmania',
  'formats/taiko-builder',
  'formats/techmania',
  'formats/text',
  'formats/tja',
  'formats/tja-headers',
  'lint/fix-properties',
  'lint/issues',
  'lint/keys-lint',
  'lint/lint',
  'lint/linter',
  'lint/rule-tables',
  'lint/survey',
  'model/model',
  'play/game-keys',
  'play/game-taiko',
  'play/keys-scene',
  'play/run',
  'play/scene',
  'play/score',
  'play/take',
  'sync/alignment',
  'sync/spectrum',
  'sync/sync-tools',
  'sync/tempo',
  'sync/tempo-map',
]

# Likewise, but these drive the editor through support/tactus-test-window.h.
window_tests = [
  'window/source-pane',
  'window/panels',
  'window/window',
  'window/window-accessibility',
  'window/window-authoring',
  'window/window-bga',
  'window/window-desktop',
  'window/window-events',
  'window/window-export',
  'window/window-extremes',
  'window/window-game',
  'window/window-import',
  'window/window-issues',
  'window/window-notes',
  'window/window-outside',
  'window/window-keys',
  'window/window-kills',
  'window/window-lanes',
  'window/window-library',
  'window/window-listening',
  'window/window-locales',
  'window/window-preview',
  'window/window-recording',
  'window/window-records',
  'window/window-recovery',
  'window/window-song',
  'window/window-sounds',
  'window/window-slicing',
  'window/window-sync',
]

# These run tactus-cli through support/tactus-test-cli.h.
confined_tests = [
  'extremes',
  'limits',
  'locales',
]

# Each name is rules/test-NAME-rules.c, the cases for one table of lint rules.
rule_tests = [
  'audio',
  'balloon',
  'branch',
  'command',
  'command-value',
  'path',
  'path-state',
  'rhythm',
  'symbol',
  'timing',
  'course',
  'encoding',
  'feature',
  'header-line',
  'header-value',
  'import',
  'keys',
  'keys-chart',
  'keys-file',
  'keys-song',
  'keys-spacing',
  'keys-timing',
  'loading',
  'media',
  'structure',
]

test_env = {
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'LANGUAGE': 'C',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'lsan.supp',
  ),
  'TSAN_OPTIONS': 'suppressions="@0@"'.format(
    meson.current_source_dir() / 'threads/libraries.supp',
  ),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# Only the slow unwinder sees far enough into the libraries for lsan.supp to match.
traced_tests = [
  'extremes',
  'locales',
  'document/song-folder',
  'export/exporters',
  'export/renderings',
  'export/simulator',
  'formats/techmania',
]
traced_env = test_env + {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=20'}
window_env = test_env + {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=12'}

# What ./dev threads runs, besides the tests below that name that suite.
thread_tests = [
  'audio/decoder',
  'audio/envelope',
  'audio/mixer',
  'document/outside',
  'document/recovery',
  'document/saving-elsewhere',
  'edit/errand',
  'export/export',
  'lint/linter',
  'lint/survey',
  'sync/sync-tools',
  'window/window-export',
  'window/window-library',
  'window/window-listening',
  'window/window-recording',
  'window/window-sync',
]

subdir('support')

stand_in = executable('stand-in', 'stand-in.c', dependencies: gio_dep, include_directories: includes)

foreach path : tests + (can_test_windows ? confined_tests + window_tests : [])
  name = path.split('/')[-1]
  env = path in traced_tests ? traced_env : test_env
  source = import('fs').parent(path) / 'test-@0@.c'.format(name)
  test(name, executable('test-' + name, source, dependencies: support_dep),
    depends: path in window_tests ? [cli, editor, stand_in] : [cli, stand_in],
    env: path in window_tests ? window_env : env,
    is_parallel: path not in window_tests,
    protocol: 'tap',
    suite: path in thread_tests ? ['threads'] : [],
    timeout: path in window_tests ? 900 : 300,
  )
endforeach

foreach name : rule_tests
  test(name + '-rules',
    executable('test-@0@-rules'.format(name), 'rules/test-@0@-rules.c'.format(name),
      dependencies: support_dep,
    ),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach

# Linking all of the core makes a name that two files define an error.
test('layers',
  executable('test-layers', 'test-layers.c', dependencies: [core_dep.as_link_whole(), support_dep]),
  env: test_env,
  protocol: 'tap',
)

if checks_threads
  test('annotations',
    executable('test-annotations', 'threads/test-annotations.c', dependencies: core_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'threads',
  )
endif

foreach name : ['keymap', 'menus', 'refresher']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: ui_dep),
    env: test_env,
    protocol: 'tap',
  )
endforeach

test('player', executable('test-player', 'audio/test-player.c', dependencies: output_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'threads',
  timeout: 120,
)

test('sound-device',
  executable('test-sound-device', 'audio/test-sound-device.c', dependencies: [output_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'threads',
  timeout: 120,
)

test('converter',
  executable('test-converter', 'audio/test-converter.c', dependencies: [output_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)

subdir('fuzz')

xtest_dep = dependency('xtst', required: false)
if can_test_windows and xtest_dep.found()
  subdir('monkey')
  test('monkey', executable('test-monkey', 'monkey/test-monkey.c', dependencies: support_dep),
    depends: executable('tactus-monkey', monkey_sources,
      dependencies: monkey_deps,
      link_args: monkey_link_args,
    ),
    # A fatal warning then comes with a stack trace.
    env: test_env + {'ASAN_OPTIONS': 'handle_sigtrap=1'},
    is_parallel: false,
    protocol: 'tap',
    timeout: 900,
  )
endif
