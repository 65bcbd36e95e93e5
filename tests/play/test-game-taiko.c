/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "play/tactus-game-scene.h"
#include "play/tactus-summary.h"
#include "support/tactus-test-game.h"
#include "support/tactus-test-tja.h"

/* A measure lasts two seconds. Unless the headers say otherwise, a Good is worth 1,000. */
static TactusSong *
read_song (const char *headers, const char *measures)
{
  g_autofree char *text =
      g_strconcat ("BPM:120\nSCOREMODE:0\n", headers, "\n#START\n", measures, "\n#END\n", NULL);

  return tactus_test_tja_read (text, -1);
}

static TactusGame *
play_from (const TactusGameSetup *setup,
           const char *headers,
           const char *measures,
           const char *script)
{
  g_autoptr (TactusSong) song = read_song (headers, measures);

  return tactus_test_run_game (song, setup, script);
}

static TactusGame *
play (const char *headers, const char *measures, const char *script)
{
  return play_from (NULL, headers, measures, script);
}

static TactusGameStatus
finish (const char *headers, const char *measures, const char *script)
{
  g_autoptr (TactusGame) game = play (headers, measures, script);

  return *tactus_game_get_status (game);
}

static void
assert_edge (const char *course, double speed, double edge, const char *inside, const char *outside)
{
  for (int i = 0; i < 4; i++)
    {
      double time = 2 + (i % 2 ? 1 : -1) * (edge + (i < 2 ? 0 : 1e-5));
      char script[G_ASCII_DTOSTR_BUF_SIZE + 1] = "d";
      g_autoptr (TactusGame) game = NULL;

      g_ascii_dtostr (script + 1, G_ASCII_DTOSTR_BUF_SIZE, time);
      game = play_from (&(TactusGameSetup){ .speed = speed }, course, ",\n1,", script);
      tactus_assert_grades (game, i < 2 ? inside : outside);
    }
}

static void
test_windows (void)
{
  assert_edge ("COURSE:Oni", 1, 0.025, "Good", "OK");
  assert_edge ("COURSE:Hard", 1, 0.075, "OK", "Bad");
  assert_edge ("COURSE:Edit", 1, 6.5 / 60, "Bad", "Miss");
  assert_edge ("COURSE:Easy", 1, 2.5 / 60, "Good", "OK");
  assert_edge ("COURSE:Normal", 1, 6.5 / 60, "OK", "Bad");
  assert_edge ("COURSE:Normal", 1, 0.125, "Bad", "Miss");

  /* At half speed, 25 real milliseconds are 12.5 of the chart's. */
  assert_edge ("COURSE:Oni", 0.5, 0.0125, "Good", "OK");
}

/* The notes are 62.5 ms apart. The press at 0.1 is 100 ms after the first and 25 before the third.
 */
static void
test_stream (void)
{
  g_autoptr (TactusGame) game = play ("", "#MEASURE 1/8\n1212,", "k0.0625 d0.1 d0.19");

  tactus_assert_grades (game, "Good Good Miss Miss");
}

static void
test_big_notes (void)
{
  g_assert_cmpint (finish ("", "3,", "d0").score, ==, 1000);
  g_assert_cmpint (finish ("", "3,", "d0 D0.0333").score, ==, 2000);
  g_assert_cmpint (finish ("", "3,", "d0 D0.0334").score, ==, 1000);
  g_assert_cmpint (finish ("", "3,", "d0 d0.01 K0.01").score, ==, 1000);
  g_assert_cmpint (finish ("", "4,", "K0.05 k0.06").score, ==, 500 + 500);
  g_assert_cmpint (finish ("", "AB,", "d0 D0 k1 K1").score, ==, 4000);
  g_assert_cmpint (finish ("", "G,", "k0.02 D0.04").score, ==, 2000);
  g_assert_cmpuint (finish ("", "G,", "d0 D0").counts[TACTUS_GRADE_FAIL], ==, 1);
}

