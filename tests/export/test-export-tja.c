/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-format.h"
#include "lint/tactus-report.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-tja.h"

#define HEAD "BPM:120\nWAVE:music.wav\n"
#define CHART(measures) HEAD "#START\n" measures "#END\n"
#define N_SIMULATORS 5

typedef struct
{
  const char *name;
  const char *target;
  const char *source;
  const char *loss;    /* a kind that is reported, or NULL */
  const char *present; /* text in the result */
  const char *absent;  /* or NULL */
} Case;

static const Case cases[] = {
  { "substitutes-notes-in-their-cells", "taikojiro", CHART ("AbCG,\n"), "note-kind", "\n3403,\n" },
  { "keeps-the-notes-that-it-has", "opentaiko", CHART ("ABCG,\n"), NULL, "\nABCG,\n" },
  { "ends-a-roll-before-its-bomb-goes", "taiko-web", CHART ("500C0001,\n"), "unended-roll",
    "\n50800001,\n" },
  { "makes-one-balloon-of-a-kusudama", "taiko-web", "BALLOON:9\n" CHART ("9098,\n"), "note-kind",
    "\n7008,\n" },
  { "leaves-out-commands", "taikojiro", CHART ("1\n#SUDDEN 1 1\n1,\n"), "command", "1\n1,",
    "#SUDDEN" },
  { "flattens-scrolling", "taiko-web", CHART ("#SCROLL 2+1i\n1,\n"), "scroll", "#SCROLL 2\n" },
  { "turns-headscroll-into-a-command", "taikojiro", "HEADSCROLL:2\n" CHART ("1,\n"), "scroll",
    "#START\n#SCROLL 2\n", "HEADSCROLL" },
  { "splits-at-a-delay", "taiko-web", CHART ("1\n#DELAY 1\n1,\n"), "mid-measure-delay",
    "#MEASURE 2/4\n1,\n" },
  { "merges-signatures", "taikojiro", CHART ("11\n#MEASURE 2/4\n22,\n"), "mid-measure-signature",
    "#MEASURE 3/4\n10001000\n2020," },
  { "mends-what-the-author-ignores", "tjaplayer3",
    "// tactus-ignore: missing-comma\n" CHART ("11\n"), "missing-comma", "11,\n" },
  { "gives-courses-one-offset", "tjaplayer3",
    CHART ("1,\n") "COURSE:0\nOFFSET:-1\n#START\n1,\n#END\n", "course-offset", "#DELAY -1\n" },
  { "writes-inherited-headers-out", "outfox",
    "LEVEL:3\nBALLOON:4\n" CHART ("78,\n") "COURSE:Ura\n#START\n78,\n#END\n", NULL,
    "COURSE:Edit\nLEVEL:3\nBALLOON:4\n" },
  { "writes-a-list-for-each-path", "tjaplayer3",
    "BALLOON:1,2,3\n" CHART ("#BRANCHSTART p,1,2\n#N\n78,\n#E\n78,\n#M\n78,\n"),
    "one-balloon-list-for-paths", "BALLOONNOR:1\nBALLOONEXP:2\nBALLOONMAS:3\n" },
  { "joins-the-paths-lists", "taiko-web",
    "BALLOONNOR:1\nBALLOONEXP:2\nBALLOONMAS:3\n" CHART (
        "#BRANCHSTART p,1,2\n#N\n78,\n#E\n78,\n#M\n78,\n"),
    "balloon-list", "BALLOON:1,2,3\n", "BALLOONNOR" },
  { "pads-a-short-path", "taikojiro",
    CHART ("#BRANCHSTART p,1,2\n#N\n1,\n#E\n1,\n2,\n#M\n1,\n2,\n#BRANCHEND\n1,\n"), "unequal-paths",
    "#N\n1,\n,\n#E" },
  { "reports-a-path-that-padding-would-move", "opentaiko",
    CHART ("#BRANCHSTART p,1,2\n#N\n1,\n2,\n#E\n1,\n2,\n#M\n1,\n#BRANCHEND\n1,\n"), "unmended",
    "#M\n1,\n#BRANCHEND" },
  { "moves-a-course-that-it-lacks", "taiko-web", "COURSE:Tower\n" CHART ("1,\n"), "course",
    "COURSE:Oni\n" },
  { "joins-the-songs-of-a-dan-course", "taikojiro",
    "TITLE:Dan\nCOURSE:Dan\n#START\n#NEXTSONG a,,,kick.wav,1,1\n1,\n#NEXTSONG "
    "b,,,snare.wav,1,1\n1,\n#END\n",
    "dan-songs", "WAVE:Dan.ogg\n", "#NEXTSONG" },
  { "packs-the-songs-of-a-dan-course", "tjaplayer3",
    "COURSE:Dan\n#START\n#NEXTSONG a,,,kick.WAV,1,1\n1,\n#END\n", "file-name",
    "#NEXTSONG a,,,kick.wav,1,1\n" },
  { "converts-the-audio", "taiko-web", CHART ("1,\n"), "audio-format", "WAVE:music.ogg\n" },
  { "keeps-one-of-two-sides", "taiko-web",
    HEAD "STYLE:2\n#START P1\n1,\n#END\n#START P2\n2,\n#END\n", "chart-left-out", "#START\n1,\n",
    "2," },
  { "reports-characters-outside-cp932", "taikojiro", "TITLE:é曲한\n" CHART ("1,\n"), "character",
    "TITLE:e曲〓\n", "?" },
  { "keeps-comments", "taikojiro", "TITLE:a //by b\n" CHART ("1, //c\n"), NULL,
    "//by b\nTITLE:a\n" },
};

