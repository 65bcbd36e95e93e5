/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/tja/tactus-tja.h"
#include "lint/tactus-fix.h"
#include "model/tactus-error.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-files.h"

#define CHART(notes) "#START\n" notes "#END\n"
#define BRANCH(normal, expert, master) "#BRANCHSTART p,1,2\n#N\n" normal "#E\n" expert "#M\n" master
#define KEYS(mode, sound, notes)                                                                   \
  "{'version':'1.0.0','info':{'mode_hint':'" mode "','init_bpm':120,'resolution':240},"            \
  "'sound_channels':[{'name':'" sound "','notes':[" notes "]}]}"
#define NOTE(x, y, l) "{'c':false,'l':" #l ",'x':" #x ",'y':" #y "}"

#define QUIET NULL, 0
#define SAFE TRUE

/* The folder holds Song.ogg and Drums/kick.ogg. */
typedef struct
{
  const char *rule;
  const char *behaviour;
  const char *text;
  const char *message; /* a part of the first finding's */
  guint n_findings;
  guint line;
  const char *fixed; /* after the first fix of every finding; for a bmson, a part of it */
  gboolean is_safe;
} Case;

static const Case cases[] = {
  { "missing-audio", "accepts-a-file-that-is-there", "WAVE:Drums\\kick.ogg\n" CHART (""), QUIET },
  { "missing-audio", "offers-the-same-stem", "BPM:1\nWAVE: song.mp3 //x\n" CHART ("") CHART (""),
    "“song.mp3”", 1, 2, "BPM:1\nWAVE: Song.ogg //x\n" CHART ("") CHART ("") },
  { "missing-audio", "adds-an-absent-header", "BPM:1\n" CHART ("") CHART (""), "No WAVE", 1, 1,
    "BPM:1\nWAVE:Song.ogg\n" CHART ("") CHART ("") },
  { "missing-audio", "fills-an-empty-header", "WAVE:\n" CHART (""), "No WAVE", 1, 1,
    "WAVE:Song.ogg\n" CHART ("") },
  { "missing-audio", "lets-a-dan-do-without-wave", CHART ("#NEXTSONG a\\,b,,,Song.ogg,1,1\n1,\n"),
    QUIET },
  { "missing-audio", "checks-dan-songs", CHART ("1,\n#NEXTSONG a\\,b,,,Song.wav,1,1 //x\n1,\n"),
    "“Song.wav”", 1, 3, CHART ("1,\n#NEXTSONG a\\,b,,,Song.ogg,1,1 //x\n1,\n") },
  { "missing-audio", "does-not-guess-a-dan-song", CHART ("#NEXTSONG a,,,b.ogg\n1,\n"), "“b.ogg”", 1,
    2 },
  { "audio-spelling", "accepts-the-exact-name", "WAVE:./Song.ogg\n" CHART (""), QUIET },
  { "audio-spelling", "respells-folders-too", "WAVE:./drums/KICK.ogg\n" CHART (""),
    "“./Drums/kick.ogg”", 1, 1, "WAVE:./Drums/kick.ogg\n" CHART (""), SAFE },

  { "missing-start", "accepts-a-chart", CHART (""), QUIET },
  { "missing-start", "fires-on-headers-alone", "TITLE:a\n1111,\n", "#START", 1, 1 },
  { "missing-comma", "accepts-a-comma-on-its-own-line", CHART ("11\n#GOGOEND\n,\n"), QUIET },
  { "missing-comma", "keeps-the-comment", CHART ("1,\n11\n22 //x\n"), "comma", 1, 4,
    CHART ("1,\n11\n22, //x\n"), SAFE },
  { "missing-comma", "fires-in-a-path", CHART (BRANCH ("1,\n", "2\n", "3,\n")), "comma", 1, 6,
    CHART (BRANCH ("1,\n", "2,\n", "3,\n")), SAFE },
  { "missing-comma", "distrusts-stray-words", CHART ("1,\nbad\n"), "comma", 1, 3,
    CHART ("1,\nbad,\n") },
  { "missing-end", "accepts-an-end", CHART ("1,\n"), QUIET },
  { "missing-end", "leaves-headers-alone-to-missing-start", "TITLE:a\n", QUIET },
  { "missing-end", "ends-the-last-line-first", "#START\r\n1,", "#END", 1, 2,
    "#START\r\n1,\r\n#END\r\n", SAFE },
  { "missing-end", "goes-before-the-next-course", "#START\n1,\nCOURSE:0\n" CHART ("2,\n"),
    "next course", 1, 2, CHART ("1,\n") "COURSE:0\n" CHART ("2,\n") },

  { "unended-roll", "accepts-fillers-and-repeated-heads", CHART ("5558,\n9090,\n8,\n"), QUIET },
  { "unended-roll", "uses-the-last-free-cell", CHART ("50000010,\n"), "cuts this roll", 1, 2,
    CHART ("50000810,\n") },
  { "unended-roll", "subdivides-if-there-is-none", CHART ("1511,\n"), "cuts", 1, 2,
    CHART ("10581010,\n") },
  { "unended-roll", "ends-in-the-measure-before", CHART ("6,\n,\n1,\n"), "cuts", 1, 2,
    CHART ("6,\n0008,\n1,\n") },
  { "unended-roll", "fires-at-the-end-of-the-chart", "BALLOON:3\n" CHART ("7000,\n"), "never ended",
    1, 3, "BALLOON:3\n" CHART ("7008,\n") },
  { "unended-roll", "fixes-several-in-a-measure", CHART ("50105010,\n"), "cuts", 2, 2,
    CHART ("58105810,\n") },
  { "unended-roll", "reports-common-notes-once", CHART ("5001,\n" BRANCH ("1,\n", "1,\n", "1,\n")),
    "cuts", 1, 2, CHART ("5081,\n" BRANCH ("1,\n", "1,\n", "1,\n")) },
  { "unended-roll", "fires-on-one-path",
    CHART (BRANCH ("5008,\n", "5000,\n", "1,\n") "#BRANCHEND\n1,\n"), "cuts", 1, 6,
    CHART (BRANCH ("5008,\n", "5008,\n", "1,\n") "#BRANCHEND\n1,\n") },

  { "too-few-balloon-counts", "counts-a-repeated-head-once", "BALLOON:9\n" CHART ("9098,\n"),
    QUIET },
  { "too-few-balloon-counts", "appends-the-default", "BALLOON:9\n" CHART ("78,\n7878,\n"),
    "2 balloons", 1, 4, "BALLOON:9,5,5\n" CHART ("78,\n7878,\n") },
  { "too-few-balloon-counts", "knows-the-paths-lists",
    "BALLOONNOR:2\nBALLOONEXP:3\n" CHART (BRANCH ("78,\n", "78,\n", "78,\n")), "BALLOONMAS", 1, 10,
    "BALLOONNOR:2\nBALLOONEXP:3\nBALLOONMAS:5\n" CHART (BRANCH ("78,\n", "78,\n", "78,\n")) },
  { "too-many-balloon-counts", "accepts-a-placeholder", "BALLOON:0\n" CHART ("1,\n"), QUIET },
  { "too-many-balloon-counts", "trims-but-spares-later-charts",
    "BALLOON:2,3\n" CHART ("78,\n") CHART ("7878,\n"), "2 counts", 1, 1,
    "BALLOON:2\n" CHART ("78,\n") "BALLOON:2,3\n" CHART ("7878,\n") },
  { "too-many-balloon-counts", "accepts-padding", "BALLOON:4,0\n" CHART ("78,\n"), QUIET },
  { "inherited-balloon-counts", "needs-a-balloon",
    "BALLOON:2\n" CHART ("78,\n") "COURSE:0\n" CHART ("1,\n"), QUIET },
  { "inherited-balloon-counts", "accepts-the-same-course",
    "COURSE:0\nBALLOON:2\n" CHART ("78,\n") CHART ("78,\n"), QUIET },
  { "inherited-balloon-counts", "writes-them-out",
    "BALLOON:2,3\n" CHART ("7878,\n") "COURSE:0\n" CHART ("78,\n") CHART ("7878,\n"), "earlier", 2,
    7,
    "BALLOON:2,3\n" CHART ("7878,\n") "COURSE:0\nBALLOON:2\n" CHART (
        "78,\n") "BALLOON:2,3\n" CHART ("7878,\n"),
    SAFE },

  { "missing-sound", "accepts-another-extension",
    KEYS ("ez2-5k", "drums/kick.wav", NOTE (11, 0, 0)), QUIET },
  { "missing-sound", "ignores-an-unused-sound", KEYS ("ez2-5k", "gone.wav", ""), QUIET },
  { "missing-sound", "fires-once-a-sound",
    KEYS ("ez2-5k", "gone.wav", NOTE (11, 0, 0) "," NOTE (0, 9, 0)), "“gone.wav”", 1 },
  { "missing-sound", "finds-a-moved-sound", KEYS ("ez2-5k", "../Song.ogg", NOTE (11, 0, 0)),
    "outside", 1, 0, "'name':'Song.ogg'" },
  { "off-mode", "accepts-lanes-and-background",
    KEYS ("ez2-5k", "a", NOTE (11, 0, 0) "," NOTE (0, 9, 0)), QUIET },
  { "off-mode", "leaves-unknown-modes-alone", KEYS ("popn-9k", "a", NOTE (9, 0, 0)), QUIET },
  { "off-mode", "moves-to-the-background",
    KEYS ("ez2-5k", "a", NOTE (31, 0, 60) "," NOTE (32, 9, 0)), "lane 31", 2, 0,
    NOTE (0, 0, 0) "," NOTE (0, 9, 0) },

  { "legacy-lanes", "accepts-an-ez2-mode", KEYS ("ez2-7k", "a", NOTE (11, 0, 0)), QUIET },
  { "legacy-lanes", "says-what-moved", KEYS ("beat-7k", "a", NOTE (1, 0, 0)), "1 → 11", 1 },
  { "legacy-10k-numbering", "accepts-one-side", KEYS ("beat-10k", "a", NOTE (1, 0, 0)), QUIET },
  { "legacy-10k-numbering", "fires-on-doubtful-lanes", KEYS ("beat-10k", "a", NOTE (11, 0, 0)),
    "beat-10k", 1 },
  { "bmson-0.21", "accepts-1.0", KEYS ("ez2-5k", "a", ""), QUIET },
  { "bmson-0.21", "fires-on-the-old-layout", "{'info':{'initBPM':120},'soundChannel':[]}", "0.21",
    1 },
  { "bmson-read", "accepts-sound-members", KEYS ("ez2-5k", "a", NOTE (11, 0, 0)), QUIET },
  { "bmson-read", "names-a-mistyped-member",
    KEYS ("ez2-5k", "a", "{'x':11,'y':0,'l':'long','c':false}"), "l", 1 },
};

