/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-music.h"

#define RATE 44100
#define HEADERS "TITLE:Drum\nBPM:120\nWAVE:song.ogg\nCOURSE:Oni\n"
#define GOOD HEADERS "#START\n10002000,\n#END\n"
#define NO_COMMA HEADERS "#START\n5010\n#END\n"
#define LEGACY                                                                                     \
  "{\"version\":\"1.0.0\",\"info\":{\"mode_hint\":\"beat-7k\",\"init_bpm\":120,\"resolution\":"    \
  "240},"                                                                                          \
  "\"sound_channels\":[{\"name\":\"song.ogg\",\"notes\":[{\"x\":1,\"y\":240,\"l\":0,\"c\":false}]" \
  "}]}"

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_test_fail_printf ("No “%s” in: %s", part, text);                                           \
  }                                                                                                \
  G_STMT_END

static const float quiet_song[2 * RATE];

typedef struct
{
  TactusTestFolder *folder;
  char *out;
  char *err;
} Fixture;

static void
put (Fixture *fixture, const char *name, const char *text)
{
  g_free (tactus_test_write (fixture->folder, name, text, -1));
}

static void
assert_file (Fixture *fixture, const char *name, const char *expected)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);
  g_autofree char *text = tactus_test_read (path);

  g_assert_cmpstr (text, ==, expected);
}

/* Runs the program in the fixture's folder and returns its exit status. */
static int
run (Fixture *fixture, const char *arguments)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "src", "tactus-cli", NULL);
  g_autofree char *absolute = g_canonicalize_filename (program, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit (arguments, " ", -1);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;

  g_strv_builder_add (builder, absolute);
  g_strv_builder_addv (builder, (const char **) words);
  argv = g_strv_builder_end (builder);

  g_subprocess_launcher_set_cwd (launcher, fixture->folder);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);

  g_clear_pointer (&fixture->out, g_free);
  g_clear_pointer (&fixture->err, g_free);
  g_subprocess_communicate_utf8 (process, NULL, NULL, &fixture->out, &fixture->err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));

  return g_subprocess_get_exit_status (process);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = tactus_test_folder_new ();
  g_free (tactus_test_write_audio (fixture->folder, "song.ogg", TACTUS_TEST_FLAC, RATE, 1,
                                   quiet_song, G_N_ELEMENTS (quiet_song)));
  put (fixture, "good.tja", GOOD);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  tactus_test_folder_free (fixture->folder);
  g_free (fixture->out);
  g_free (fixture->err);
}

static void
test_unread_notes (Fixture *fixture, gconstpointer data)
{
  put (fixture, "a.bmson",
       "{\"version\":\"1.0.0\",\"info\":{\"mode_hint\":\"ez2-7k\",\"init_bpm\":120},"
       "\"sound_channels\":[{\"name\":\"song.ogg\",\"notes\":[{\"x\":11,\"y\":\"240\"}]}]}");

  g_assert_cmpint (run (fixture, "notes a.bmson"), ==, 0);
  assert_contains (fixture->err, "a.bmson: Notes without a usable position");
}

static void
test_help (Fixture *fixture, gconstpointer data)
{
  static const char *const commands[] = { "info", "notes", "convert", "tidy", "lint" };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *arguments = g_strconcat (commands[i], " --help", NULL);

      g_assert_cmpint (run (fixture, "--help"), ==, 0);
      assert_contains (fixture->out, commands[i]);
      g_assert_cmpint (run (fixture, arguments), ==, 0);
      assert_contains (fixture->out, "--encoding");
    }
}

