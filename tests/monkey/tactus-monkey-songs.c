/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include <glib/gstdio.h>

#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-music.h"
#include "support/tactus-test-songs.h"

#define RATE 22050

#define HEADERS                                                                                    \
  "// A comment\r\nTITLE:Monkey\r\nBPM:150\r\nWAVE:music.wav\r\nOFFSET:-0.4\r\nDEMOSTART:2\r\n"
#define MEASURES "1020112010203040,\r\n#GOGOSTART\r\n5008,\r\n#GOGOEND\r\n7008, // pop\r\n"

static const char branched[] = HEADERS
    "COURSE:Oni\r\nLEVEL:8\r\nBALLOON:5,6,7,8\r\n#START\r\n" MEASURES
    "#SECTION\r\n#BRANCHSTART p,50,80\r\n#N\r\n1010,\r\n1,\r\n#E\r\n112112,\r\n9008,\r\n#M\r\n"
    "#SCROLL 2\r\n11221122,\r\n6008,\r\n#BRANCHEND\r\n#MEASURE 3/4\r\n#BPMCHANGE 200\r\n111,\r\n"
    "#DELAY 0.1\r\n#LYRIC la\r\n3,\r\n#END\r\n"
    "COURSE:Easy\r\nSTYLE:Double\r\n#START P1\r\n" MEASURES "#END\r\n#START P2\r\n" MEASURES
    "#END\r\n";

static const char dan[] = HEADERS
    "COURSE:Dan\r\nLEVEL:10\r\nEXAM1:g,90,100,m\r\nEXAM2:jb,10,5,l\r\nBALLOON:4,4\r\n#START\r\n"
    "#NEXTSONG One,Sub,Pop,music.wav,1000,100\r\n" MEASURES
    "#NEXTSONG Two,Sub,Pop,stem.wav,1000,100\r\n" MEASURES "#END\r\n"
    "COURSE:Hard\r\n#START\r\n" MEASURES "#END\r\n";

static const char bms[] =
    "#TITLE Monkey\n#BPM 150\n#WAV01 kick.wav\n#RANDOM 2\n#IF 1\n#00111:0101\n"
    "#ENDIF\n#IF 2\n#00112:01\n#ENDIF\n#00213:01000101\n";

static char *
add_file (TactusMonkey *self, const char *name, const void *contents, gssize length)
{
  char *path = tactus_test_write (self->folder, name, contents, length);

  g_ptr_array_add (self->files, path);

  return path;
}

static void
add_music (TactusMonkey *self, const char *name, double first_beat, double duration)
{
  g_autoptr (TactusSample) music = tactus_test_music_render (&(TactusTestMusic){
      .bpm = 150, .first_beat = first_beat, .duration = duration, .rate = RATE });

  g_ptr_array_add (self->files, tactus_test_write_audio (self->folder, name, TACTUS_TEST_WAV, RATE,
                                                         1, music->data, music->n_frames));
}

static void
add_picture (TactusMonkey *self)
{
  char *path = g_build_filename (self->folder, "picture.png", NULL);
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 16, 12);

  gdk_pixbuf_fill (picture, 0x336699ff);
  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, NULL));
  g_ptr_array_add (self->files, path);
}

static void
append_channel (TactusMonkey *self, GString *text, const char *name, int step, gboolean continues)
{
  static const int lanes[] = { 0, 1, 10, 11, 12, 13, 14, 15 };

  g_string_append_printf (text, "{\"name\": \"%s\", \"notes\": [", name);
  for (int y = 0; y < 240 * 24; y += step)
    g_string_append_printf (
        text, "%s{\"x\": %d, \"y\": %d, \"l\": %d, \"c\": %s}", y > 0 ? ", " : "",
        continues && y % 960 == 0 ? 0 : TACTUS_MONKEY_PICK (self, lanes), y,
        tactus_monkey_one_in (self, 8) ? 120 : 0, continues && y > 0 ? "true" : "false");
  g_string_append (text, "]},\n");
}

