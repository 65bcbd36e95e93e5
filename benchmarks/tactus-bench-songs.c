/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tactus-bench-songs.h"

#include <unistd.h>

#include "support/tactus-test-bmson.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-tja.h"
#include "tactus-bench-display.h"

#define MEASURE "1212112212341122,\n"
#define GIMMICK_PULSES (64 * 960)
#define GIMMICK_SOUNDS 8

static char *
make_song_folder (const char *name)
{
  char *folder = g_build_filename (g_get_home_dir (), name, NULL);

  g_mkdir_with_parents (folder, 0700);

  return folder;
}

static void
link_sound (const char *folder, const char *name, const char *demo_name)
{
  g_autofree char *target = tactus_bench_find_built ("data/demo", demo_name);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (symlink (target, path));
}

/* Eight measures hold 125 notes. */
char *
tactus_bench_write_taiko_song (guint n_notes)
{
  g_autofree char *name = g_strdup_printf ("%u-notes.tja", n_notes);
  g_autofree char *folder = make_song_folder (name);
  g_autofree char *text = tactus_test_tja_repeat (
      "TITLE:Frames\nBPM:160\nWAVE:demo.ogg\nCOURSE:Oni\nLEVEL:9\n#START\n",
      MEASURE MEASURE MEASURE "1212112212345008,\n#GOGOSTART\n" MEASURE MEASURE MEASURE MEASURE
                              "#GOGOEND\n",
      n_notes / 125);

  link_sound (folder, "demo.ogg", "demo.ogg");

  return tactus_test_write (folder, name, text, -1);
}

static void
link_keysounds (const char *folder, guint n_sounds)
{
  static const char *const sounds[] = { "backing.ogg", "lead.ogg",  "kick.ogg",
                                        "snare.ogg",   "taiko.ogg", "crash.ogg" };

  /* Two stems, and drums for the rest. */
  for (guint i = 0; i < n_sounds; i++)
    {
      g_autofree char *sound = g_strdup_printf ("sound%04u.wav", i);

      link_sound (folder, sound, sounds[i < 2 ? i : 2 + i % 4]);
    }
}

char *
tactus_bench_write_keys_song (guint n_notes, guint n_sounds)
{
  g_autofree char *name = g_strdup_printf ("%u-notes.bmson", n_notes);
  g_autofree char *folder = make_song_folder (name);
  g_autoptr (GBytes) bytes = tactus_test_bmson_generate (n_notes, n_sounds);

  link_keysounds (folder, n_sounds);

  return tactus_test_write (folder, name, g_bytes_get_data (bytes, NULL),
                            (gssize) g_bytes_get_size (bytes));
}

/* An object at every @step pulses, with a member that takes turns among three values. */
static void
append_objects (GString *text, guint step, const char *members, guint least)
{
  for (guint y = 0; y < GIMMICK_PULSES; y += step)
    g_string_append_printf (text, "%s{'y':%u,%s:%u}", y > 0 ? "," : "", y, members,
                            least + y / step % 3);
}

char *
tactus_bench_write_gimmick_song (void)
{
  g_autofree char *folder = make_song_folder ("gimmicks");
  g_autoptr (GString) text = g_string_new (
      "{'version':'1.0.0','info':{'init_bpm':160,'mode_hint':'ez2-14k'},'bpm_events':[");

  append_objects (text, 5, "'bpm'", 160);
  g_string_append (text, "],'lines':[");
  append_objects (text, 120, "'k'", 0);
  g_string_append (text, "],'bga':{'bga_header':[{'id':1,'name':'a.png'},{'id':2,'name':'b.png'},"
                         "{'id':3,'name':'c.png'}],'bga_events':[");
  append_objects (text, 30, "'id'", 1);
  g_string_append (text, "]},'sound_channels':[");

  for (guint i = 0; i < GIMMICK_SOUNDS; i++)
    {
      g_string_append_printf (text, "%s{'name':'sound%04u.wav','notes':[", i > 0 ? "," : "", i);
      append_objects (text, 240 + 60 * i, i < 2 ? "'l':0,'c':true,'x'" : "'l':0,'c':false,'x'",
                      i % 2 == 0 ? 11 : 21);
      g_string_append (text, "]}");
    }

  g_string_append (text, "]}");
  link_keysounds (folder, GIMMICK_SOUNDS);

  return tactus_test_write (folder, "gimmicks.bmson", g_strdelimit (text->str, "'", '"'), -1);
}
