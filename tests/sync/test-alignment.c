/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "lint/tactus-fix.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-music.h"
#include "support/tactus-test-tja.h"
#include "sync/tactus-analyses.h"

#define N_MEASURES 32
#define CELLS 16
#define FIRST_BEAT 1.0
#define BPM 150

/* The music has a hi-hat on every sixteenth, so that each is a place to lock on by mistake. */
static gboolean
has_note (guint cell)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (cell);

  return g_rand_int_range (rand, 0, 3) == 0;
}

/* The second half is at @later_bpm. */
static TactusAnalysis *
analyse_music (double later_bpm)
{
  g_autoptr (TactusSample) sample = tactus_test_sample_new (22050, 56);
  double time = FIRST_BEAT;

  for (guint cell = 0; cell < N_MEASURES * CELLS; cell++)
    {
      tactus_test_sample_add_hit (sample, time, has_note (cell) ? 0.4 : 0.1, 0.01);
      time += 15 / (cell < N_MEASURES * CELLS / 2 ? BPM : later_bpm);
    }

  tactus_test_sample_publish (sample);

  return tactus_analysis_new (sample, NULL);
}

static void
add_course (GString *text, const char *middle)
{
  g_string_append (text, "#START\n");

  for (guint cell = 0; cell < N_MEASURES * CELLS; cell++)
    g_string_append_printf (text, "%s%d%s", cell == N_MEASURES * CELLS / 2 ? middle : "",
                            has_note (cell), cell % CELLS == CELLS - 1 ? ",\n" : "");

  g_string_append (text, "#END\n");
}

/* Two courses, each with the commands @middle before measure 17. */
static TactusSong *
make_song (double bpm, double lateness, const char *middle)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "BPM:%g\nWAVE:a.ogg\nOFFSET:%g\n", bpm, -FIRST_BEAT - lateness);
  add_course (text, middle);
  g_string_append (text, "COURSE:Edit\n");
  add_course (text, middle);

  return tactus_test_tja_read (text->str, -1);
}

static TactusAlignment
check (const TactusSong *song, guint chart, const TactusAnalysis *analysis)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);

  return tactus_alignment_check (map, analysis);
}

static TactusReport *
lint (const TactusSong *song, const TactusAnalysis *analysis)
{
  g_autoptr (GHashTable) analyses = tactus_analyses_new ();

  g_hash_table_insert (analyses, g_strdup ("a.ogg"), tactus_analysis_ref (analysis));

  return tactus_report_new (song, &(TactusLintOptions){ .analyses = analyses }, NULL);
}

/* The report's only finding about sync, or NULL. */
static const TactusFinding *
find_sync (const TactusReport *report)
{
  const TactusFinding *found = NULL;

  for (guint i = 0; i < report->findings->len; i++)
    if (strstr (tactus_report_get_finding (report, i)->rule->name, "sync") != NULL)
      {
        g_assert_null (found);
        found = tactus_report_get_finding (report, i);
      }

  return found;
}

/* Asserts that there is one finding about sync, and none after its fix. */
static TactusSong *
fix (const TactusSong *song, const TactusAnalysis *analysis, const char *rule, const char *message)
{
  g_autoptr (TactusReport) report = lint (song, analysis);
  g_autoptr (TactusReport) after = NULL;
  const TactusFinding *finding = find_sync (report);
  TactusSong *fixed;

  g_assert_nonnull (finding);
  g_assert_null (tactus_finding_get_safe_fix (finding));
  g_assert_cmpstr (finding->rule->name, ==, rule);
  g_assert_nonnull (strstr (finding->message, message));
  g_assert_cmpuint (finding->n_fixes, ==, 1);

  fixed = tactus_fix_apply (finding->fixes, song, NULL);
  after = lint (fixed, analysis);
  g_assert_null (find_sync (after));
  g_assert_cmpint (check (fixed, 0, analysis).verdict, ==, TACTUS_ALIGNMENT_IN_SYNC);

  return fixed;
}

static void
test_in_sync (gconstpointer analysis)
{
  g_autoptr (TactusSong) song = make_song (BPM, 0.002, "");
  g_autoptr (TactusReport) report = lint (song, analysis);

  g_assert_cmpint (check (song, 0, analysis).verdict, ==, TACTUS_ALIGNMENT_IN_SYNC);
  g_assert_null (find_sync (report));
}