static TactusSong *
load (const TactusExport *export)
{
  g_autofree char *path = tactus_test_export_dup_path (export, ".tja");
  g_autoptr (GError) error = NULL;
  TactusSong *song = tactus_format_load (path, NULL, &error);

  g_assert_no_error (error);

  return song;
}

static TactusExport *
export_song (const char *target, const TactusSong *song, const char *folder)
{
  g_autofree char *destination = g_build_filename (folder, target, NULL);

  return tactus_test_export (target, song, folder, destination, NULL);
}

static void
assert_no_lint_error (const TactusExport *export, const TactusSong *result)
{
  TactusLintOptions options = { .folder = export->destination,
                                .targets = tactus_target_find (export->exporter->name)->bit };
  g_autoptr (TactusReport) report = tactus_report_new (result, &options, NULL);

  for (guint i = 0; i < report->findings->len; i++)
    if (tactus_report_get_finding (report, i)->severity == TACTUS_SEVERITY_ERROR)
      g_assert_cmpstr (tactus_report_get_finding (report, i)->rule->name, ==, NULL);
}

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusSong) song = tactus_test_tja_read (row->source, -1);
  g_autoptr (TactusExport) export = NULL;
  g_autoptr (TactusSong) result = NULL;
  g_autoptr (GString) text = NULL;
  g_autofree char *written = NULL;

  tactus_test_write_song_audio (folder);
  export = export_song (row->target, song, folder);
  result = load (export);
  written = tactus_tja_to_text (result);
  text = g_string_new (written);
  g_string_replace (text, "\r\n", "\n", 0);

  if (strstr (text->str, row->present) == NULL)
    g_assert_cmpstr (text->str, ==, row->present);
  g_assert_true (row->absent == NULL || strstr (text->str, row->absent) == NULL);
  if (row->loss != NULL)
    g_assert_nonnull (tactus_export_find_loss (export, row->loss));
  else
    g_assert_cmpuint (export->losses->len, ==, 0);
  if (g_strcmp0 (row->loss, "unmended") != 0)
    assert_no_lint_error (export, result);
}

static void
add_measures (GString *text, GRand *rand, guint n_measures)
{
  static const char *const commands[] = { "#DELAY 0.25\n",      "#MEASURE 3/4\n", "#MEASURE 7/8\n",
                                          "#BPMCHANGE 177.5\n", "#bpmchange90\n", "#SCROLL 1+i\n",
                                          "#SUDDEN 1 1\n",      "#GOGOSTART\n" };
  static const char *const groups[] = {
    "1020", "A0b", "G", "5008", "D08", "H00008", "9098", "1z2"
  };

  for (guint i = 0; i < 3 * n_measures; i++)
    {
      if (g_rand_boolean (rand))
        g_string_append (text, commands[g_rand_int_range (rand, 0, G_N_ELEMENTS (commands))]);
      g_string_append_printf (text, "%s\n%s",
                              groups[g_rand_int_range (rand, 0, G_N_ELEMENTS (groups))],
                              i % 3 == 2 ? ",\n" : "");
    }
}

