/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-schedule.h"

#include "formats/bmson/tactus-bmson.h"
#include "formats/tja/tactus-tja.h"

static TactusSchedule *
schedule_song (const TactusSong *song, const GError *error, TactusPath path)
{
  g_autoptr (TactusTimeMap) map = NULL;

  g_assert_no_error (error);
  map = tactus_time_map_new (song, 0);

  return tactus_schedule_new (map, path);
}

TactusSchedule *
tactus_test_schedule_tja (const char *text, TactusPath path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusSong) song = tactus_tja_parse (text, NULL, &error);

  return schedule_song (song, error, path);
}

TactusSchedule *
tactus_test_schedule_bmson (const char *mode, const char *members)
{
  char *text = g_strdup_printf ("{'version':'1.0.0','info':{'init_bpm':120,'mode_hint':'%s'},%s}",
                                mode, members);
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strdelimit (text, "'", '"'), strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusSong) song = tactus_bmson_read (bytes, "chart.bmson", NULL, &error);

  return schedule_song (song, error, TACTUS_PATH_NORMAL);
}
