/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "play/tactus-game-scene.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-game.h"

#define TAP "{'x':11,'y':960}"

/* At 120 BPM a second is 480 pulses and 96 ticks. @notes may go on to another channel. */
static TactusSong *
read_song (const char *mode, const char *info, const char *members, const char *notes)
{
  return tactus_test_bmson_read (
      "{'version':'1.0.0','info':{%s'init_bpm':120,'mode_hint':'ez2-%s'},"
      "%s'sound_channels':[{'name':'a','notes':[%s]}]}",
      info, mode, members, notes);
}

static TactusGame *
play (const char *notes, const char *script)
{
  g_autoptr (TactusSong) song = read_song ("5k", "", "", notes);

  return tactus_test_run_game (song, NULL, script);
}

static void
assert_edge (const TactusSong *song, double edge, const char *inside, const char *outside)
{
  const double errors[] = { -edge, edge, -edge - 1e-5, edge + 1e-5 };

  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
      g_autoptr (TactusGame) game = tactus_game_new (map, &(TactusGameSetup){ 0 });

      tactus_game_press (game, 11, 2 + errors[i]);
      tactus_game_advance (game, 9);
      tactus_assert_grades (game, i < 2 ? inside : outside);
    }
}

/* A window is (delta + 3) * 0.3125 / BPM seconds. */
static void
test_windows (void)
{
  g_autoptr (TactusSong) usual = read_song ("5k", "", "", TAP);
  g_autoptr (TactusSong) fast = read_song ("5k", "", "'bpm_events':[{'y':960,'bpm':250}],", TAP);
  g_autoptr (TactusSong) own =
      read_song ("5k", "'judgement_deltas':{'KOOL':6,'COOL':24,'GOOD':36,'MISS':72},", "", TAP);

  assert_edge (usual, 12 * 0.3125 / 120, "KOOL", "COOL");
  assert_edge (usual, 30 * 0.3125 / 120, "COOL", "GOOD");
  assert_edge (usual, 56 * 0.3125 / 120, "GOOD", "MISS");
  assert_edge (usual, 76 * 0.3125 / 120, "MISS", "FAIL");
  assert_edge (fast, 12 * 0.3125 / 250, "KOOL", "COOL");
  assert_edge (own, 39 * 0.3125 / 120, "GOOD", "MISS");
}

#define FIVE_TAPS "{'x':11,'y':0},{'x':11,'y':480}," TAP ",{'x':11,'y':1440},{'x':11,'y':1920}"

/* FAIL, MISS, GOOD, COOL and KOOL. */
static void
assert_gauge (const char *mode, const char *info, double expected)
{
  g_autoptr (TactusSong) song = read_song (mode, info, "", FIVE_TAPS);
  g_autoptr (TactusGame) game = tactus_test_run_game (song, NULL, "11+1.19 11+2.1 11+3.05 11+4");
  g_autoptr (TactusResults) results = tactus_results_new (game);

  g_assert_cmpfloat_with_epsilon (results->status.gauge, expected, 1e-9);
  g_assert_cmpint (results->status.is_clear, ==, expected > 0);
  g_assert_cmpint (results->status.score, ==, 41 + 150 + 300);
  g_assert_cmpuint (results->status.max_combo, ==, 3);
  g_assert_cmpfloat_with_epsilon (results->rate, 100 * 491 / 1500.0, 1e-9);
}

static void
test_gauge (void)
{
  assert_gauge ("5k", "", 100 - 4.8 - 1.8 + 0.1 + 0.2 + 0.2);
  assert_gauge ("14k", "", 100 - 4.8 - 1.8 + 0.12 + 0.25 + 0.25);
  assert_gauge ("catch", "", 100 - 4.8 - 1.8 + 0 + 0.2 + 0.2);
  assert_gauge ("5k", "'life_deltas':{'COOL':9,'GOOD':9,'MISS':-40,'FAIL':-60},", 0);
}

/* One beat: 48 ticks, and 54 to the game. A quarter beat is 0.125 s. */
static TactusGame *
play_hold (int kind, const char *script)
{
  g_autofree char *note = g_strdup_printf ("{'x':11,'y':0,'l':240,'x_kind':%d}", kind);

  return play (note, script);
}

static void
assert_hold (int kind, const char *script, const char *expected)
{
  g_autoptr (TactusGame) game = play_hold (kind, script);

  tactus_assert_grades (game, expected);
}

static void
test_hold_kinds (void)
{
  static const guint combos[] = { 4, 2, 9, 18, 2, 2, 2, 1, 1, 1, 1, 1, 1, 4 };

  for (int kind = 0; kind < (int) G_N_ELEMENTS (combos); kind++)
    {
      g_autoptr (TactusGame) game = play_hold (kind, "11+0 11-0.6");

      g_assert_cmpuint (tactus_game_get_status (game)->combo, ==, combos[kind]);
    }
}

static void
test_rate_within_a_hold (void)
{
  g_autoptr (TactusSong) song = read_song ("5k", "", "", "{'x':11,'y':0,'l':960}");
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (TactusGame) game = tactus_game_new (map, &(TactusGameSetup){ 0 });
  g_autoptr (TactusResults) results = NULL;

  tactus_game_press (game, 11, 0);
  tactus_game_advance (game, 0.3);
  results = tactus_results_new (game);

  g_assert_cmpfloat (results->rate, ==, 100);
}