/* Two courses with their own timing. The paths are alike, but each leaks into the next. */
static TactusSong *
make_awkward_song (GRand *rand)
{
  g_autoptr (GString) text = g_string_new ("TITLE:曲\n" HEAD "OFFSET:-0.5\nBALLOON:3,4\n#START\n");
  g_autoptr (GString) path = g_string_new (NULL);

  add_measures (text, rand, 3);
  add_measures (path, rand, 2);
  g_string_append_printf (text, "#BRANCHSTART p,1,2\n#N\n%s#E\n%s#M\n%s#BRANCHEND\n", path->str,
                          path->str, path->str);
  add_measures (text, rand, 2);
  g_string_append (text, "11\n#END\nCOURSE:Hard\nBPM:150\nOFFSET:1\n#START\n1,\n#END\n");

  return tactus_test_tja_read (text->str, -1);
}

static void
test_notes_keep_their_times (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();

  tactus_test_write_song_audio (folder);
  for (guint seed = 0; seed < 12 * N_SIMULATORS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song = make_awkward_song (rand);
      g_autoptr (TactusExport) export =
          export_song (tactus_targets[seed % N_SIMULATORS].name, song, folder);
      g_autoptr (TactusSong) result = load (export);

      tactus_test_assert_same_notes (song, result, 0, 1e-5, 0);
      assert_no_lint_error (export, result);
    }
}

static void
test_chosen_chart_keeps_inherited_headers (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read (
      "TITLE:a\nOFFSET:-1\nBALLOON:7\n" CHART ("1,\n") "COURSE:0\n#START\n78,\n#END\n", -1);
  TactusExportRequest request = { .exporter = tactus_exporter_find ("opentaiko", song->family),
                                  .song = song,
                                  .charts = (guint[]){ 1 },
                                  .n_charts = 1 };
  g_autoptr (TactusExport) export = tactus_export_plan (&request, NULL);
  g_autoptr (TactusSong) result =
      tactus_tja_read (tactus_export_find_file (export, "a.tja")->bytes, "a.tja", NULL, NULL);

  g_assert_cmpuint (result->charts->len, ==, 1);
  g_assert_cmpint (tactus_song_get_course (result, 0), ==, TACTUS_COURSE_EASY);
  tactus_assert_notes (result, 0, 0, "7@1-2x7");
}

static void
test_media_can_be_found (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree float *noise = tactus_test_make_noise (4800);

  g_autofree char *lyrics = g_build_filename (folder, "Words.LRC", NULL);
  g_autoptr (TactusSong) song =
      tactus_test_tja_read ("WAVE:曲〜한.wav\nLYRICFILE:words.lrc\n#START\n1,\n#END\n", -1);
  g_autoptr (TactusExport) jiro = NULL, outfox = NULL;
  g_autoptr (TactusSong) result = NULL;

  g_free (tactus_test_write_audio (folder, "曲〜한.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 48000, 1,
                                   noise, 4800));
  g_assert_true (g_file_set_contents (lyrics, "[00:00.00]la\n", -1, NULL));
  jiro = export_song ("taikojiro", song, folder);
  result = load (jiro);
  g_assert_cmpstr (result->form.encoding, ==, "CP932");
  g_assert_cmpstr (tactus_song_get_text (result, 0, "WAVE"), ==, "曲__.wav");
  assert_no_lint_error (jiro, result);

  outfox = export_song ("outfox", song, folder);
  g_assert_nonnull (tactus_export_find_file (outfox, "曲〜한.ogg"));
  g_assert_nonnull (tactus_export_find_file (outfox, "words.lrc"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/export-tja/%s/%s", cases[i].target, cases[i].name);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/export-tja/notes-keep-their-times-and-no-error-is-left",
                   test_notes_keep_their_times);
  g_test_add_func ("/export-tja/chosen-chart-keeps-inherited-headers",
                   test_chosen_chart_keeps_inherited_headers);
  g_test_add_func ("/export-tja/media-can-be-found", test_media_can_be_found);

  return g_test_run ();
}