static TactusSong *
read_song (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return *text == '{' ? tactus_test_bmson_read ("%s", text)
                      : tactus_tja_read (bytes, "song.tja", NULL, NULL);
}

static GPtrArray *
filter (const TactusReport *report, const char *rule)
{
  GPtrArray *findings = g_ptr_array_new ();

  for (guint i = 0; i < report->findings->len; i++)
    if (g_str_equal (tactus_report_get_finding (report, i)->rule->name, rule))
      g_ptr_array_add (findings, g_ptr_array_index (report->findings, i));

  return findings;
}

static void
assert_fix (const Case *test, const TactusReport *report, const TactusFix *fix, const char *folder)
{
  g_autoptr (GPtrArray) fixes = tactus_fixes_list_like (report, fix);
  g_autoptr (TactusSong) song = tactus_fixes_apply (fixes, report->song, NULL);
  g_autoptr (TactusReport) after = tactus_report_new (song, folder, NULL);
  g_autoptr (GPtrArray) left = filter (after, test->rule);

  g_assert_cmpint (fix->is_safe, ==, test->is_safe);
  g_assert_cmpuint (left->len, ==, 0);

  if (song->family == TACTUS_FAMILY_TAIKO)
    {
      g_autofree char *text = tactus_tja_to_text (song);
      g_autofree char *original = tactus_tja_to_text (report->song);

      g_assert_cmpstr (text, ==, test->fixed);
      g_assert_cmpstr (original, ==, test->text);
    }
  else
    {
      g_autofree char *text = g_strdelimit (tactus_test_bmson_save (song), "\"", '\'');
      g_autofree char *original = g_strdelimit (tactus_test_bmson_save (report->song), "\"", '\'');

      g_assert_nonnull (strstr (text, test->fixed));
      g_assert_null (strstr (original, test->fixed));
    }
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusSong) song = read_song (test->text);
  g_autoptr (TactusReport) report = NULL;
  g_autoptr (GPtrArray) findings = NULL;
  const TactusFinding *first;

  g_free (tactus_test_write (folder, "Song.ogg", "", -1));
  g_free (tactus_test_write (folder, "Drums/kick.ogg", "", -1));
  report = tactus_report_new (song, folder, NULL);
  findings = filter (report, test->rule);

  g_assert_cmpuint (findings->len, ==, test->n_findings);
  if (findings->len == 0)
    return;

  first = g_ptr_array_index (findings, 0);
  g_assert_nonnull (strstr (first->message, test->message));
  g_assert_cmpuint (first->line, ==, test->line);
  g_assert_cmpuint (first->n_fixes, ==, test->fixed != NULL);

  if (test->fixed != NULL)
    assert_fix (test, report, first->fixes, folder);
}

