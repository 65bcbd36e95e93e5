/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja-balloons.h"
#include "formats/tja/tactus-tja-headers.h"
#include "model/tactus-error.h"
#include "support/tactus-test-tja.h"

#define BLOCK "#START\n78,\n#END\n"

static void
test_carry_over (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_tja_read ("TITLE: a: b //c\nMAKER:me <x://y>\nCOURSE:ura\nLEVEL:9\n" BLOCK
                            "COURSE:1\n#START P2\n#END\nCOURSE:\nLEVEL:\n" BLOCK,
                            -1);

  g_assert_cmpstr (tactus_song_get_title (song, 2), ==, "a: b");
  g_assert_cmpstr (tactus_song_get_text (song, 0, "MAKER"), ==, "me <x://y>");
  g_assert_cmpint (tactus_song_get_course (song, 0), ==, TACTUS_COURSE_EDIT);
  g_assert_cmpint (tactus_song_get_course (song, 1), ==, TACTUS_COURSE_NORMAL);
  g_assert_cmpint (tactus_song_get_course (song, 2), ==, TACTUS_COURSE_ONI);
  g_assert_cmpuint (tactus_song_get_player (song, 1), ==, 2);
  g_assert_cmpuint (tactus_song_get_player (song, 2), ==, 0);
  g_assert_cmpstr (tactus_song_get_text (song, 1, "LEVEL"), ==, "9");
  g_assert_null (tactus_song_get_text (song, 2, "LEVEL"));
}

static void
test_setting (void)
{
  static const struct
  {
    const char *before;
    guint chart;
    const char *name, *value, *after;
  } cases[] = {
    { "title: a //c\r\n", 0, "TITLE", "b", "title: b //c\r\n" },
    { "TITLE:a//c\n", 0, "TITLE", "b/", "TITLE:b/ //c\n" },
    { "TITLE:a\n", 0, "TITLE", "b\n#END", "TITLE:b #END\n" },
    { "TITLE:a", 0, "BPM", "9", "TITLE:a\nBPM:9\n" },
    { "TITLE:a\r\nWAVE:w\r\n", 0, "BPM", "9", "TITLE:a\r\nBPM:9\r\nWAVE:w\r\n" },
    { "BPM:1\n" BLOCK "BPM:1\n" BLOCK "BPM:3\n" BLOCK, 1, "BPM", "2",
      "BPM:2\n" BLOCK "BPM:2\n" BLOCK "BPM:3\n" BLOCK },
    { "LEVEL:1\n" BLOCK BLOCK, 0, "LEVEL", "2", "LEVEL:2\n" BLOCK "LEVEL:1\n" BLOCK },
    { "#START\n1," BLOCK, 1, "LEVEL", "2", "#START\n1,\nLEVEL:2\n" BLOCK },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TactusSong) song = tactus_test_tja_read (cases[i].before, -1);

      g_assert_true (
          tactus_tja_set_header (song, cases[i].chart, cases[i].name, cases[i].value, NULL));
      tactus_assert_tja (song, cases[i].after);
    }
}

static void
test_refusals (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read ("TITLE:a\n", -1);
  g_autoptr (GError) error = NULL;

  g_assert_false (tactus_tja_set_header (song, 0, "TWO WORDS", "b", NULL));
  g_assert_false (tactus_tja_set_header (song, 0, "TITLE", "b//c", &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_REFUSED);
  tactus_assert_tja (song, "TITLE:a\n");
}

static void
test_setting_balloons (void)
{
  g_autoptr (TactusSong) old = tactus_test_tja_read ("BALLOON:3\n" BLOCK BLOCK, -1);
  g_autoptr (TactusSong) song = tactus_song_copy (old);

  g_assert_true (tactus_tja_set_header (song, 0, "BALLOON", "40", NULL));
  tactus_assert_notes (song, 0, 0, "7@0-1x40");
  tactus_assert_notes (old, 0, 0, "7@0-1x3");
  tactus_assert_tja (song, "BALLOON:40\n" BLOCK "BALLOON:3\n" BLOCK);
}

static void
test_trimming_balloons (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_tja_read ("BALLOON:3,4,6\n" BLOCK "#START\n7878,\n", -1);

  tactus_tja_rewrite_balloon_list (song, 0, "BALLOON");
  tactus_assert_tja (song, "BALLOON:3\n" BLOCK "BALLOON:3,4\n#START\n7878,\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tja/headers/hold-until-written-again", test_carry_over);
  g_test_add_func ("/tja/headers/setting-changes-the-least", test_setting);
  g_test_add_func ("/tja/headers/refuses-what-would-not-read-back", test_refusals);
  g_test_add_func ("/tja/headers/balloon-list-reaches-the-notes", test_setting_balloons);
  g_test_add_func ("/tja/headers/trimming-spares-later-charts", test_trimming_balloons);

  return g_test_run ();
}