static void
test_score (void)
{
  const char *script = "d0 d0.2 d0.4 d0.6 d0.8 d1 d1.2 d1.4 d1.6 d1.8 d2.05 D2.05 d3.1 d4";
  const char *measures = "1111111111,\n#GOGOSTART\n31,\n1,";
  TactusGameStatus status = finish ("SCOREMODE:1\nSCOREINIT:400\nSCOREDIFF:110", measures, script);

  /* The big OK is 510 / 2 * 1.2 = 306, cut to 300 and doubled. The Bad starts the combo again. */
  g_assert_cmpint (status.score, ==, 9 * 400 + 510 + 600 + 0 + 480);
  g_assert_cmpuint (status.max_combo, ==, 11);
  g_assert_cmpuint (status.combo, ==, 1);

  g_assert_cmpint (finish ("SCOREMODE:2\nSCOREINIT:400\nSCOREDIFF:95", measures, script).score, ==,
                   9 * 400 + 490 + 2 * 290 + 480);
  g_assert_cmpint (finish ("SCOREMODE:3\nSCOREINIT:1,700", measures, script).score, ==,
                   11 * 700 + 350);
}

static void
test_rolls (void)
{
  g_assert_cmpint (finish ("", "0580,", "d0.499 d0.5 k0.7 d1 d1.001").score, ==, 300 + 300 + 300);
  g_assert_cmpint (finish ("", "#GOGOSTART\n68,", "d0 D0").score, ==, 430 + 430);
  g_assert_cmpint (finish ("", "51,", "d0.95").score, ==, 500);
  g_assert_cmpint (finish ("", "51,", "d0.949 d0.98").score, ==, 300 + 1000);
}

static void
test_balloons (void)
{
  g_assert_cmpint (finish ("BALLOON:3", "78,", "d0 k0.1 d0.2").score, ==, 300 + 300);
  g_assert_cmpint (finish ("BALLOON:3", "78,", "d0 d0.2 d1 d1").score, ==, 2 * 300 + 5000);
  g_assert_cmpint (finish ("BALLOON:2", "9980,", "d0 d0.5").score, ==, 300 + 5000);
  g_assert_cmpint (finish ("BALLOON:2", "9980,", "d0 d0.501").score, ==, 300 + 1000);
  g_assert_cmpint (finish ("BALLOON:2", "98,", "d0 d0.6").score, ==, 300 + 5000);
  g_assert_cmpint (finish ("BALLOON:2", "98,", "d0 d0.601").score, ==, 300 + 1000);
}

static void
test_traps (void)
{
  g_autoptr (TactusGame) game = play ("", "FFCC,", "k0.075 d0.58 d1.075 d1.58");
  g_autoptr (TactusResults) results = tactus_results_new (game);
  TactusGameStatus burnt = finish ("BALLOON:2\nTOTAL:50", "1D80,", "d0 d0.5");

  g_assert_cmpuint (results->n_ad_libs, ==, 1);
  g_assert_cmpuint (results->n_explosions, ==, 1);
  g_assert_cmpuint (results->status.max_combo, ==, 0);

  g_assert_cmpuint (burnt.combo, ==, 0);
  g_assert_cmpfloat (burnt.gauge, ==, 50 - 4);
  g_assert_cmpuint (finish ("BALLOON:2", "1D80,", "d0 d0.5 d0.6").combo, ==, 1);
}

static void
assert_gauge (const char *headers, const char *script, double value, gboolean is_clear)
{
  TactusGameStatus status = finish (headers, "1111,", script);

  g_assert_cmpfloat_with_epsilon (status.gauge, value, 1e-9);
  g_assert_cmpint (status.is_clear, ==, is_clear);
}