static void
test_every_rule_has_cases (void)
{
  for (const TactusRule *rule = tactus_rules; rule->name != NULL; rule++)
    {
      guint n_cases[2] = { 0 };

      /* These need audio, and have their cases in test-alignment.c. */
      if (g_str_equal (rule->name, "off-sync") || g_str_equal (rule->name, "sync-drift"))
        continue;

      for (const Case *test = cases; test < cases + G_N_ELEMENTS (cases); test++)
        n_cases[test->n_findings > 0] += g_str_equal (test->rule, rule->name);

      if (n_cases[FALSE] == 0 || n_cases[TRUE] == 0)
        g_test_fail_printf ("%s needs a case where it fires and one where it does not", rule->name);
    }
}

static void
test_place (void)
{
  g_autoptr (TactusSong) song =
      read_song ("WAVE:a\nOFFSET:-1\n" CHART ("1,\n" BRANCH ("1,\n", "1,\n", "0501,\n")));
  g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);
  const TactusFinding *finding = tactus_report_get_finding (report, 0);

  g_assert_cmpuint (report->findings->len, ==, 1);
  g_assert_cmpuint (report->counts[TACTUS_SEVERITY_WARNING], ==, 1);
  g_assert_cmpint (finding->place.path, ==, TACTUS_PATH_MASTER);
  g_assert_cmpuint (finding->measure_number, ==, 2);
  g_assert_cmpfloat_with_epsilon (finding->time, 3.5, 1e-9);
}

