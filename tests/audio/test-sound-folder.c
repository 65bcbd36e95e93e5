/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-picture-path.h"
#include "audio/tactus-sound-folder.h"
#include "model/tactus-error.h"
#include "support/tactus-test-files.h"

typedef struct
{
  const char *written;
  const char *found; /* NULL if nothing is */
  TactusFamily family;
  gboolean exact;
} Case;

#define KEYS TACTUS_FAMILY_KEYS
#define TAIKO TACTUS_FAMILY_TAIKO

static const Case cases[] = {
  { "Kick.wav", "Kick.wav", KEYS, TRUE },
  { "./Kick.wav", "Kick.wav", KEYS, TRUE },
  { "KICK.WAV", "Kick.wav", KEYS, FALSE },
  { "Kick.ogg", "Kick.ogg", KEYS, TRUE },
  { "Kick", "Kick.wav", KEYS, FALSE },
  { "Kick.m4a", "Kick.wav", KEYS, FALSE },
  { "piano.c4", "piano.c4.flac", KEYS, FALSE },
  { "Drums\\hat.ogg", "Drums/hat.ogg", KEYS, TRUE },
  { "drums/hat.ogg", "Drums/hat.ogg", KEYS, FALSE },
  { "Drums/hat.wav", "Drums/hat.ogg", KEYS, FALSE },
  { "E\u0301TE\u0301.ogg", "\u00e9t\u00e9.ogg", KEYS, FALSE },
  { "folder.wav", NULL, KEYS },
  { "Drums/", NULL, KEYS },
  { "nowhere/hat.ogg", NULL, KEYS },
  { "\xff.wav", NULL, KEYS },
  { "", NULL, KEYS },
  { "kick.OGG", "Kick.ogg", TAIKO, FALSE },
  { "Kick.mp3", NULL, TAIKO },
  { "..\\outside.ogg", "../outside.ogg", TAIKO, TRUE },
};

static char *
make_song_folder (const char *root)
{
  static const char *const names[] = {
    "outside.ogg",        "song/Kick.wav",          "song/Kick.ogg",          "song/piano.c4.flac",
    "song/Drums/hat.ogg", "song/\u00e9t\u00e9.ogg", "song/folder.wav/inside", "song/chart.bmson",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_free (tactus_test_write (root, names[i], "", -1));

  return g_build_filename (root, "song", NULL);
}

static void
test_names (void)
{
  g_autoptr (TactusTestFolder) root = tactus_test_folder_new ();
  g_autofree char *song = make_song_folder (root);

  for (const Case *c = cases; c < cases + G_N_ELEMENTS (cases); c++)
    {
      g_autoptr (TactusSoundFolder) folder = tactus_sound_folder_new (song, c->family);
      g_autoptr (GError) error = NULL;
      gboolean exact;
      g_autofree char *path = tactus_sound_folder_find (folder, c->written, &exact, &error);
      g_autofree char *expected = c->found != NULL ? g_build_filename (song, c->found, NULL) : NULL;

      g_assert_cmpstr (path, ==, expected);
      g_assert_cmpint (exact, ==, c->exact);
      if (path == NULL)
        g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
    }
}

static void
test_leaving (void)
{
  g_autoptr (TactusTestFolder) root = tactus_test_folder_new ();
  g_autofree char *song = make_song_folder (root);
  g_autofree char *absolute = g_build_filename (root, "outside.ogg", NULL);
  g_autoptr (TactusSoundFolder) keys = tactus_sound_folder_new (song, KEYS);
  g_autoptr (TactusSoundFolder) taiko = tactus_sound_folder_new (song, TAIKO);
  g_autofree char *found = tactus_sound_folder_find (taiko, absolute, NULL, NULL);
  const char *names[] = { absolute, "../outside.ogg", "Drums\\..\\..\\outside.ogg", "C:\\a.wav" };

  g_assert_cmpstr (found, ==, absolute);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (tactus_sound_folder_find (keys, names[i], NULL, &error));
      g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_REFUSED);
    }
}

static void
test_list (void)
{
  g_autoptr (TactusTestFolder) root = tactus_test_folder_new ();
  g_autofree char *song = make_song_folder (root);
  g_autoptr (TactusSoundFolder) folder = tactus_sound_folder_new (song, KEYS);
  g_auto (GStrv) names = tactus_sound_folder_list (folder);
  const char *expected[] = { "Kick.ogg", "Kick.wav", "piano.c4.flac", "\u00e9t\u00e9.ogg", NULL };

  g_assert_cmpstrv (names, expected);
}

static void
test_pictures (void)
{
  static const char *const names[] = { "a.png", "a.ogv", "b.webp", "c.mpeg", "d.wav" };
  static const char *const pairs[][2] = { { "a.bmp", "a.png" },
                                          { "a.mpg", "a.ogv" },
                                          { "b.avi", "b.webp" },
                                          { "c.bmp", "c.mpeg" },
                                          { "d.bmp", NULL } };
  g_autoptr (TactusTestFolder) root = tactus_test_folder_new ();
  g_autoptr (TactusSoundFolder) folder = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_free (tactus_test_write (root, names[i], "", -1));
  folder = tactus_sound_folder_new (root, KEYS);

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autofree char *path = tactus_picture_path_find (folder, pairs[i][0]);
      g_autofree char *name = path != NULL ? g_path_get_basename (path) : NULL;

      g_assert_cmpstr (name, ==, pairs[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sound-folder/finds-names-as-people-write-them", test_names);
  g_test_add_func ("/sound-folder/only-taiko-audio-may-lie-outside", test_leaving);
  g_test_add_func ("/sound-folder/lists-audio-files", test_list);
  g_test_add_func ("/sound-folder/a-picture-may-have-changed-format", test_pictures);

  return g_test_run ();
}