static void
test_gauge (void)
{
  /* A Good is 100 / (4 * 0.75) = 33.3333, and a Bad costs two. */
  assert_gauge ("LEVEL:10", "d1 d1.5", 2 * 33.3333, FALSE);
  assert_gauge ("LEVEL:10\nCOURSE:Easy", "d1 d1.5", 2 * 33.3333, TRUE);
  assert_gauge ("LEVEL:9", "d0 d0.5 d1 d1.5", 100, TRUE);
  assert_gauge ("LEVEL:9", "d0 d0.5 d1.05", 2 * 33.3333 + 16.6666 - 66.6666, FALSE);
  assert_gauge ("LEVEL:9\nGAUGEINCR:Ceiling", "d1.5", 33.3334, FALSE);
  assert_gauge ("LEVEL:9\nGAUGEINCR:Round", "d1.55", 16.6667, FALSE);
  assert_gauge ("LEVEL:9\nGAUGEINCR:NotFix", "d1.5", 100 / 3.0, FALSE);

  /* 100 / (4 * 0.7) and 100 / (4 * 0.707), and a Bad costs 0.625 of that. */
  assert_gauge ("LEVEL:8", "d1", 35.7142 - 22.3214, FALSE);
  assert_gauge ("LEVEL:7\nCOURSE:Hard", "d1 d1.5", 2 * 35.3606, TRUE);

  assert_gauge ("TOTAL:80", "d0 d0.5 d1 d1.5", 80, TRUE);
  assert_gauge ("LIFE:3", "d0 d0.5", 100 / 3.0, TRUE);
  assert_gauge ("LIFE:3", "d1.5", 0, FALSE);
}

#define PATHS "\n#N\n0,\n#E\n0,\n#M\n0,\n#BRANCHEND\n"

static void
assert_paths (const char *measures, const char *script, const char *expected)
{
  g_autoptr (TactusGame) game = play ("", measures, script);
  g_autoptr (TactusResults) results = tactus_results_new (game);
  g_autoptr (GString) taken = g_string_new (NULL);

  for (guint i = 0; i < results->paths->len; i++)
    g_string_append_c (taken, "NEM"[g_array_index (results->paths, TactusPath, i)]);

  g_assert_cmpstr (taken->str, ==, expected);
}

static void
test_branch_conditions (void)
{
  /* The note at 3 s is in the last measure, and too late to count. */
  const char *accuracy = "11,\n01,\n#BRANCHSTART p,50,75" PATHS;
  const char *rolls = "5,\n08,\n#BRANCHSTART r,1,2" PATHS;
  const char *score = "31,\n0,\n#BRANCHSTART s,1500,2500" PATHS;

  assert_paths (accuracy, "d0 d1.05", "M");
  assert_paths (accuracy, "d0 d3", "E");
  assert_paths (accuracy, "d0.05 d3", "N");
  assert_paths (rolls, "d1 d1.999", "M");
  assert_paths (rolls, "d1 d2.001", "E");
  assert_paths (rolls, "", "N");
  assert_paths (score, "d0 D0 d1.05", "M");
  assert_paths (score, "d0 d1.05", "E");
  assert_paths (score, "d0", "N");
  assert_paths ("#BRANCHSTART p,-1,0" PATHS, "", "M");
}

static void
test_section (void)
{
  const char *measures = "11,\n#SECTION\n1,\n0,\n#BRANCHSTART p,30,100" PATHS;

  /* The first note of the section is hit before the section starts. */
  assert_paths (measures, "d1.99", "M");
  assert_paths (measures, "d0 d1", "N");
}

static void
test_level_hold (void)
{
  const char *measures = "1,\n0,\n#BRANCHSTART p,50,100\n#N\n0,\n#E\n#LEVELHOLD\n0,\n#M\n0,\n"
                         "#BRANCHSTART p,101,102" PATHS;

  assert_paths (measures, "d0", "MN");
  assert_paths (measures, "d0.05", "EE");
}

#define FORKED "1,\n0,\n#BRANCHSTART p,50,100\n#N\n1,\n#E\n11,\n#M\n22,\n#BRANCHEND\n1,"

static void
test_start (void)
{
  g_autoptr (TactusGame) whole = play ("", FORKED, "d0 k4 k5 d6");
  g_autoptr (TactusGame) part =
      play_from (&(TactusGameSetup){ .start = 5, .path = TACTUS_PATH_EXPERT }, "", FORKED, "d4 d5");

  tactus_assert_grades (whole, "Good Good Good Good");
  tactus_assert_grades (part, "Good Miss");
}

