/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "support/tactus-test-schedule.h"

/* Files as "name time-end@offset", and hit sounds as a letter and a time. Takes @schedule. */
static void
assert_cues (TactusSchedule *schedule, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const TactusCue *cue = schedule->cues; cue < schedule->cues + schedule->n_cues; cue++)
    {
      g_string_append (text, text->len > 0 ? ", " : "");
      if (cue->kind == TACTUS_CUE_HIT)
        g_string_append_printf (text, "%c%.3g", "dkDKp"[cue->sound], cue -> time);
      else
        g_string_append_printf (text, "%s %g-%g@%g", schedule->names[cue->sound], cue->time,
                                cue->end, cue->time - cue->origin);
    }

  g_assert_cmpstr (text->str, ==, expected);
  tactus_schedule_unref (schedule);
}

static void
assert_taiko (const char *text, const char *expected)
{
  assert_cues (tactus_test_schedule_tja (text, TACTUS_PATH_MASTER), expected);
}

static void
test_taiko (void)
{
  assert_taiko ("BPM:60\nWAVE:a.ogg\nOFFSET:1\n#START\n1234,\nCFG0,\n#END\n",
                "d-1, a.ogg 0-inf@0, k0, D1, K2, D5, k5");
  assert_taiko ("BPM:60\n#START\n#BRANCHSTART p,1,2\n#N\n1,\n#E\n1,\n#M\n2,\n#END\n", "k0");
  assert_taiko ("BPM:60\n#START\n1\n#DELAY -3\n2,\n#END\n", "k-1, d0");
}

static void
test_rolls (void)
{
  assert_taiko ("BPM:300\n#START\n5800,\n#END\n", "d0, d0.0667, d0.133");
  assert_taiko ("BPM:300\nBALLOON:2\n#START\n7008,\n#END\n", "d0, p0.0667");
  assert_taiko ("BPM:300\nBALLOON:4\n#START\n7800,\n#END\n", "d0, d0.05, d0.1, p0.15");
  assert_taiko ("BPM:1200\nBALLOON:999\n#START\n7800,\n#END\n", "d0, d0.0167, d0.0333");
}

static void
test_endless_roll (void)
{
  g_autoptr (TactusSchedule) schedule =
      tactus_test_schedule_tja ("BPM:0.00001\n#START\n5008,\n#END\n", TACTUS_PATH_NORMAL);

  g_assert_cmpuint (schedule->n_cues, <=, 10000);
}

static void
test_dan (void)
{
  assert_taiko (
      "BPM:60\nCOURSE:Dan\nWAVE:menu.ogg\n#START\n"
      "#NEXTSONG One\\, two,,,a\\,b.ogg,0,0\n1,\n#NEXTSONG Three,,, c.ogg ,0,0\n2,\n#END\n",
      "a,b.ogg 6.2-16.4@0, d6.2, c.ogg 16.4-inf@0, k16.4");
}

static void
test_volumes (void)
{
  g_autoptr (TactusSchedule) schedule = tactus_test_schedule_tja (
      "WAVE:a.ogg\nSONGVOL:50\nSEVOL:25\n#START\n01,\n#END\n", TACTUS_PATH_NORMAL);

  g_assert_cmpfloat (schedule->cues[0].gain, ==, 0.5);
  g_assert_cmpfloat (schedule->cues[1].gain, ==, 0.25);
}

static void
test_slices (void)
{
  assert_cues (tactus_test_schedule_bmson (
                   "ez2-5k", "'sound_channels':[{'name':'a','notes':[{'x':11,'y':0,'c':true},"
                             "{'x':0,'y':240,'c':true},{'x':12,'y':720,'l':960,'c':true},{'x':11,'"
                             "y':960,'c':false}]}]"),
               "a 0-0.5@0, a 0.5-1.5@0.5, a 1.5-2@1.5, a 2-inf@0");
}