static void
test_failures (Fixture *fixture, gconstpointer data)
{
  static const char *const failures[][2] = {
    { "dance", "Usage" },
    { "lint", "usage" },
    { "notes good.tja --fix", "--fix" },
    { "info gone.tja", "gone.tja" },
    { "notes song.ogg", "song.ogg" },
    { "tidy gone.tja out.tja", "gone.tja" },
    { "lint gone", "gone" },
    { "lint good.tja --target outfox,jiro", "“jiro”: use taikojiro" },
    { "info good.tja --encoding NONSENSE", "NONSENSE" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (failures); i++)
    {
      g_assert_cmpint (run (fixture, failures[i][0]), ==, 2);
      g_assert_cmpstr (fixture->out, ==, "");
      assert_contains (fixture->err, failures[i][1]);
    }
}

static void
test_info (Fixture *fixture, gconstpointer data)
{
  g_autoptr (JsonNode) root = NULL;
  JsonObject *info;

  g_assert_cmpint (run (fixture, "info good.tja"), ==, 0);
  assert_contains (fixture->out, "Drum");

  g_assert_cmpint (run (fixture, "info --json good.tja"), ==, 0);
  root = json_from_string (fixture->out, NULL);
  info = json_node_get_object (root);
  g_assert_cmpstr (json_object_get_string_member (info, "format"), ==, "tja");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (info, "charts")), ==, 1);
  info = json_array_get_object_element (json_object_get_array_member (info, "charts"), 0);
  g_assert_cmpint (json_object_get_int_member (info, "max_score"), ==, 300 + 300);
}

static void
test_encoding (Fixture *fixture, gconstpointer data)
{
  put (fixture, "korean.tja", "WAVE:\xB0\xA1.ogg\nTITLE:\xB0\xA1\n#START\n#END\n");

  g_assert_cmpint (run (fixture, "info korean.tja"), ==, 0);
  g_assert_null (strstr (fixture->out, "가"));
  g_assert_cmpint (run (fixture, "--encoding CP949 info korean.tja"), ==, 0);
  assert_contains (fixture->out, "가");
  g_assert_cmpint (run (fixture, "lint korean.tja --encoding CP949"), ==, 1);
  assert_contains (fixture->out, "가.ogg");
}

static void
test_notes (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (run (fixture, "notes good.tja"), ==, 0);
  g_assert_cmpstr (fixture->out, ==,
                   "chart\tcourse\tplayer\tbranch\tkind\tlane\ttime\tend\tcount\tsound\n"
                   "0\t3\t0\t-\t1\t-\t0.000000\t-\t-\t-\n"
                   "0\t3\t0\t-\t2\t-\t1.000000\t-\t-\t-\n");

  put (fixture, "keys.bmson", LEGACY);
  g_assert_cmpint (run (fixture, "notes keys.bmson"), ==, 0);
  assert_contains (fixture->out, "tap\t11\t0.500000\t-\t-\tsong.ogg\n");
}

static void
test_convert (Fixture *fixture, gconstpointer data)
{
  put (fixture, "taken.tja", "mine");

  g_assert_cmpint (run (fixture, "convert good.tja taken.tja"), ==, 2);
  assert_file (fixture, "taken.tja", "mine");
  g_assert_cmpint (run (fixture, "convert good.tja taken.tja --force"), ==, 0);
  assert_file (fixture, "taken.tja", GOOD);
  g_assert_cmpstr (fixture->err, ==, "");

  put (fixture, "elsewhere/silent.tja", GOOD);
  g_assert_cmpint (run (fixture, "convert elsewhere/silent.tja silent.tja"), ==, 0);
  g_assert_nonnull (strstr (fixture->err, "was not found"));
}

static void
test_import (Fixture *fixture, gconstpointer data)
{
  static const char bms[] = "#TITLE Tide\n#BPM 120\n#WAV01 a\n#000D1:01\n#00031:01\n#RANDOM 2\n#IF "
                            "2\n#00129:01\n#ENDIF\n";

  put (fixture, "song/a.bme", bms);

  g_assert_cmpint (run (fixture, "notes song/a.bme --random 2 --lanes keys --invisible"), ==, 0);
  assert_contains (fixture->out, "tap\t0\t0.000000");
  assert_contains (fixture->out, "tap\t25\t2.000000");
  assert_contains (fixture->err, "a.bme: Mines left out");

  g_assert_cmpint (run (fixture, "convert song out --to bmson"), ==, 0);
  g_assert_cmpint (run (fixture, "info out/streetmix1p-tide.bmson"), ==, 0);
  g_assert_cmpint (run (fixture, "notes song --random 0"), ==, 2);
  g_assert_cmpint (run (fixture, "convert song/a.bme song/a.bme --to bmson --force"), ==, 2);
  assert_file (fixture, "song/a.bme", bms);

  put (fixture, "b.sm",
       "#TITLE:Ebb;#NOTES:dance-single::Easy:1::1;#NOTES:dance-single::Beginner:1::1;");
  g_assert_cmpint (run (fixture, "convert b.sm all --to bmson"), ==, 0);
  g_assert_cmpint (run (fixture, "info all/5keymix1p-ebb-2.bmson"), ==, 0);
  g_assert_cmpint (run (fixture, "convert b.sm one.bmson"), ==, 0);
  assert_contains (fixture->err, "only the first of 2 charts");
}