static void
assert_view (TactusGame *game, double time, const char *expected)
{
  g_autoptr (TactusGameScene) scene = tactus_game_scene_new (game);
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (TactusSceneItem));
  g_autoptr (GString) kinds = g_string_new (NULL);

  tactus_game_advance (game, time);
  tactus_game_scene_show (scene, time, items, 100);
  for (guint i = 0; i < items->len; i++)
    if (g_array_index (items, TactusSceneItem, i).kind != TACTUS_SCENE_BAR_LINE)
      g_string_append_c (kinds, (char) g_array_index (items, TactusSceneItem, i).kind);

  g_assert_cmpstr (kinds->str, ==, expected);
}

static void
test_view (void)
{
  g_autoptr (TactusSong) song = read_song ("", FORKED);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (TactusGame) game = tactus_game_new (map, &(TactusGameSetup){ 0 });
  const TactusGameStatus *status = tactus_game_get_status (game);

  assert_view (game, 0.01, "111");
  tactus_game_press (game, TACTUS_DRUM_LEFT_DON, 0.005);
  assert_view (game, 1.99, "11");
  assert_view (game, 2, "221");
  g_assert_cmpint (status->path, ==, TACTUS_PATH_NORMAL);
  g_assert_cmpint (status->next_path, ==, TACTUS_PATH_MASTER);

  assert_view (game, 4.5, "221");
  g_assert_cmpint (status->path, ==, TACTUS_PATH_MASTER);
  g_assert_false (status->is_over);
}

static void
test_results (void)
{
  g_autoptr (TactusGame) game = play ("", "1111,\n01,", "d-0.04 d0.5 d1.02 d1.6");
  g_autoptr (TactusResults) results = tactus_results_new (game);
  const TactusMiss *misses = (TactusMiss *) results->misses->data;
  const guint *no_error = &results->histogram[TACTUS_N_ERROR_BINS / 2];

  g_assert_cmpfloat (results->rate, ==, 100 * 2.5 / 5);
  g_assert_cmpfloat_with_epsilon (results->mean_error, (-0.04 + 0.02 + 0.1) / 4, 1e-9);
  g_assert_cmpfloat_with_epsilon (results->median_error, 0.01, 1e-9);
  g_assert_true (no_error[-4] == 1 && no_error[0] == 1 && no_error[2] == 1 && no_error[10] == 1);
  g_assert_true (results->n_early == 1 && results->n_late == 1);

  g_assert_cmpuint (results->misses->len, ==, 2);
  g_assert_true (misses[0].time == 1.5 && misses[0].grade == TACTUS_DRUM_BAD);
  g_assert_true (misses[1].position.measure == 1 && misses[1].grade == TACTUS_GRADE_FAIL);
}

static void
assert_autoplay_is_perfect (const char *headers, const char *measures, double speed)
{
  g_autoptr (TactusGame) game =
      play_from (&(TactusGameSetup){ -INFINITY, speed, .autoplay = TRUE }, headers, measures, "");
  TactusSummary *summary = tactus_summary_new (tactus_game_get_map (game), TACTUS_PATH_NORMAL, 1);

  g_assert_cmpint (tactus_game_get_status (game)->score, ==,
                   summary->max_scores[summary->score_mode]);
  g_assert_cmpuint (tactus_game_get_status (game)->max_combo, ==, summary->statistics.combo);
  tactus_summary_free (summary);
}

static char *
make_measures (GRand *rand, const char *const *commands)
{
  static const char symbols[] = "000001112234567889ABCDFGHI";
  GString *text = g_string_new (NULL);

  for (int measure = 0; measure < 20; measure++)
    {
      g_string_append_printf (
          text, "%s\n",
          commands[g_rand_int_range (rand, 0, (int) g_strv_length ((GStrv) commands))]);
      for (int n = g_rand_int_range (rand, 0, 33); n > 0; n--)
        g_string_append_c (text, symbols[g_rand_int_range (rand, 0, sizeof symbols - 1)]);
      g_string_append (text, ",\n");
    }

  return g_string_free (text, FALSE);
}

