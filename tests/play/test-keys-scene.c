/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "play/tactus-keys-scene.h"
#include "support/tactus-test-bmson.h"

/* At 120 BPM a second is 480 pulses and 96 ticks, which are 153.6 pixels at speed 1. */
static TactusKeysScene *
new_scene (const char *members, const char *notes)
{
  g_autoptr (TactusSong) song =
      tactus_test_bmson_read ("{'version':'1.0.0','info':{'init_bpm':120,'mode_hint':'ez2-5k'},%s"
                              "'sound_channels':[{'name':'a','notes':[%s]}]}",
                              members, notes);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);

  return tactus_keys_scene_new (map);
}

/* Of lane 11. */
static void
assert_notes (const TactusKeysScene *scene, double time, double speed, const char *expected)
{
  TactusKeysMoment moment = tactus_keys_scene_get_moment (scene, time, speed);
  g_autoptr (GString) text = g_string_new (NULL);
  TactusKeysNote notes[3];
  guint n_notes = tactus_keys_scene_list_notes (scene, &moment, 11, 360, notes, 3);

  for (guint i = 0; i < n_notes; i++)
    {
      g_string_append_printf (text, "%s%.1f", i > 0 ? " " : "", notes[i].head);
      if (notes[i].tail != notes[i].head)
        g_string_append_printf (text, "-%.1f", notes[i].tail);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_spacing (void)
{
  g_autoptr (TactusKeysScene) scene =
      new_scene ("'bpm_events':[{'y':240,'bpm':240}],",
                 "{'x':11,'y':0},{'x':11,'y':240},{'x':11,'y':480},{'x':11,'y':720}");

  assert_notes (scene, 0, 1, "0.0 76.8 153.6");
  assert_notes (scene, 0, 2.5, "0.0 192.0");
  assert_notes (scene, 0.25, 1, "38.4 115.2 192.0");
  assert_notes (scene, 0.625, 1, "38.4 115.2");
  assert_notes (scene, -0.5, 1, "76.8 153.6 230.4");
}

static void
test_stops (void)
{
  g_autoptr (TactusKeysScene) scene =
      new_scene ("'stop_events':[{'y':240,'duration':480}],'bpm_events':[{'y':240,'bpm':60}],",
                 "{'x':11,'y':240},{'x':11,'y':480}");

  assert_notes (scene, 0, 1, "76.8 307.2");
  assert_notes (scene, 1.5, 1, "153.6");
}

static void
test_measure_lines (void)
{
  g_autoptr (TactusKeysScene) scene =
      new_scene ("'lines':[{'y':100}],'stop_events':[{'y':0,'duration':240}],", "");

  g_assert_cmpfloat (tactus_keys_scene_get_moment (scene, 2, 1).first_line, ==, 0);
  g_assert_cmpfloat_with_epsilon (tactus_keys_scene_get_moment (scene, 1, 1).first_line, 153.6,
                                  1e-6);
  g_assert_cmpfloat_with_epsilon (tactus_keys_scene_get_moment (scene, 1, 2).line_spacing, 614.4,
                                  1e-6);
}

/* Against the game's own way, a frame at a time. */
static void
test_rate (gconstpointer members)
{
  g_autoptr (TactusKeysScene) scene = new_scene (members, "");
  double rate = 1;

  for (int frame = 0; frame < 200; frame++)
    {
      g_assert_cmpfloat_with_epsilon (
          tactus_keys_scene_get_moment (scene, frame / 60.0, 2).pixels_per_tick, 3.2 * rate, 1e-9);
      rate += ((frame < 60 ? 1 : frame < 66 ? 3 : 0.5) - rate) / 10;
    }
}

static double
get_rest (const TactusKeysScene *scene, double time)
{
  TactusKeysMoment moment = tactus_keys_scene_get_moment (scene, time, 1);

  return tactus_keys_scene_get_rest (scene, &moment, 11);
}

static void
test_holds (void)
{
  g_autoptr (TactusKeysScene) scene = new_scene ("", "{'x':11,'y':480,'l':480}");

  assert_notes (scene, 0, 1, "153.6-307.2");
  assert_notes (scene, 1.5, 1, "0.0-76.8");
  assert_notes (scene, 2.25, 1, "");
  g_assert_cmpfloat (get_rest (scene, 1), ==, INFINITY);
  g_assert_cmpfloat (get_rest (scene, 1.5), ==, 0);
  g_assert_cmpfloat (get_rest (scene, 2.25), ==, 0.25);
}

static void
test_overlaps (void)
{
  g_autoptr (TactusKeysScene) scene =
      new_scene ("", "{'x':11,'y':0},{'x':11,'y':0,'l':960},{'x':11,'y':240}");

  assert_notes (scene, 0, 1, "0.0-76.8 76.8");
}

static guint
get_combo (const char *notes, double time)
{
  g_autoptr (TactusKeysScene) scene = new_scene ("", notes);

  return tactus_keys_scene_get_moment (scene, time, 1).combo;
}

static void
test_combo (void)
{
  const char *notes =
      "{'x':11,'y':0},{'x':11,'y':0},{'x':1,'y':0},{'x':0,'y':9},{'x':25,'y':9},{'x':11,'y':480}";

  g_assert_cmpuint (get_combo (notes, 0), ==, 0);
  g_assert_cmpuint (get_combo (notes, 1), ==, 2);
  g_assert_cmpuint (get_combo (notes, 1.01), ==, 3);
}

static void
test_instalments (void)
{
  /* By kind, for a hold of one beat: a little past its middle, and afterwards. */
  static const guint combos[][2] = { { 3, 4 }, { 2, 2 }, { 5, 9 }, { 9, 18 }, { 1, 2 },
                                     { 1, 2 }, { 1, 2 }, { 1, 1 }, { 1, 1 },  { 1, 1 },
                                     { 1, 1 }, { 1, 1 }, { 1, 1 }, { 3, 4 } };

  for (guint kind = 0; kind < G_N_ELEMENTS (combos); kind++)
    {
      g_autofree char *notes =
          g_strdup_printf ("{'x':11,'y':0,'l':240,'x_kind':%u},{'x':11,'y':960}", kind);

      g_assert_cmpuint (get_combo (notes, 0.26), ==, combos[kind][0]);
      g_assert_cmpuint (get_combo (notes, 1), ==, combos[kind][1]);
      g_assert_cmpuint (get_combo (notes, 9), ==, combos[kind][1] + 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys-scene/spacing-follows-ticks-not-time", test_spacing);
  g_test_add_func ("/keys-scene/a-stop-is-a-gap", test_stops);
  g_test_add_func ("/keys-scene/a-line-every-four-beats", test_measure_lines);
  g_test_add_data_func (
      "/keys-scene/the-rate-closes-a-tenth-each-frame",
      "'x_scroll_events':[{'y':480,'rate':3},{'y':528,'rate':0.5},{'y':960,'rate':0}],", test_rate);
  g_test_add_data_func ("/keys-scene/old-scroll-records-count",
                        "'x_scroll_events':[{'y':480,'rate':3}],'x_ez_records':[7,{'type':2,'y':0,'"
                        "scroll':9},{'type':6,'y':528,'scroll':0.5}],",
                        test_rate);
  g_test_add_func ("/keys-scene/a-hold-shrinks-into-the-line", test_holds);
  g_test_add_func ("/keys-scene/layers-are-one-note-and-a-note-ends-a-hold", test_overlaps);
  g_test_add_func ("/keys-scene/combo-counts-only-the-modes-lanes", test_combo);
  g_test_add_func ("/keys-scene/holds-add-to-the-combo-by-kind", test_instalments);

  return g_test_run ();
}