static void
test_stale_fix (void)
{
  g_autoptr (TactusSong) song = read_song ("WAVE:a\n" CHART ("501,\n"));
  g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);
  const TactusFix *fix = tactus_report_get_finding (report, 0)->fixes;
  g_autoptr (TactusSong) fixed = tactus_fix_apply (fix, song, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (tactus_fix_apply (fix, fixed, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_REFUSED);
}

static void
test_safe_fixes_together (void)
{
  g_autoptr (TactusSong) song = read_song ("BALLOON:4\n" CHART ("7851\n") "COURSE:0\n#START\n78");
  g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);
  g_autoptr (GPtrArray) fixes = tactus_fixes_list_safe (report);
  g_autoptr (TactusSong) fixed = tactus_fixes_apply (fixes, song, NULL);
  g_autofree char *text = tactus_tja_to_text (fixed);

  g_assert_cmpstr (text, ==,
                   "BALLOON:4\n" CHART ("7851,\n") "COURSE:0\nBALLOON:4\n" CHART ("78,\n"));
}

static void
test_cancel (void)
{
  g_autoptr (TactusSong) song = read_song (CHART ("1\n"));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (tactus_report_new (song, NULL, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const Case *test = cases; test < cases + G_N_ELEMENTS (cases); test++)
    {
      g_autofree char *path = g_strconcat ("/lint/", test->rule, "/", test->behaviour, NULL);

      g_test_add_data_func (path, test, test_case);
    }

  g_test_add_func ("/lint/every-rule-has-cases", test_every_rule_has_cases);
  g_test_add_func ("/lint/finding-knows-its-path-measure-and-time", test_place);
  g_test_add_func ("/lint/stale-fix-is-refused", test_stale_fix);
  g_test_add_func ("/lint/safe-fixes-work-together", test_safe_fixes_together);
  g_test_add_func ("/lint/cancelled-report-is-null", test_cancel);

  return g_test_run ();
}
