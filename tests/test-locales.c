/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <locale.h>
#include <string.h>

#include "formats/tactus-format.h"
#include "model/tactus-sorted.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-cli.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-locale.h"
#include "support/tactus-test-music.h"
#include "support/tactus-test-script.h"

/* Each has fractions, and an I or an i in a case that is not the usual one. ' stands for ". */
static const char *const files[][2] = {
  { "TIDY.TJA",
    "title:IRIS \xc4\xb1\xc4\xb0\nWAVE:MUSIC.WAV\nBPM:480.5\nOFFSET:-0.125\nDEMOSTART:0.25\n"
    "COURSE:EDIT\nLEVEL:7.5\nscoreinit:500\nBALLOON:900\n#START\n1020,\n#barlineoff\n#SCROLL "
    "1.5+0.5I\n"
    "#BPMCHANGE 600.25\n#DELAY 0.05\n7008,\n#MEASURE 3.5/4\n#SCROLL 0.001\n#lyric "
    "i\n5081,\n#END\n" },
  { "keys/IRIS.BMSON",
    "{'version':'1.0.0','info':{'title':'IRIS','mode_hint':'ez2-7k','init_bpm':480.5,'total':99.5},"
    "'bpm_events':[{'y':240,'bpm':600.25}],'stop_events':[{'y':480,'duration':60}],"
    "'x_scroll_events':[{'y':240,'rate':1.5}],'sound_channels':[{'name':'KICK.WAV','notes':["
    "{'x':11,'y':0},{'x':12,'y':247,'l':480},{'x':0,'y':960}]}]}" },
  { "bms/IRIS.BMS",
    "#title IRIS [INSANE]\n#artist I\n#difficulty 4\n#BPM 480.5\n#PLAYLEVEL 99.5\n#wav0i KICK.WAV\n"
    "#00102:0.75\n#random 1\n#if 1\n#00111:0I0i\n#endif\n#00212:0I\n" },
  { "osu/IRIS.OSU",
    "osu file format v14\n[General]\nMode:1\n[Metadata]\nTitle:I\nVersion:ONI\n"
    "[TimingPoints]\n12.5,333.333,4,1,0,100,1,0\n[HitObjects]\n0,0,12,1,0\n0,0,346,1,0\n" },
  { "IRIS.SSC",
    "#title:IRIS;\n#music:MUSIC.WAV;\n#OFFSET:-0.125;\n#BPMS:0=480.5,1.5=600.25;\n#NOTEDATA:;\n"
    "#STEPSTYPE:DANCE-SINGLE;\n#difficulty:MEDIUM;\n#NOTES:\n1000\n0100\n,\n0010\n;\n" },
  { "tech/track.tech",
    "{'version':'3','trackMetadata':{'guid':'I','title':'IRIS'},'patterns':[{'patternMetadata':"
    "{'guid':'i','initBpm':480.5,'firstBeatOffset':0.125},'packedNotes':['Basic|0|0|KICK.WAV'],"
    "'packedHoldNotes':[],'packedDragNotes':[]}]}" },
};

static TactusTestFolder *
write_songs (void)
{
  TactusTestFolder *folder = tactus_test_folder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *text = g_strdelimit (g_strdup (files[i][1]), "'", '"');
      g_autofree char *path = tactus_test_write (folder, files[i][0], text, -1);
      g_autofree char *parent = g_path_get_dirname (path);

      tactus_test_write_song_audio (parent);
    }

  return folder;
}

static void
write_beat (const char *folder)
{
  g_autoptr (TactusSample) music = tactus_test_music_render (&(TactusTestMusic){ 120.5, 0.25, 12 });

  g_free (tactus_test_write_audio (folder, "beat.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16,
                                   (int) music->rate, 1, music->data, music->n_frames));
}

/* A PDF holds the time at which it was made. */
static void
log_files (GString *log, const char *folder)
{
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (folder);

  g_ptr_array_sort (paths, tactus_string_compare);
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_autofree char *contents = NULL;
      g_autofree char *sum = NULL;
      gsize length;

      if (g_str_has_suffix (path, ".pdf") || !g_file_get_contents (path, &contents, &length, NULL))
        continue;

      sum = g_compute_checksum_for_data (G_CHECKSUM_SHA1, (const guchar *) contents, length);
      g_string_append_printf (log, "%s %s\n", path, sum);
    }

  g_string_replace (log, folder, "", 0);
}

static void
log_command (GString *log, const char *folder, const char *command, const char *file)
{
  g_autoptr (GString) arguments = g_string_new (command);
  g_autoptr (TactusTestRun) run = NULL;

  g_string_replace (arguments, "FILE", file, 0);
  run = tactus_test_run_cli (folder, "%s", arguments->str);
  if (run->status != 0 && run->status != 1)
    g_error ("%s: %s", arguments->str, run->err);

  g_string_append_printf (log, "%s: %d\n%s%s", arguments->str, run->status, run->out, run->err);
}