static void
test_shifts (gconstpointer analysis)
{
  static const double shifts[] = { 0.008, -0.008, 0.05, -0.07, 0.1, -0.1, 0.2, -0.2 };

  for (guint i = 0; i < G_N_ELEMENTS (shifts); i++)
    {
      g_autoptr (TactusSong) song = make_song (BPM, shifts[i], "");
      g_autoptr (TactusSong) fixed =
          fix (song, analysis, "off-sync", shifts[i] > 0 ? "ms late" : "ms early");

      g_assert_cmpfloat_with_epsilon (tactus_song_get_offset (fixed, 1), -FIRST_BEAT, 0.0015);
    }
}

static void
test_steady_drift (gconstpointer analysis)
{
  static const double tempos[] = { 149.7, 150.25, 150.5 };

  for (guint i = 0; i < G_N_ELEMENTS (tempos); i++)
    {
      g_autoptr (TactusSong) song = make_song (tempos[i], 0.02, "");
      g_autoptr (TactusSong) fixed = fix (song, analysis, "sync-drift", "150 BPM");

      g_assert_cmpfloat (tactus_song_get_bpm (fixed, 1), ==, BPM);
      g_assert_cmpfloat_with_epsilon (tactus_song_get_offset (fixed, 1), -FIRST_BEAT, 0.0015);
    }
}

static void
test_late_drift (void)
{
  g_autoptr (TactusAnalysis) analysis = analyse_music (150.6);
  g_autoptr (TactusSong) song = make_song (BPM, 0, "");
  TactusAlignment alignment = check (song, 0, analysis);

  g_assert_cmpint (alignment.verdict, ==, TACTUS_ALIGNMENT_DRIFTS);
  g_assert_cmpfloat_with_epsilon (alignment.drift_measure, 17, 2.5);
  g_assert_cmpfloat (alignment.end_lateness, >, 0.08);
  g_assert_false (tactus_alignment_can_correct (&alignment));
}

static void
test_tempo_change (void)
{
  g_autoptr (TactusAnalysis) analysis = analyse_music (183);
  g_autoptr (TactusSong) song = make_song (BPM, 0.04, "#BPMCHANGE 183\n");
  g_autoptr (TactusSong) fixed = fix (song, analysis, "off-sync", "40 ms late");

  g_assert_cmpfloat (tactus_song_get_offset (fixed, 0), ==, -FIRST_BEAT);
}

static void
test_lone_course (gconstpointer analysis)
{
  g_autoptr (GString) text = g_string_new ("BPM:150\nWAVE:a.ogg\nOFFSET:-1\n");
  g_autoptr (TactusSong) song = NULL;
  TactusAlignment alignment;

  for (guint i = 0; i < 3; i++)
    add_course (text, "");

  g_string_replace (text, "#START\n", "#START\n#DELAY 0.04\n", 1);
  song = tactus_test_tja_read (text->str, -1);
  alignment = check (song, 0, analysis);

  g_assert_cmpint (alignment.verdict, ==, TACTUS_ALIGNMENT_OFF);
  g_assert_false (tactus_alignment_can_correct (&alignment));
  g_assert_cmpint (check (song, 1, analysis).verdict, ==, TACTUS_ALIGNMENT_IN_SYNC);
}

/* The backing track starts a measure in, and its first beat is 600 pulses later. */
static void
test_backing_track (gconstpointer analysis)
{
  static const char *const tempos[] = { "150", "150.3" };
  g_autoptr (TactusSong) sliced = NULL;
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint cell = 0; cell < N_MEASURES * CELLS; cell++)
    if (has_note (cell))
      g_string_append_printf (notes, "%s{'x':11,'y':%u}", notes->len > 0 ? "," : "",
                              960 + 600 + 18 + cell * 60);

  for (guint i = 0; i < G_N_ELEMENTS (tempos); i++)
    {
      g_autoptr (TactusSong) song = tactus_test_bmson_read (
          "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':%s,'resolution':240},"
          "'sound_channels':[{'name':'a.ogg','notes':[{'x':0,'y':960}]},"
          "{'name':'b.ogg','notes':[%s]}]}",
          tempos[i], notes->str);
      g_autoptr (TactusSong) fixed = i == 0 ? fix (song, analysis, "off-sync", "30 ms late")
                                            : fix (song, analysis, "sync-drift", "150 BPM");

      g_assert_cmpfloat_with_epsilon (check (fixed, 0, analysis).lateness, 0, 0.002);
    }

  /* The same late notes, as slices of a stem. */
  g_string_replace (notes, "'x':11", "'c':true,'x':11", 0);
  sliced =
      tactus_test_bmson_read ("{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':150},"
                              "'sound_channels':[{'name':'a.ogg','notes':[{'x':0,'y':960}]},"
                              "{'name':'b.ogg','notes':[%s]}]}",
                              notes->str);
  g_assert_cmpint (check (sliced, 0, analysis).verdict, ==, TACTUS_ALIGNMENT_UNKNOWN);
  g_assert_cmpint (check (sliced, 0, analysis).doubt, ==, TACTUS_DOUBT_SLICES);
}

