/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-timing.h"
#include "formats/tactus-format.h"
#include "formats/techmania/tactus-tech-report.h"
#include "model/tactus-sound-names.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-export.h"

/* In the texts here, ' stands for ". */

#define NO_LONG_NOTES "'packedHoldNotes':[],'packedDragNotes':[]"

static char *
write_json (const char *folder, const char *name, const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  return tactus_test_write (folder, name, json, -1);
}

static char *
write_track (const char *folder, const char *name, int version, const char *about, const char *body)
{
  g_autofree char *text =
      g_strdup_printf ("{'version':'%d','trackMetadata':{'guid':'t','title':'Tune'},'patterns':[{'"
                       "patternMetadata':{'guid':'p','patternName':'HD'%s},%s}]}",
                       version, about, body);

  return write_json (folder, name, text);
}

static TactusTechFile *
load_track (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, TACTUS_TECH_TRACK_NAME, NULL);
  g_autoptr (GError) error = NULL;
  TactusTechFile *track = tactus_tech_file_load (path, &error);

  g_assert_no_error (error);
  return track;
}

/* What a record is tied to. */
static char *
dup_identity (const char *folder)
{
  g_autoptr (TactusTechFile) track = load_track (folder);
  const TactusTechPattern *pattern = track->patterns->pdata[0];
  g_autofree char *fingerprint = tactus_tech_pattern_dup_fingerprint (pattern);

  return g_strdup_printf ("'guid':'%s','fingerprint':'%s'", pattern->guid, fingerprint);
}

static void
test_doubles (void)
{
  static const struct
  {
    double value;
    const char *text;
  } cases[] = { { 0, "0.0" },
                { 200, "200.0" },
                { -0.25, "-0.25" },
                { 99.999, "99.999" },
                { 0.0001, "0.0001" },
                { 0.00002, "2E-05" },
                { 1.5e15, "1.5E+15" },
                { 1e23, "1E+23" },
                { 200.0 / 3, "66.666666666666671" },
                { 128 + 0x1p-15, "128.00003051757813" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      tactus_tech_append_double (text, cases[i].value);
      g_assert_cmpstr (text->str, ==, cases[i].text);
    }
}

static void
assert_hashes (int version, const char *body, const char *wanted)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = write_track (folder, "track.tech", version, "", body);
  g_autofree char *text = g_strdup_printf (
      "{'controlScheme':0,'playableLanes':4,'initBpm':60.0,'bps':4,%s,'additionalStrings':[]}",
      wanted);
  g_autofree char *sum =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, g_strdelimit (text, "'", '"'), -1);
  g_autoptr (TactusTechFile) track = tactus_tech_file_load (path, NULL);
  g_autofree char *fingerprint = tactus_tech_pattern_dup_fingerprint (track->patterns->pdata[0]);

  g_assert_cmpstr (fingerprint, ==, sum);
}

static void
test_fingerprint (void)
{
  assert_hashes (
      3,
      "'packedNotes':['E|Basic|90|10|100|0|0|a|b.wav','Repeat|90|2|'],'packedHoldNotes':['Hold|90|"
      "2|5|','E|Hold|0|1|30|70|-5|1|'],"
      "'packedDragNotes':[{'packedNote':'E|Drag|400|0|100|0|1|','packedNodes':[]}],'timeStops':"
      "null,'bpmEvents':[{'pulse':9,'bpm':2},{'pulse':3,'bpm':1.5}]",
      "'packedNotes':['E|Hold|0|1|30|70|-5|1|','Repeat|90|2|','Basic|90|10|','E|Drag|400|0|100|0|0|"
      "'],'bpmEvents':[{'bpm':2.0,'pulse':9},{'bpm':1.5,'pulse':3}],'timeStops':null");
  assert_hashes (2, "'packedHoldNotes':['E|Hold|3|600|60|0.29|-0.125|0|']",
                 "'packedNotes':['E|Hold|600|3|60|29|-13|0|'],'bpmEvents':[],'timeStops':[]");
}