static void
test_render (Fixture *fixture, gconstpointer data)
{
  put (fixture, "two.tja", GOOD "COURSE:Easy\n#START\n1,\n#END\n");

  g_assert_cmpint (run (fixture, "render two.tja a.png --json"), ==, 0);
  assert_contains (fixture->err, "chart 0 (Oni)");
  g_assert_null (strstr (fixture->out, "Easy"));
  g_assert_cmpint (run (fixture, "render two.tja a.png"), ==, 2);
  assert_contains (fixture->err, "--force");
  g_assert_cmpint (run (fixture, "render two.tja a.wav --chart 0,1 --set hits=no"), ==, 0);
  g_assert_cmpint (run (fixture, "render two.tja song.ogg --force"), ==, 2);
  assert_contains (fixture->err, "own files");
  g_assert_cmpint (run (fixture, "render two.tja a.gif"), ==, 2);
  assert_contains (fixture->err, ".svg");
}

static void
test_tidy (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (run (fixture, "tidy good.tja tidy.tja"), ==, 0);
  assert_file (fixture, "tidy.tja", HEADERS "#START\n12,\n#END\n");
}

static void
test_lint_status (Fixture *fixture, gconstpointer data)
{
  put (fixture, "warns.tja", NO_COMMA);
  put (fixture, "elsewhere/silent.tja", GOOD);

  g_assert_cmpint (run (fixture, "lint good.tja"), ==, 0);
  g_assert_cmpstr (fixture->out, ==, "");
  g_assert_cmpint (run (fixture, "lint warns.tja"), ==, 0);
  g_assert_true (g_str_has_prefix (fixture->out, "warns.tja:6: warning: "));
  g_assert_true (g_str_has_suffix (fixture->out, " [missing-comma]\n"));
  g_assert_cmpint (run (fixture, "lint good.tja elsewhere"), ==, 1);
}

static void
test_lint_ignoring (Fixture *fixture, gconstpointer data)
{
  put (fixture, "warns.tja", "// tactus-ignore: missing-comma\n" NO_COMMA);
  run (fixture, "lint warns.tja");
  assert_contains (fixture->out, "[unended-roll]");
  g_assert_null (strstr (fixture->out, "[missing-comma]"));

  put (fixture, "keys/keys.bmson", LEGACY);
  run (fixture, "lint keys/keys.bmson");
  assert_contains (fixture->out, "[missing-sound]");
  put (fixture, "keys/ez2bms.song.json", "{\"tactusIgnore\": [\"missing-sound\"]}");
  run (fixture, "lint keys/keys.bmson");
  g_assert_null (strstr (fixture->out, "[missing-sound]"));
}

static void
test_lint_folder (Fixture *fixture, gconstpointer data)
{
  g_auto (GStrv) lines = NULL;

  put (fixture, "all/050-broken.bmson", "{");
  put (fixture, "all/readme.txt", "not a chart");
  for (guint i = 0; i < 100; i++)
    {
      g_autofree char *name = g_strdup_printf ("all/%03u/song.TJA", i);

      put (fixture, name, GOOD);
    }

  g_assert_cmpint (run (fixture, "lint all all/007"), ==, 2);
  assert_contains (fixture->err, "050-broken.bmson");
  assert_contains (fixture->err, "101 files: 100 errors");
  g_assert_null (strstr (fixture->err, "readme"));

  lines = g_strsplit (g_strchomp (fixture->out), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 100);
  for (guint i = 1; i < 100; i++)
    g_assert_cmpstr (lines[i - 1], <, lines[i]);
}