static void
test_autoplay (void)
{
  static const char *const commands[] = { "#GOGOSTART",     "#GOGOEND",
                                          "#BPMCHANGE 400", "#BPMCHANGE 77",
                                          "#MEASURE 1/8",   "#MEASURE 5/4",
                                          "#DELAY 0.3",     NULL };
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int i = 0; i < 200; i++)
    {
      g_autofree char *measures = make_measures (rand, commands);
      g_autofree char *headers =
          g_strdup_printf ("SCOREMODE:%d\nCOURSE:%d\nBALLOON:%d,0,1,999", i % 4, i % 5, i);

      assert_autoplay_is_perfect (headers, measures, 0.5 * (1 + i % 3));
    }
}

static void
test_autoplay_backwards (void)
{
  assert_autoplay_is_perfect ("SCOREMODE:1", "0,\n1111111111,\n#DELAY -4\n3,", 1);
  assert_autoplay_is_perfect ("BALLOON:40", "9,\n08,\n#DELAY -3.5\n6868,", 1);
}

static void
test_gimmicks_end (void)
{
  static const char *const commands[] = { "#BPMCHANGE -120",
                                          "#BPMCHANGE 0",
                                          "#BPMCHANGE 200",
                                          "#MEASURE 0/4",
                                          "#MEASURE -3/4",
                                          "#MEASURE 4/4",
                                          "#DELAY -5",
                                          "#SECTION",
                                          "#LEVELHOLD",
                                          "#BRANCHSTART r,1,x",
                                          "#BRANCHSTART p,0,50\n#E",
                                          "#N",
                                          "#M",
                                          "#BRANCHEND",
                                          NULL };
  const TactusGameSetup autoplay = { -INFINITY, .autoplay = TRUE };
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autofree char *pile = g_strnfill (5000, '3');
  g_autofree char *piled = g_strconcat ("#MEASURE 0/4\n", pile, ",", NULL);

  for (int i = 0; i < 200; i++)
    {
      g_autofree char *measures = make_measures (rand, commands);

      tactus_game_free (play_from (i % 2 ? &autoplay : NULL, "", measures, "d0 k1 D-3 d2"));
    }

  assert_autoplay_is_perfect ("", piled, 1);
  assert_autoplay_is_perfect ("BALLOON:999999999", "78,\n#BPMCHANGE 0.000001\n58,", 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/taiko/windows-include-their-edges", test_windows);
  g_test_add_func ("/game/taiko/a-dropped-note-spoils-no-other", test_stream);
  g_test_add_func ("/game/taiko/big-notes-take-both-hands", test_big_notes);
  g_test_add_func ("/game/taiko/score-follows-mode-and-gogo", test_score);
  g_test_add_func ("/game/taiko/rolls-count-from-head-to-end", test_rolls);
  g_test_add_func ("/game/taiko/balloons-pop", test_balloons);
  g_test_add_func ("/game/taiko/bombs-fuses-and-ad-libs", test_traps);
  g_test_add_func ("/game/taiko/gauge-follows-the-headers", test_gauge);
  g_test_add_func ("/game/taiko/branches-are-chosen-a-measure-ahead", test_branch_conditions);
  g_test_add_func ("/game/taiko/section-starts-the-count-again", test_section);
  g_test_add_func ("/game/taiko/level-hold-keeps-its-path", test_level_hold);
  g_test_add_func ("/game/taiko/notes-before-the-start-do-not-count", test_start);
  g_test_add_func ("/game/taiko/view-follows-hits-and-choices", test_view);
  g_test_add_func ("/game/taiko/results-sum-up-errors-and-misses", test_results);
  g_test_add_func ("/game/taiko/autoplay-reaches-the-maximum", test_autoplay);
  g_test_add_func ("/game/taiko/maximum-follows-time-that-runs-back", test_autoplay_backwards);
  g_test_add_func ("/game/taiko/gimmicks-come-to-an-end", test_gimmicks_end);

  return g_test_run ();
}