static void
test_refusals (void)
{
  static const struct
  {
    int version;
    const char *about, *body, *cause;
  } cases[] = {
    { 4, "", "'packedNotes':[]", "version 2 or 3" },
    { 3, "", NO_LONG_NOTES, "“packedNotes” is missing" },
    { 2, "", "'packedNotes':['Basic|1|2']", "pattern 1: “Basic|1|2” is not a note" },
    { 2, "", "'packedNotes':[7]", "not a list of texts" },
    { 2, ",'bps':'x'", "'bpmEvents':[]", "“bps” is not a number" },
    { 2, ",'initBpm':0", "'bpmEvents':[]", "less than 1" },
    { 2, "", "'packedNotes':['Basic|2000000000|0|']", "measures" },
  };
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path =
          write_track (folder, "track.tech", cases[i].version, cases[i].about, cases[i].body);
      g_autoptr (GError) error = NULL;

      g_assert_null (tactus_format_load (path, NULL, &error));
      g_assert_nonnull (strstr (error->message, cases[i].cause));
    }
}

static void
test_import (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = write_track (
      folder, "track.tech", 3,
      ",'initBpm':120,'playableLanes':3,'firstBeatOffset':2.3217,'backingTrack':'m.ogg'",
      "'timeStops':[{'pulse':0,'duration':240}],'packedNotes':['E|Basic|0|2|50|-100|0|a.wav','"
      "Basic|240|3|b.wav'],'packedHoldNotes':[],"
      "'packedDragNotes':[{'packedNote':'Drag|480|0|','packedNodes':['0|0|0|0|0|0','120.7|1|0|0|0|"
      "0']}]");
  g_autoptr (TactusSong) song = tactus_test_load_song (path);
  g_autoptr (TactusFlat) flat = tactus_flat_new (song, 0, TACTUS_PATH_NORMAL, NULL, NULL);
  const TactusFlatNote *notes = tactus_flat_get_note (flat, 0);
  g_autofree char *changes = tactus_test_bmson_remarks (song, "import-changed");

  g_assert_cmpuint (flat->notes->len, ==, 4);
  g_assert_cmpfloat_with_epsilon (notes[1].time - notes[0].time, 2.3217, 0.0003);
  g_assert_cmpint (notes[1].lane, ==, 13);
  g_assert_cmpfloat_with_epsilon (notes[1].sounds->cue->gain, 0.5, 0.02);
  g_assert_cmpfloat (notes[1].sounds->cue->pan, ==, -1);
  g_assert_cmpint (notes[2].lane, ==, 0);
  g_assert_cmpfloat_with_epsilon (notes[2].time - notes[1].time, 1, 1e-6);
  g_assert_cmpfloat_with_epsilon (notes[3].end_time - notes[3].time, 0.25, 1e-6);
  g_assert_nonnull (strstr (changes, "Drags"));
}

static void
test_round_trip (gconstpointer family)
{
  g_autoptr (TactusTestFolder) source = tactus_test_folder_new ();

  tactus_test_write_song_audio (source);
  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song = tactus_test_random_song (rand, GPOINTER_TO_UINT (family), NULL);
      g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
      g_autoptr (TactusExport) export =
          tactus_test_export ("techmania", song, source, folder, NULL);
      g_autoptr (TactusSong) back = tactus_test_load_song (folder);
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (back, 0);
      double half_pulse = tactus_tech_get_pulse_seconds (90) / 2;

      tactus_test_assert_same_notes (
          song, back, tactus_time_map_get_audio_start (map),
          tactus_export_find_loss (export, "grid") != NULL ? half_pulse + 0.0002 : 0.001, 0);
    }
}

static TactusSong *
read_keys (const char *notes)
{
  return tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'mode_hint':'ez2-5k-only','init_bpm':120,'resolution':240},'"
      "sound_channels':[{'name':'kick.wav','notes':[%s]}]}",
      notes);
}

static void
assert_reduces (const char *notes, const char *settings, const char *wanted, const char *loss)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusSong) song = read_keys (notes);
  g_autoptr (TactusExport) export = tactus_test_export ("techmania", song, NULL, folder, settings);
  g_autoptr (TactusTechFile) track = load_track (folder);
  const GArray *made = ((TactusTechPattern *) track->patterns->pdata[0])->notes;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < made->len; i++)
    tactus_tech_note_pack (&g_array_index (made, TactusTechNote, i), text);

  g_assert_cmpstr (text->str, ==, wanted);
  g_assert_nonnull (tactus_export_find_loss (export, loss));
}