static void
test_hold_grades (void)
{
  assert_hold (0, "11+0.05 11-0.376", "COOL KOOL KOOL KOOL");
  assert_hold (0, "11+0 11-0.374", "KOOL KOOL KOOL MISS");
  assert_hold (0, "11+0.1", "GOOD GOOD GOOD GOOD");
  assert_hold (0, "11+0 11-0.2 11+0.3", "KOOL KOOL MISS GOOD");
  assert_hold (0, "", "FAIL");
  assert_hold (4, "11+0 11-0.56", "KOOL MISS");
  assert_hold (6, "11+0.1", "GOOD");
  assert_hold (7, "11+0 11-0.1", "KOOL");
}

static TactusGameEvent
press (TactusGame *game, int x, double time)
{
  TactusGameEvent event = { 0 };

  tactus_game_press (game, x, time);
  while (tactus_game_next_event (game, &event))
    ;

  g_assert_cmpint (event.kind, ==, TACTUS_GAME_PRESS);
  return event;
}

static void
test_keysounds (void)
{
  g_autoptr (TactusSong) song =
      read_song ("5k", "", "",
                 "{'x':11,'y':0},{'x':11,'y':960,'c':true},{'x':0,'y':1200,'c':true}]},"
                 "{'name':'b','notes':[{'x':11,'y':0},{'x':31,'y':480}");
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (TactusGame) game = tactus_game_new (map, &(TactusGameSetup){ 0 });
  TactusGameEvent event;

  g_assert_cmpuint (press (game, 11, 0).n_cues, ==, 2);
  g_assert_cmpuint (press (game, 11, 0.9).n_cues, ==, 2);
  g_assert_cmpuint (press (game, 12, 1).n_cues, ==, 0);
  g_assert_cmpuint (press (game, 31, 1).n_cues, ==, 0);

  event = press (game, 11, 1.1);
  g_assert_cmpuint (event.n_cues, ==, 1);
  g_assert_true (event.cues->time - event.cues->origin == 2 && event.cues->end == 2.5);
  g_assert_cmpuint (tactus_game_get_status (game)->combo, ==, 1);
}

static void
test_view (void)
{
  g_autoptr (TactusSong) song = read_song ("5k", "", "", "{'x':11,'y':0,'l':480},{'x':12,'y':0}");
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (TactusGame) game = tactus_game_new (map, &(TactusGameSetup){ 0 });
  g_autoptr (TactusGameScene) scene = tactus_game_scene_new (game);
  TactusKeysMoment moment = tactus_game_scene_get_moment (scene, 0.25, 1);
  TactusKeysNote note;

  tactus_game_press (game, 11, 0);
  tactus_game_advance (game, 0.25);
  g_assert_cmpuint (tactus_game_get_hold (game, 11)->hits, ==, 2);
  g_assert_cmpuint (tactus_game_scene_list_notes (scene, &moment, 11, 300, &note, 1), ==, 1);
  g_assert_cmpfloat (note.head, ==, 0);
  g_assert_cmpfloat_with_epsilon (note.tail, 72 * 1.6, 1e-6);
  g_assert_cmpuint (tactus_game_scene_list_notes (scene, &moment, 12, 300, &note, 1), ==, 1);
  g_assert_cmpfloat_with_epsilon (note.head, -24 * 1.6, 1e-6);

  tactus_game_advance (game, 1);
  g_assert_null (tactus_game_get_hold (game, 11));
}

static void
test_autoplay (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int i = 0; i < 50; i++)
    {
      g_autoptr (TactusSong) song = tactus_test_random_song (rand, TACTUS_FAMILY_KEYS, NULL);
      g_autoptr (TactusGame) game =
          tactus_test_run_game (song, &(TactusGameSetup){ .autoplay = TRUE }, "");
      g_autoptr (TactusKeysScene) preview = tactus_keys_scene_new (tactus_game_get_map (game));
      g_autoptr (TactusResults) results = tactus_results_new (game);

      g_assert_cmpfloat (results->rate, ==, 100);
      g_assert_cmpuint (results->status.combo, ==,
                        tactus_keys_scene_get_moment (preview, 1e6, 1).combo);
    }
}

static void
test_gimmicks_end (void)
{
  g_autoptr (TactusSong) song = read_song (
      "5k", "", "'bpm_events':[{'y':240,'bpm':-90},{'y':700,'bpm':0},{'y':900,'bpm':1e-8}],",
      "{'x':12,'y':0,'l':2000}," FIVE_TAPS);

  tactus_game_free (tactus_test_run_game (song, NULL, "12+0 11+0.2"));
  tactus_game_free (tactus_test_run_game (song, &(TactusGameSetup){ .autoplay = TRUE }, ""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/keys/windows-follow-deltas-and-tempo", test_windows);
  g_test_add_func ("/game/keys/gauge-score-and-rate", test_gauge);
  g_test_add_func ("/game/keys/holds-pay-by-kind", test_hold_kinds);
  g_test_add_func ("/game/keys/the-rate-waits-for-a-hold", test_rate_within_a_hold);
  g_test_add_func ("/game/keys/holds-pay-while-held", test_hold_grades);
  g_test_add_func ("/game/keys/a-press-plays-the-nearest-note", test_keysounds);
  g_test_add_func ("/game/keys/view-keeps-holds-at-the-line", test_view);
  g_test_add_func ("/game/keys/autoplay-is-perfect", test_autoplay);
  g_test_add_func ("/game/keys/gimmicks-come-to-an-end", test_gimmicks_end);

  return g_test_run ();
}