static void
test_lint_json (Fixture *fixture, gconstpointer data)
{
  g_autoptr (JsonNode) root = NULL;
  JsonObject *finding;
  JsonObject *fix;

  put (fixture, "warns.tja", NO_COMMA);
  g_assert_cmpint (run (fixture, "lint warns.tja --json"), ==, 0);
  root = json_from_string (fixture->out, NULL);
  finding = json_array_get_object_element (json_node_get_array (root), 1);
  fix = json_array_get_object_element (json_object_get_array_member (finding, "fixes"), 0);

  g_assert_cmpstr (json_object_get_string_member (finding, "file"), ==, "warns.tja");
  g_assert_cmpstr (json_object_get_string_member (finding, "rule"), ==, "missing-comma");
  g_assert_cmpstr (json_object_get_string_member (finding, "severity"), ==, "warning");
  g_assert_cmpint (json_object_get_int_member (finding, "line"), ==, 6);
  g_assert_cmpfloat (json_object_get_double_member (finding, "time"), ==, 1.5);
  g_assert_true (json_object_get_boolean_member (fix, "safe"));
}

static void
test_rules (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (run (fixture, "rules --target OutFox"), ==, 0);
  assert_contains (fixture->out, " missing-comma ");
  g_assert_null (strstr (fixture->out, " off-mode "));

  g_assert_cmpint (run (fixture, "rules --json --target ez2port --target taiko-web,outfox"), ==, 0);
  assert_contains (fixture->out, "\"missing-comma\"");
  assert_contains (fixture->out, "\"off-mode\"");
}

static void
test_lint_fix (Fixture *fixture, gconstpointer data)
{
  put (fixture, "warns.tja", NO_COMMA);
  put (fixture, "keys.bmson", LEGACY);

  g_assert_cmpint (run (fixture, "lint . --fix"), ==, 0);
  assert_file (fixture, "warns.tja", HEADERS "#START\n5010,\n#END\n");
  assert_file (fixture, "keys.bmson", LEGACY);
  assert_contains (fixture->out, "[unended-roll]");
  assert_contains (fixture->err, "keys.bmson: not fixed");
  g_assert_null (strstr (fixture->out, "[missing-comma]"));
}

/* A beat every half second from 1 s on. */
static void
put_music (Fixture *fixture)
{
  g_autoptr (TactusSample) music = tactus_test_music_render (&(TactusTestMusic){ 120, 1, 18 });

  g_free (tactus_test_write_audio (fixture->folder, "beat.wav", TACTUS_TEST_WAV, (int) music->rate,
                                   1, music->data, music->n_frames));
}

static void
test_sync_audio (Fixture *fixture, gconstpointer data)
{
  static const float silence[40000];

  put_music (fixture);
  g_free (tactus_test_write_audio (fixture->folder, "silence.wav", TACTUS_TEST_WAV, 8000, 1,
                                   silence, G_N_ELEMENTS (silence)));

  g_assert_cmpint (run (fixture, "sync beat.wav"), ==, 0);
  assert_contains (fixture->out, "120 BPM in 4/4, first downbeat at 1.000 s");
  g_assert_cmpint (run (fixture, "sync --json silence.wav"), ==, 0);
  assert_contains (fixture->out, "\"bpm\" : null");
  assert_contains (fixture->err, "No steady beat");
}

#define DRUMMED(offset)                                                                            \
  "BPM:120\r\nWAVE:beat.wav\r\nOFFSET:" offset                                                     \
  "\r\nCOURSE:Oni\r\n#START\r\n1111,1111,1111,1111, //a\r\n1111,1111,1111,1111,\r\n#END\r\n"