static void
test_reduction (void)
{
  const char *chord = "{'x':11,'y':0},{'x':12,'y':0},{'x':15,'y':0}";

  assert_reduces (chord, "lane-count=2", "Basic|0|0|Basic|0|1|Basic|0|4|", "note-hidden");
  assert_reduces (chord, "lane-count=3 lanes=12=1", "Basic|0|0|Basic|0|1|Basic|0|2|", "note-moved");
  assert_reduces (chord, "scheme=km", "Basic|0|0|Basic|0|4|Basic|0|5|", "note-hidden");
  assert_reduces (chord, "lanes=11=bg,15=3", "Basic|0|1|Basic|0|2|", "note-background");
  assert_reduces ("{'x':11,'y':0,'l':240},{'x':12,'y':240}", "lane-count=2",
                  "Hold|0|0|240|Basic|240|1|", "note-moved");
  assert_reduces ("{'x':11,'y':0,'l':960,'x_vel':112,'x_pan':127}", "beats-per-scan=1",
                  "E|Hold|0|0|480|51|100|0|", "hold-length");
}

static const char *
swap_sound_cb (const char *name, gpointer user_data)
{
  return g_str_equal (name, "kick.wav") ? user_data : NULL;
}

static TactusSong *
change (const TactusSong *song, guint step)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  TactusSong *changed = step < 2 ? tactus_song_shift_audio (map, step == 0 ? -5.017 : 0.033, NULL)
                                 : tactus_song_copy (song);
  GPtrArray *fields;

  g_assert_nonnull (changed);
  if (step == 2)
    {
      fields = tactus_chart_edit_fields (tactus_song_edit_chart (changed, 0));
      g_ptr_array_insert (
          fields, tactus_fields_find (fields, tactus_families[song->family].title_field) + 1,
          tactus_field_new (tactus_families[song->family].title_field,
                            g_variant_new_string ("Other"), NULL));
      g_assert_cmpstr (tactus_song_get_title (changed, 0), ==, "Other");
    }
  else if (step > 2 && song->family == TACTUS_FAMILY_KEYS)
    tactus_song_map_sound_names (changed, swap_sound_cb, step == 3 ? "snare.wav" : "absent.wav");

  return changed;
}

/* The folders are fresh, so no GUID is inherited either. */
static void
test_records_survive (gconstpointer family)
{
  g_autoptr (TactusTestFolder) source = tactus_test_folder_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (TactusSong) song = tactus_test_random_song (rand, GPOINTER_TO_UINT (family), NULL);
  g_autoptr (TactusTestFolder) first = tactus_test_folder_new ();
  g_autofree char *before = NULL;

  tactus_test_write_song_audio (source);
  tactus_export_unref (tactus_test_export ("techmania", song, source, first, NULL));
  before = dup_identity (first);

  for (guint step = 0; step < 5; step++)
    {
      g_autoptr (TactusSong) changed = change (song, step);
      g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
      g_autoptr (TactusExport) export =
          tactus_test_export ("techmania", changed, source, folder, NULL);
      g_autofree char *after = dup_identity (export->destination);

      g_assert_cmpstr (after, ==, before);
    }
}

static void
test_import_keeps_identity (void)
{
  g_autoptr (TactusTestFolder) source = tactus_test_folder_new ();
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = write_track (
      source, "track.tech", 3,
      ",'initBpm':133.3,'playableLanes':3,'bps':8,'firstBeatOffset':0.4,'backingTrack':'m.ogg'",
      "'bpmEvents':[{'pulse':480,'bpm':90}],'packedNotes':['Basic|2000|2|','Basic|2100|0|']"
      "," NO_LONG_NOTES);
  g_autoptr (TactusSong) song = tactus_test_load_song (path);
  g_autoptr (TactusExport) export = tactus_test_export ("techmania", song, path, folder, NULL);
  g_autofree char *before = dup_identity (source);
  g_autofree char *after = dup_identity (export->destination);

  g_assert_cmpstr (after, ==, before);
}

static void
test_overwriting (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusSong) song = read_keys ("{'x':11,'y':0}");
  g_autoptr (TactusSong) harder = read_keys ("{'x':11,'y':0},{'x':12,'y':60}");
  g_autoptr (TactusExport) first = tactus_test_export ("techmania", song, NULL, folder, NULL);
  g_autofree char *before = dup_identity (first->destination);
  g_autofree char *text =
      g_strdup_printf ("{'version':'1','records':[{%s,'score':280001,'medal':2}]}", before);
  g_autofree char *records = write_json (g_get_home_dir (), "TECHMANIA/records.json", text);
  g_autoptr (TactusExport) same = tactus_test_export ("techmania", song, NULL, folder, NULL);
  g_autoptr (TactusExport) other = tactus_test_export ("techmania", harder, NULL, folder, NULL);
  g_autoptr (TactusTechReport) report = tactus_tech_report_new (folder, NULL, NULL);
  const TactusTechEntry *entry = report->patterns->pdata[0];

  g_assert_cmpstr (report->records_path, ==, records);
  g_assert_null (tactus_export_find_loss (same, "pattern-changed"));
  g_assert_null (tactus_export_find_loss (same, "record-invalidated"));
  g_assert_nonnull (strstr (tactus_export_find_loss (other, "record-invalidated")->message,
                            "280001 (A++, Perfect Play)"));
  g_assert_cmpuint (entry->results->len, ==, 1);
  g_assert_cmpint (g_array_index (entry->results, TactusTechResult, 0).validity, ==,
                   TACTUS_TECH_CHANGED);
}