static TactusAlignment
check_keys (const TactusAnalysis *analysis, const char *keysound, int pulses_late)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (TactusSong) song = NULL;

  for (int cell = 0; cell < N_MEASURES * CELLS; cell++)
    if (has_note (cell))
      g_string_append_printf (notes, "%s{'x':11,'y':%d}", notes->len > 0 ? "," : "",
                              600 + pulses_late + cell * 60);

  song = tactus_test_bmson_read ("{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':150},"
                                 "'sound_channels':[{'name':'a.ogg','notes':[{'x':0,'y':0}]},"
                                 "{'name':'%s','notes':[%s]}]}",
                                 keysound, notes->str);

  return check (song, 0, analysis);
}

static void
test_keysounds (gconstpointer analysis)
{
  static const int excused[] = { -120, -12, 60 };

  g_assert_cmpint (check_keys (analysis, "kick.ogg", 0).verdict, ==, TACTUS_ALIGNMENT_IN_SYNC);

  for (guint i = 0; i < G_N_ELEMENTS (excused); i++)
    {
      TactusAlignment sounding = check_keys (analysis, "kick.ogg", excused[i]);

      g_assert_cmpint (sounding.verdict, ==, TACTUS_ALIGNMENT_UNKNOWN);
      g_assert_cmpint (sounding.doubt, ==, TACTUS_DOUBT_KEYSOUNDS);
      g_assert_cmpint (check_keys (analysis, "", excused[i]).verdict, ==, TACTUS_ALIGNMENT_OFF);
    }
}

static void
test_cannot_tell (gconstpointer music)
{
  g_autoptr (TactusSample) sample = tactus_test_sample_new (22050, 56);
  g_autoptr (TactusAnalysis) silence = NULL;
  g_autoptr (TactusSong) song = make_song (BPM, 0, "");
  g_autoptr (TactusSong) other = make_song (127, 0, "");
  g_autoptr (TactusSong) sparse = tactus_test_tja_read ("WAVE:a.ogg\n#START\n1,1,\n#END\n", -1);
  g_autoptr (TactusSong) empty = tactus_test_tja_read ("WAVE:a.ogg\n#START\n#END\n", -1);

  tactus_test_sample_publish (sample);
  silence = tactus_analysis_new (sample, NULL);

  g_assert_cmpint (check (song, 0, silence).verdict, ==, TACTUS_ALIGNMENT_UNKNOWN);
  g_assert_cmpint (check (other, 0, music).verdict, ==, TACTUS_ALIGNMENT_UNKNOWN);
  g_assert_cmpint (check (sparse, 0, music).verdict, ==, TACTUS_ALIGNMENT_UNKNOWN);
  g_assert_cmpint (check (empty, 0, music).verdict, ==, TACTUS_ALIGNMENT_UNKNOWN);

  g_assert_cmpint (check (other, 0, music).doubt, ==, TACTUS_DOUBT_NO_MATCH);
  g_assert_cmpint (check (sparse, 0, music).doubt, ==, TACTUS_DOUBT_FEW_NOTES);
  g_assert_cmpint (check (empty, 0, music).doubt, ==, TACTUS_DOUBT_FEW_NOTES);
}

int
main (int argc, char **argv)
{
  g_autoptr (TactusAnalysis) music = NULL;

  g_test_init (&argc, &argv, NULL);
  music = analyse_music (BPM);

  g_test_add_data_func ("/alignment/a-synced-chart-raises-nothing", music, test_in_sync);
  g_test_add_data_func ("/alignment/shifts-are-undone-past-sixteenths", music, test_shifts);
  g_test_add_data_func ("/alignment/a-steady-drift-gets-its-tempo", music, test_steady_drift);
  g_test_add_func ("/alignment/a-late-drift-names-its-measure", test_late_drift);
  g_test_add_func ("/alignment/follows-tempo-changes", test_tempo_change);
  g_test_add_data_func ("/alignment/one-course-does-not-move-the-others", music, test_lone_course);
  g_test_add_data_func ("/alignment/moves-a-backing-track", music, test_backing_track);
  g_test_add_data_func ("/alignment/keysounds-may-fill-the-gaps", music, test_keysounds);
  g_test_add_data_func ("/alignment/does-not-guess", music, test_cannot_tell);

  return g_test_run ();
}