static void
test_sync_chart (Fixture *fixture, gconstpointer data)
{
  put_music (fixture);
  put (fixture, "late.tja", DRUMMED ("-1.03"));

  g_assert_cmpint (run (fixture, "lint late.tja"), ==, 0);
  g_assert_cmpstr (fixture->out, ==, "");
  g_assert_cmpint (run (fixture, "lint --sync --fix late.tja"), ==, 0);
  assert_contains (fixture->out, "late.tja:3: warning: The notes are 30 ms late. [off-sync]");
  g_assert_cmpint (run (fixture, "sync --json late.tja"), ==, 0);
  assert_contains (fixture->out, "\"off\"");
  assert_file (fixture, "late.tja", DRUMMED ("-1.03"));

  g_assert_cmpint (run (fixture, "sync --write late.tja"), ==, 0);
  assert_file (fixture, "late.tja", DRUMMED ("-1"));
  g_assert_cmpint (run (fixture, "sync --write late.tja"), ==, 0);
  assert_contains (fixture->out, "in sync");
  assert_contains (fixture->err, "no correction");

  g_assert_cmpint (run (fixture, "sync --write beat.wav"), ==, 2);
  put (fixture, "song.ogg", "");
  g_assert_cmpint (run (fixture, "sync good.tja"), ==, 2);
  assert_contains (fixture->err, "song.ogg");
}

static void
test_sync_converted (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new (
      "{'version':'1.0.0','info':{'mode_hint':'beat-7k','init_bpm':120,'resolution':240},"
      "'sound_channels':[{'name':'beat.wav','notes':[{'x':0,'y':0}]},{'name':'a.wav','notes':[");

  for (guint beat = 2; beat < 34; beat++)
    g_string_append_printf (text, "{'x':1,'y':%u}%s", beat * 240 + 12, beat < 33 ? "," : "]}]}");

  put_music (fixture);
  put (fixture, "keys.bmson", g_strdelimit (text->str, "'", '"'));

  g_assert_cmpint (run (fixture, "sync --write keys.bmson"), ==, 0);
  assert_contains (fixture->out, "25 ms late");
  assert_contains (fixture->err, "keys.bmson: not corrected, because opening converts it");
  assert_file (fixture, "keys.bmson", text->str);
}

#ifdef __linux__
/* Linux's F_SETLEASE and F_GETLEASE, which <fcntl.h> declares only for _GNU_SOURCE. */
#define SET_LEASE 1024
#define GET_LEASE 1025

typedef struct
{
  Fixture *fixture;
  int audio;
} Rival;

/* The lease holds the program back as it opens the audio, which is after it has read the chart. */
static gpointer
rival_worker (gpointer data)
{
  Rival *rival = data;

  while (fcntl (rival->audio, GET_LEASE) == F_WRLCK)
    g_usleep (1000);

  put (rival->fixture, "raced.tja", GOOD);
  g_close (rival->audio, NULL);

  return NULL;
}

static void
race (Fixture *fixture, const char *arguments, const char *chart)
{
  g_autofree char *audio = g_build_filename (fixture->folder, "beat.wav", NULL);
  Rival rival = { fixture };
  GThread *thread;

  put_music (fixture);
  put (fixture, "raced.tja", chart);
  g_assert_true (signal (SIGIO, SIG_IGN) != SIG_ERR);
  rival.audio = g_open (audio, O_RDONLY | O_CLOEXEC, 0);
  if (fcntl (rival.audio, SET_LEASE, F_WRLCK) != 0)
    {
      g_close (rival.audio, NULL);
      g_test_skip ("This file system has no leases");
      return;
    }

  thread = g_thread_new ("rival", rival_worker, &rival);
  g_assert_cmpint (run (fixture, arguments), ==, 2);
  g_thread_join (thread);
  assert_contains (fixture->err, "raced.tja: not written, because another program has changed it");
  assert_file (fixture, "raced.tja", GOOD);
}

static void
test_newer_file (Fixture *fixture, gconstpointer data)
{
  race (fixture, "lint --fix raced.tja", "BPM:120\nWAVE:BEAT.wav\n#START\n1111,\n");
  race (fixture, "sync --write raced.tja", DRUMMED ("-1.03"));
}