static void
assert_setlist_is (const char *path, TactusTechValidity validity)
{
  g_autoptr (TactusTechReport) report = tactus_tech_report_new (path, NULL, NULL);
  const TactusTechResult *result;

  g_assert_cmpuint (report->setlists->len, ==, 1);
  result = &g_array_index (((TactusTechEntry *) report->setlists->pdata[0])->results,
                           TactusTechResult, 0);
  g_assert_cmpint (result->validity, ==, validity);
  g_assert_cmpstr (tactus_tech_record_get_rank (result->record), ==, "S");
}

static void
test_setlist (void)
{
  g_autoptr (TactusTestFolder) game = tactus_test_folder_new ();
  g_autofree char *setlist = write_json (
      game, "Setlists/s/setlist.tech",
      "{'version':'1','setlistMetadata':{'guid':'s'},'selectablePatterns':[{'trackGuid':'t','"
      "patternGuid':'p'}],'hiddenPatterns':[{'reference':{'trackGuid':'t','patternGuid':'p'}}]}");
  g_autofree char *path = write_track (game, "Tracks/t/track.tech", 2, "", "'packedNotes':[]");
  g_autoptr (TactusTechFile) track = tactus_tech_file_load (path, NULL);
  g_autofree char *sum = tactus_tech_pattern_dup_fingerprint (track->patterns->pdata[0]);
  g_autofree char *text = g_strdup_printf (
      "{'version':'1','records':[],'setlistRecords':[{'setlistGuid':'s','score':1160000,'"
      "patternGuids':['p','p','p','p'],'patternFingerprints':['%s','%s','%s','%s']}]}",
      sum, sum, sum, sum);
  g_autofree char *records = write_json (game, "mine.json", text);

  g_assert_true (tactus_tech_remember_records (records, NULL));
  assert_setlist_is (setlist, TACTUS_TECH_VALID);
  assert_setlist_is (path, TACTUS_TECH_VALID);
  assert_setlist_is (game, TACTUS_TECH_VALID);
  g_free (write_track (game, "Tracks/t/track.tech", 2, ",'bps':2", "'packedNotes':[]"));
  assert_setlist_is (setlist, TACTUS_TECH_CHANGED);
  g_free (write_json (game, "Tracks/t/track.tech", "{}"));
  assert_setlist_is (setlist, TACTUS_TECH_NOT_FOUND);
}

int
main (int argc, char **argv)
{
  gpointer taiko = GUINT_TO_POINTER (TACTUS_FAMILY_TAIKO),
           keys = GUINT_TO_POINTER (TACTUS_FAMILY_KEYS);

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/techmania/doubles-print-as-in-mono", test_doubles);
  g_test_add_func ("/techmania/fingerprint-hashes-the-minimal-pattern", test_fingerprint);
  g_test_add_func ("/techmania/bad-tracks-name-their-cause", test_refusals);
  g_test_add_func ("/techmania/import-keeps-sync-and-voicing", test_import);
  g_test_add_data_func ("/techmania/round-trip-keeps-taiko-times", taiko, test_round_trip);
  g_test_add_data_func ("/techmania/round-trip-keeps-keys-times", keys, test_round_trip);
  g_test_add_func ("/techmania/reduction-is-playable", test_reduction);
  g_test_add_data_func ("/techmania/taiko-records-survive-title-and-offset", taiko,
                        test_records_survive);
  g_test_add_data_func ("/techmania/keys-records-survive-title-offset-and-keysounds", keys,
                        test_records_survive);
  g_test_add_func ("/techmania/plain-import-exports-with-its-records", test_import_keeps_identity);
  g_test_add_func ("/techmania/overwriting-names-the-lost-records", test_overwriting);
  g_test_add_func ("/techmania/setlist-records-follow-their-tracks", test_setlist);

  return g_test_run ();
}