static char *
add_keys_chart (TactusMonkey *self, const char *name, const char *mode, const char *tier)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (
      text,
      "{\"version\": \"1.0.0\", \"info\": {\"title\": \"Monkey\", \"mode_hint\": \"%s\", "
      "\"x_tier\": \"%s\", \"level\": 5, \"init_bpm\": 150, \"resolution\": 240},\n"
      "\"bpm_events\": [{\"y\": 3840, \"bpm\": 180}],\n"
      "\"stop_events\": [{\"y\": 1920, \"duration\": 60}],\n"
      "\"bga\": {\"bga_header\": [{\"id\": 1, \"name\": \"picture.png\"}], "
      "\"bga_events\": [{\"y\": 0, \"id\": 1}]},\n\"sound_channels\": [",
      mode, tier);
  append_channel (self, text, "stem.wav", 480, TRUE);
  append_channel (self, text, "kick.wav", 240, FALSE);
  append_channel (self, text, "snare.wav", 360, FALSE);
  append_channel (self, text, "missing.ogg", 1920, FALSE);
  g_string_append (
      text,
      "{\"name\": \"music.wav\", \"notes\": [{\"x\": 0, \"y\": 0, \"l\": 0, \"c\": false}]}]}\n");

  return add_file (self, name, text->str, (gssize) text->len);
}

static char *
add_messy_song (TactusMonkey *self, const char *name, TactusFamily family)
{
  g_autoptr (GBytes) bytes = tactus_test_messy_song (self->rand, family);

  return add_file (self, name, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

char *
tactus_monkey_write_songs (TactusMonkey *self, guint round)
{
  const char *songs[6];

  self->folder = g_strdup_printf ("%s/songs/%u", g_get_home_dir (), round);
  self->files = g_ptr_array_new_with_free_func (g_free);

  songs[0] = add_file (self, "branched.tja", branched, -1);
  songs[1] = add_keys_chart (self, "streetmix1p-monkey.bmson", "ez2-5k", "NM");
  songs[2] = add_file (self, "dan.tja", dan, -1);
  songs[3] = add_keys_chart (self, "spacemix1p-monkey-hd.bmson", "ez2-14k", "HD");
  songs[4] = add_messy_song (self, "messy.tja", TACTUS_FAMILY_TAIKO);
  songs[5] = add_messy_song (self, "messy.bmson", TACTUS_FAMILY_KEYS);

  add_file (self, "other/import.bms", bms, -1);
  add_file (self, "other/broken.bmson", "{\"info\": [", -1);
  add_file (self, "other/empty.ogg", "", 0);
  add_music (self, "music.wav", 0.4, 12);
  add_music (self, "stem.wav", 0, 8);
  add_music (self, "kick.wav", 0, 0.2);
  add_music (self, "snare.wav", 0.01, 0.3);
  add_picture (self);

  return g_strdup (songs[round % G_N_ELEMENTS (songs)]);
}

/* As a text editor or a DAW would, beside the window. */
gboolean
tactus_monkey_change_file (TactusMonkey *self)
{
  TactusWorkspace *workspace = TACTUS_IS_WINDOW (self->window)
                                   ? tactus_window_get_workspace (TACTUS_WINDOW (self->window))
                                   : NULL;
  const char *path = tactus_monkey_choose (self, self->files);
  g_autofree char *contents = NULL;
  char *digit;
  gsize length;

  if (workspace == NULL)
    return FALSE;

  if (tactus_monkey_one_in (self, 2))
    path = tactus_document_get_path (tactus_workspace_get_document (workspace),
                                     tactus_workspace_get_state (workspace)->chart);
  if (path == NULL || !g_file_get_contents (path, &contents, &length, NULL))
    return FALSE;

  tactus_monkey_say (self, "change %s from outside", path);
  if ((digit = strchr (contents + tactus_monkey_roll (self, length), '1')) != NULL)
    *digit = '2';

  if (tactus_monkey_one_in (self, 8))
    return g_remove (path) == 0;

  return g_file_set_contents (
      path, contents, (gssize) (tactus_monkey_one_in (self, 6) ? length / 2 : length), NULL);
}