static void
test_odd_audio (Fixture *fixture, gconstpointer data)
{
  g_autofree char *pipe = g_build_filename (fixture->folder, "pipe.ogg", NULL);

  g_assert_no_errno (mkfifo (pipe, 0600));
  put (fixture, "folder.ogg/x", "");
  put (fixture, "pipe.tja", "WAVE:PIPE.ogg\n#START\n1,\n#END\n");
  put (fixture, "folder.tja", "WAVE:folder.ogg\n#START\n1,\n#END\n");

  g_assert_cmpint (run (fixture, "lint pipe.tja folder.tja"), ==, 1);
  assert_contains (fixture->out, "is a pipe or a device");
  assert_contains (fixture->out, "is a folder");
  g_assert_cmpint (run (fixture, "sync pipe.tja"), ==, 2);
  assert_contains (fixture->err, "is a pipe or a device");
  g_assert_cmpint (run (fixture, "sync pipe.ogg"), ==, 2);
}
#endif

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

static void
test_audio_trouble (Fixture *fixture, gconstpointer data)
{
  static const char *const commands[] = {
    "info a.tja",
    "lint --sync a.tja a.bmson",
    "sync a.tja",
    "sync song.ogg",
    "convert a.tja out.osz --force",
    "convert a.tja out.wav --force",
    "convert a.bmson out.wav --force",
  };
  g_autofree char *audio = g_build_filename (fixture->folder, "song.ogg", NULL);

  put (fixture, "a.tja", "WAVE:song.ogg\nBPM:120\n#START\n1,\n#END\n");
  put (fixture, "a.bmson", LEGACY);
  g_unlink (audio);
  g_assert_no_errno (g_str_equal (data, "pipe") ? mkfifo (audio, 0600) : g_mkdir (audio, 0700));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      int status = run (fixture, commands[i]);

      g_assert_cmpint (status, >=, g_str_has_prefix (commands[i], "sync") ? 2 : 0);
      g_assert_cmpint (status, <=, 2);
    }

  g_assert_cmpint (run (fixture, "lint a.tja"), ==, 1);
  assert_contains (fixture->out, "missing-audio");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/cli/help-works-everywhere", test_help);
  add_test ("/cli/failures-exit-2-and-name-the-cause", test_failures);
  add_test ("/cli/encoding-can-be-named", test_encoding);
  add_test ("/cli/info-describes-the-song", test_info);
  add_test ("/cli/notes-lists-both-families", test_notes);
  add_test ("/cli/convert-replaces-only-by-force", test_convert);
  add_test ("/cli/imports-with-options-and-never-replaces-the-bms", test_import);
  add_test ("/cli/render-writes-one-chart-and-spares-the-song", test_render);
  add_test ("/cli/tidy-uses-the-smallest-division", test_tidy);
  add_test ("/cli/lint/exits-1-only-for-errors", test_lint_status);
  add_test ("/cli/lint/honours-ignored-rules", test_lint_ignoring);
  add_test ("/cli/lint/searches-folders-in-order-past-bad-files", test_lint_folder);
  add_test ("/cli/lint/prints-json", test_lint_json);
  add_test ("/cli/rules/lists-those-of-the-targets", test_rules);
  add_test ("/cli/lint/fixes-what-is-safe-and-not-converted", test_lint_fix);
  add_test ("/cli/sync/reports-the-beat-or-that-there-is-none", test_sync_audio);
  add_test ("/cli/sync/corrects-only-the-offset-and-only-when-told", test_sync_chart);
  add_test ("/cli/sync/leaves-a-converted-file-alone", test_sync_converted);
#ifdef __linux__
  add_test ("/cli/fix-and-write-leave-a-newer-file-alone", test_newer_file);
  add_test ("/cli/a-pipe-or-folder-as-audio-is-named", test_odd_audio);
#endif
  add_test ("/cli/notes-warns-of-what-it-cannot-read", test_unread_notes);
  g_test_add ("/cli/a-pipe-as-audio-is-not-waited-for", Fixture, "pipe", set_up, test_audio_trouble,
              tear_down);
  g_test_add ("/cli/a-folder-as-audio-is-missing", Fixture, "folder", set_up, test_audio_trouble,
              tear_down);

  return g_test_run ();
}
