/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-perfect-play.h"
#include "play/tactus-statistics.h"
#include "support/tactus-test-tja.h"

/* 200 dons, two seconds of roll (33 hits), then in Go-Go a big don, a second of big roll (16 hits)
 * and a balloon of 4. */
static TactusTimeMap *
new_map (const char *headers)
{
  g_autofree char *dons = g_strnfill (200, '1');
  g_autofree char *text = g_strconcat (headers, "\nBALLOON:4\n#START\n", dons,
                                       ",\n5,\n8,\n#GOGOSTART\n3608,\n78,\n#END\n", NULL);
  g_autoptr (TactusSong) song = tactus_test_tja_read (text, -1);

  return tactus_time_map_new (song, 0);
}

static gint64
score (const char *headers)
{
  g_autoptr (TactusTimeMap) map = new_map (headers);
  g_autoptr (TactusPerfectPlay) play = tactus_perfect_play_new (map, TACTUS_PATH_MASTER);
  TactusScoring rules = tactus_perfect_play_get_rules (play);

  return tactus_perfect_play_score (play, &rules);
}

#define BALLOON (3 * 360 + 6000)
#define OLD_ROLLS (33 * 300 + 16 * 430)

static void
test_mode_0 (void)
{
  g_assert_cmpint (score ("SCOREMODE:0\nSCOREINIT:5"), ==,
                   199 * 1000 + 2000 + 2 * 2400 + OLD_ROLLS + BALLOON);
  g_assert_cmpint (score ("SCOREINIT:500\nSCOREDIFF:200d"), ==,
                   199 * 500 + 700 + 2 * 840 + OLD_ROLLS + BALLOON);
}

/* Bases of 400, 505, 610... 1345 and 1450, cut to tens. In Go-Go the last is 1740. */
static void
test_mode_1 (void)
{
  g_assert_cmpint (score ("SCOREMODE:1\nSCOREINIT:400,9990\nSCOREDIFF:105"), ==,
                   9 * 400 + 10 * (500 + 610 + 710 + 820 + 920 + 1030 + 1130 + 1240 + 1340)
                       + 101 * 1450 + 2 * 1740 + OLD_ROLLS + BALLOON);
  g_assert_cmpint (score (""), ==, score ("SCOREMODE:1\nSCOREINIT:300\nSCOREDIFF:120"));
}

/* The last base, 1248, is cut to 1240 before Go-Go makes it 1488, and so 1480. */
static void
test_mode_2 (void)
{
  g_assert_cmpint (score ("SCOREMODE:2\nSCOREINIT:400\nSCOREDIFF:106"), ==,
                   9 * 400 + 20 * 500 + 20 * 610 + 50 * 820 + 101 * 1240 + 2 * 1480 + 2 * 10000
                       + 33 * 100 + 16 * 240 + BALLOON);
}

/* (1,000,000 - 400 - 3 * 1660) / 201 is 4948.4. */
static void
test_mode_3 (void)
{
  g_assert_cmpint (score ("SCOREMODE:3"), ==, 201 * 4950 + (33 + 16 + 4) * 100);
  g_assert_cmpint (score ("SCOREMODE:3\nSCOREINIT:1,2000"), ==, 201 * 2000 + (33 + 16 + 4) * 100);
}

static void
test_hit_by_hit (void)
{
  TactusScore play = { { .mode = 1, .init = 450, .diff = 100 }, .combo = 9 };

  /* 550, 275, 330, 660 */
  tactus_score_add_note (&play, TACTUS_JUDGEMENT_OK, TRUE, TRUE);
  g_assert_cmpint (play.points, ==, 660);

  tactus_score_add_note (&play, TACTUS_JUDGEMENT_MISS, FALSE, FALSE);
  tactus_score_add_note (&play, TACTUS_JUDGEMENT_GOOD, FALSE, FALSE);
  tactus_score_add_balloon_hits (&play, 2, FALSE, FALSE);
  g_assert_cmpint (play.points, ==, 660 + 450 + 600);
  g_assert_cmpuint (play.combo, ==, 1);
}

static void
test_suggestion (void)
{
  for (guint mode = 0; mode < TACTUS_N_SCORE_MODES; mode++)
    {
      g_autofree char *header = g_strdup_printf ("SCOREMODE:%u\n", mode);
      g_autoptr (TactusTimeMap) map = new_map (header);
      g_autoptr (TactusPerfectPlay) play = tactus_perfect_play_new (map, TACTUS_PATH_MASTER);
      TactusScoring rules = tactus_perfect_play_get_rules (play);
      gboolean found = tactus_perfect_play_suggest (play, 800000, &rules);
      g_autofree char *lines = tactus_scoring_dup_headers (&rules, map->song, 0);
      g_autofree char *headers = g_strconcat (header, lines, NULL);

      g_assert_cmpint (found, ==, mode != 0);
      g_assert_true (!found || (score (headers) >= 800000 && score (headers) < 803000));
    }
}

static void
test_density (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1122,\n3058,\n");
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  TactusDensity density;
  TactusStatistics statistics = tactus_statistics_survey (map, TACTUS_PATH_NORMAL, &density);

  g_assert_cmpuint (statistics.n_of_kind['2'], ==, 2);
  g_assert_cmpuint (statistics.n_of_kind['5'], ==, 1);
  g_assert_cmpuint (density.n_bins, ==, 4);
  g_assert_cmpfloat (density.peak, ==, 2);
  g_assert_cmpfloat (density.bins[1], ==, 2);
  g_assert_cmpfloat (density.bins[2], ==, 1);
  g_assert_cmpfloat (density.bins[3], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/score/mode-0-steps-at-200", test_mode_0);
  g_test_add_func ("/score/mode-1-steps-every-ten", test_mode_1);
  g_test_add_func ("/score/mode-2-has-combo-bonuses", test_mode_2);
  g_test_add_func ("/score/mode-3-is-constant", test_mode_3);
  g_test_add_func ("/score/hit-by-hit", test_hit_by_hit);
  g_test_add_func ("/score/suggestion-just-reaches-the-target", test_suggestion);
  g_test_add_func ("/statistics/kinds-and-density", test_density);

  return g_test_run ();
}