static void
test_shared_slice (void)
{
  TactusSchedule *schedule = tactus_test_schedule_bmson (
      "ez2-5k", "'sound_channels':[{'name':'a','notes':[{'x':0,'y':0},{'x':0,'y':480,'c':false},"
                "{'x':12,'y':480,'c':true,'x_vel':0,'x_pan':127},{'x':0,'y':960,'c':true}]}]");
  const TactusCue *slice = tactus_schedule_find_slice (schedule, 0, 1);

  g_assert_cmpint (slice->lane, ==, 12);
  g_assert_cmpfloat (slice->gain, <, 0.01);
  g_assert_cmpfloat (slice->pan, ==, 1);
  g_assert_null (tactus_schedule_find_slice (schedule, 0, 1.5));
  assert_cues (schedule, "a 0-1@0, a 1-2@0, a 2-inf@1");
}

static void
test_voices (void)
{
  const char *channels = "'sound_channels':[{'name':'a','notes':[{'x':0,'y':0}]},{'name':'b','"
                         "notes':[{'x':0,'y':240}]},"
                         "{'name':'a','notes':[{'x':0,'y':480}]}]";

  assert_cues (tactus_test_schedule_bmson ("ez2-5k", channels), "a 0-1@0, b 0.5-inf@0, a 1-inf@0");
  assert_cues (tactus_test_schedule_bmson ("popn-9k", channels),
               "a 0-inf@0, b 0.5-inf@0, a 1-inf@0");
}

static void
test_spellings_share_a_voice (void)
{
  assert_cues (tactus_test_schedule_bmson (
                   "ez2-5k", "'sound_channels':[{'name':'\u00e9.wav','notes':[{'x':0,'y':0}]},"
                             "{'name':'E\u0301.ogg','notes':[{'x':0,'y':480}]}]"),
               "\u00e9.wav 0-1@0, E\u0301.ogg 1-inf@0");
}

static void
assert_range (const TactusSchedule *schedule, double from, double to)
{
  const TactusCue *found = NULL;

  for (guint i = 0; i < schedule->n_cues; i++)
    if (schedule->cues[i].time < to && schedule->cues[i].end > from)
      {
        found = tactus_schedule_next (schedule, found, from, to);
        g_assert_true (found == &schedule->cues[i]);
      }

  g_assert_null (tactus_schedule_next (schedule, found, from, to));
}

static void
test_ranges (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new ("BPM:240\nOFFSET:3\n#START\n");

  for (int n_notes = 0; n_notes < 70; n_notes++)
    {
      g_autofree char *tja =
          g_strconcat (n_notes % 3 == 1 ? "WAVE:a.ogg\n" : "", text->str, "#END\n", NULL);
      g_autoptr (TactusSchedule) schedule = tactus_test_schedule_tja (tja, TACTUS_PATH_NORMAL);

      assert_range (schedule, -INFINITY, INFINITY);
      for (int round = 0; round < 50; round++)
        {
          double from = g_rand_double_range (random, -4, n_notes / 4.0);

          assert_range (schedule, from, from + g_rand_double (random));
        }

      g_string_append_printf (text, "%d%s", g_rand_int_range (random, 1, 5),
                              n_notes % 4 == 3 ? ",\n" : "\n");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schedule/taiko/sounds-the-notes-of-one-path", test_taiko);
  g_test_add_func ("/schedule/taiko/drums-rolls-and-pops-balloons", test_rolls);
  g_test_add_func ("/schedule/taiko/an-endless-roll-is-bounded", test_endless_roll);
  g_test_add_func ("/schedule/taiko/each-dan-song-has-its-audio", test_dan);
  g_test_add_func ("/schedule/taiko/follows-songvol-and-sevol", test_volumes);
  g_test_add_func ("/schedule/keys/slices-run-to-the-next-note", test_slices);
  g_test_add_func ("/schedule/keys/notes-at-one-pulse-share-a-slice", test_shared_slice);
  g_test_add_func ("/schedule/keys/ez2-has-one-voice-for-each-sound", test_voices);
  g_test_add_func ("/schedule/keys/spellings-of-one-file-share-a-voice",
                   test_spellings_share_a_voice);
  g_test_add_func ("/schedule/finds-the-cues-in-a-range", test_ranges);

  return g_test_run ();
}