static char *
log_commands (void)
{
  static const char *const for_all[] = { "info FILE", "info FILE --json", "notes FILE",
                                         "lint FILE --target all --json" };
  static const char *const others[] = {
    "tidy TIDY.TJA tidied.tja",
    "convert TIDY.TJA out.OSZ --json",
    "convert keys out --to TECHMANIA",
    "convert IRIS.SSC imported.bmson --json",
    "render TIDY.TJA a.SVG --set spacing=1.5",
    "render TIDY.TJA b.svg --set spacing=1,5",
    "sync beat.wav",
    "sync beat.wav --json",
    "sync TIDY.TJA --json",
    "records tech --json",
    "rules --target TAIKOJIRO",
    "info TIDY.TJA --encoding iso-8859-1",
    "lint --fix .",
  };
  g_autoptr (TactusTestFolder) folder = write_songs ();
  GString *log = g_string_new (NULL);

  write_beat (folder);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    for (guint j = 0; j < G_N_ELEMENTS (for_all); j++)
      log_command (log, folder, for_all[j], files[i][0]);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    log_command (log, folder, others[i], "");
  log_files (log, folder);

  return g_string_free (log, FALSE);
}

/* As the window does it, with the locale's numbers in force. */
static char *
log_exports (void)
{
  g_autoptr (TactusTestFolder) folder = write_songs ();
  GString *log = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i][0], NULL);
      g_autoptr (TactusSong) song = tactus_test_load_song (path);
      const TactusFormat *format = tactus_format_for_family (song->family);
      g_autofree char *saved = g_strconcat (path, format->extension, NULL);

      g_assert_true (tactus_format_save (format, song, 0, saved, NULL));
      for (const TactusExporter *const *row = tactus_exporters; *row != NULL; row++)
        if (format == tactus_format_for_path (path) && tactus_exporter_takes (*row, song->family))
          {
            g_autofree char *destination = g_strconcat (
                path, "-", (*row)->name,
                tactus_exporter_get_suffix (*row, tactus_exporter_choose_packing (*row, "")), NULL);

            tactus_export_unref (tactus_test_export ((*row)->name, song, path, destination, NULL));
          }
    }
  log_files (log, folder);

  return g_string_free (log, FALSE);
}

static void
use_locale (const char *name)
{
  g_setenv ("LC_ALL", name, TRUE);
  g_assert_nonnull (setlocale (LC_ALL, ""));
}

static void
assert_same_lines (const char *actual, const char *expected)
{
  g_auto (GStrv) actual_lines = g_strsplit (actual, "\n", -1);
  g_auto (GStrv) expected_lines = g_strsplit (expected, "\n", -1);

  for (guint i = 0; actual_lines[i] != NULL || expected_lines[i] != NULL; i++)
    g_assert_cmpstr (actual_lines[i], ==, expected_lines[i]);
}

static void
test_same_results (void)
{
  g_autofree char *commands = NULL;
  g_autofree char *exports = NULL;

  use_locale ("C.UTF-8");
  commands = log_commands ();
  exports = log_exports ();

  for (const char *const *name = tactus_test_locales; *name != NULL; name++)
    {
      g_autoptr (TactusTestFolder) folder = tactus_test_compile_locale (*name);
      g_autofree char *local_commands = NULL;
      g_autofree char *local_exports = NULL;

      g_setenv ("LOCPATH", folder, TRUE);
      use_locale (*name);
      g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");

      local_commands = log_commands ();
      local_exports = log_exports ();
      assert_same_lines (local_commands, commands);
      assert_same_lines (local_exports, exports);
    }
}

static GBytes *
play (guint file, const char *script)
{
  g_autoptr (TactusTestFolder) folder = write_songs ();
  g_autofree char *path = g_build_filename (folder, files[file][0], NULL);
  g_autoptr (TactusSong) song = tactus_test_load_song (path);
  g_autoptr (TactusEditor) editor = tactus_test_play (song, script);
  const TactusSong *edited = tactus_editor_get_state (editor)->song;

  g_assert_true (edited != song);

  return tactus_format_write (tactus_format_for_family (song->family), edited, 0, NULL);
}

static void
test_either_mark (void)
{
  static const struct
  {
    guint file;
    const char *script;
  } cases[] = {
    { 0, "set-bpm=150.5 set-offset=-1.25 set-header=DEMOSTART:1.5" },
    { 0, "add-bpm=99.5 add-delay=0.25 add-signature=3.5/4 add-scroll=1.5+0.5i" },
    { 0, "add-sudden=1.5/0.5 go-to=0:00.9 put-don shift-audio=12.5" },
    { 1, "set-bpm=150.5 add-scroll=0.5 add-stop-in-beats=62.5ms" },
    { 1, "add-stop-in-beats=1.5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *with_commas = g_strdelimit (g_strdup (cases[i].script), ".", ',');
      g_autoptr (GBytes) expected = play (cases[i].file, cases[i].script);
      g_autoptr (GBytes) actual = play (cases[i].file, with_commas);

      g_assert_true (g_bytes_equal (actual, expected));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/locales/typed-numbers-take-either-mark", test_either_mark);
  g_test_add_func ("/locales/commands-and-exports-give-the-same-results", test_same_results);

  return g_test_run ();
}
