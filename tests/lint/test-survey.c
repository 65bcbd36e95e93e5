/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/tactus-format.h"
#include "lint/tactus-listing.h"
#include "lint/tactus-survey.h"
#include "support/tactus-test-files.h"

#define HEADERS "TITLE:Drum\nBPM:120\nWAVE:song.ogg\nCOURSE:Oni\nLEVEL:5\n"
#define NO_COMMA HEADERS "#START\n1010\n#END\n"
#define MENDED HEADERS "#START\n1010,\n#END\n"
#define TWO_COURSES NO_COMMA "COURSE:Hard\nLEVEL:3\n#START\n1,\n2020\n#END\n"
#define BMS "#TITLE Tide\n#BPM 120\n#WAV01 a.wav\n#WAV02 b.wav\n#WAV03 c.wav\n#00111:010203\n"

static void
done_cb (GObject *source, GAsyncResult *result, gpointer is_done)
{
  *(gboolean *) is_done = TRUE;
}

static TactusSurvey *
run (const char *folder, const char *const *to_fix, GCancellable *cancellable)
{
  gboolean is_done = FALSE;
  TactusSurvey *survey = tactus_survey_start (folder, to_fix, 0, cancellable, done_cb, &is_done);

  while (!is_done)
    g_main_context_iteration (NULL, TRUE);

  return survey;
}

static TactusTestFolder *
make_library (void)
{
  TactusTestFolder *folder = tactus_test_folder_new ();

  g_free (tactus_test_write (folder, "a.tja", NO_COMMA, -1));
  g_free (tactus_test_write (folder, "b.tja", TWO_COURSES, -1));
  g_free (tactus_test_write (folder, "c.bms", BMS, -1));
  g_free (tactus_test_write (folder, "d.bmson", "{", -1));

  return folder;
}

static void
test_lists_the_worst_first (void)
{
  g_autoptr (TactusTestFolder) folder = make_library ();
  g_autoptr (TactusSurvey) survey = run (folder, NULL, NULL);
  TactusSurveyFilter filter = { .rule = "missing-comma" };
  g_autoptr (GPtrArray) all = tactus_survey_list_files (survey, &(TactusSurveyFilter){ 0 });
  g_autoptr (GPtrArray) commas = tactus_survey_list_files (survey, &filter);
  g_autoptr (GListModel) findings = tactus_survey_item_list_findings (commas->pdata[0]);
  g_autoptr (GPtrArray) none = NULL;
  const TactusSurveyFile *first = TACTUS_SURVEY_ITEM (all->pdata[0])->file;

  g_assert_cmpint (survey->n_done, ==, 4);
  g_assert_cmpuint (all->len, ==, 4);
  g_assert_cmpstr (first->name, ==, "d.bmson");
  g_assert_null (strstr (first->failure, "d.bmson"));

  g_assert_cmpuint (commas->len, ==, 2);
  g_assert_cmpstr (TACTUS_SURVEY_ITEM (commas->pdata[0])->file->name, ==, "b.tja");
  g_assert_cmpuint (g_list_model_get_n_items (findings), ==, 2);

  filter.hides[TACTUS_SEVERITY_WARNING] = TRUE;
  none = tactus_survey_list_files (survey, &filter);
  g_assert_cmpuint (none->len, ==, 0);
}

static void
test_fixes_all_but_the_spared (void)
{
  g_autoptr (TactusTestFolder) folder = make_library ();
  g_autoptr (TactusSurvey) survey = run (folder, NULL, NULL);
  g_autofree char *spared = g_build_filename (folder, ".", "b.tja", NULL);
  guint n_spared;
  g_auto (GStrv) paths =
      tactus_survey_list_fixable (survey, (const char *[]){ spared, NULL }, &n_spared);
  g_autoptr (TactusSurvey) fixing = run (folder, (const char *const *) paths, NULL);
  g_autofree char *mended = tactus_test_read (paths[0]);
  g_autofree char *kept = tactus_test_read (spared);

  g_assert_cmpuint (n_spared, ==, 1);
  g_assert_cmpuint (g_strv_length (paths), ==, 1);
  g_assert_cmpuint (fixing->n_changed, ==, 1);
  g_assert_cmpstr (mended, ==, MENDED);
  g_assert_cmpstr (kept, ==, TWO_COURSES);
}

static void
test_cancelled_it_changes_nothing_more (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "a.tja", NO_COMMA, -1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TactusSurvey) survey = NULL;
  g_autofree char *text = NULL;

  g_cancellable_cancel (cancellable);
  survey = run (folder, (const char *[]){ path, NULL }, cancellable);
  text = tactus_test_read (path);

  g_assert_cmpint (survey->n_done, ==, 0);
  g_assert_cmpstr (text, ==, NO_COMMA);
}

static void
test_finds_a_finding_again (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "a.tja", TWO_COURSES, -1);
  g_autoptr (TactusSurvey) survey = run (folder, NULL, NULL);
  g_autoptr (GPtrArray) files =
      tactus_survey_list_files (survey, &(TactusSurveyFilter){ .rule = "missing-comma" });
  g_autoptr (GListModel) findings = tactus_survey_item_list_findings (files->pdata[0]);
  g_autoptr (TactusSurveyItem) item = g_list_model_get_item (findings, 1);
  g_autofree char *edited =
      tactus_test_write (folder, "a.tja", MENDED "#START\n5,\n1,\n2020\n#END\n", -1);
  g_autoptr (TactusSong) song = tactus_format_load (edited, NULL, NULL);
  g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);
  guint index;

  g_assert_cmpstr (item->file->path, ==, path);
  g_assert_false (tactus_survey_finding_find_again (item->finding, report, 0, &index));
  g_assert_true (tactus_survey_finding_find_again (item->finding, report, 1, &index));
  g_assert_true (tactus_report_get_finding (report, index)->rule == item->finding->rule);
  g_assert_cmpuint (tactus_report_get_finding (report, index)->measure_number, ==, 3);
}

static void
count_missing_sounds (const TactusLintResult *result, gpointer count)
{
  g_autoptr (GArray) listing = tactus_listing_new (result);

  for (guint i = 0; i < listing->len; i++)
    *(guint *) count += g_str_equal (
        g_array_index (listing, TactusListedFinding, i).finding->rule->name, "missing-sound");
}

static void
test_abridges_bms_unless_named (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "c.bms", BMS, -1);
  TactusLibraryOptions options = { 0 };
  guint n_found = 0, n_named = 0;

  tactus_lint_library ((const char *[]){ folder, NULL }, &options, count_missing_sounds, &n_found);
  tactus_lint_library ((const char *[]){ path, NULL }, &options, count_missing_sounds, &n_named);

  g_assert_cmpuint (n_found, ==, 1);
  g_assert_cmpuint (n_named, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/survey/lists-the-worst-first-and-filters", test_lists_the_worst_first);
  g_test_add_func ("/survey/fixes-all-but-the-spared", test_fixes_all_but_the_spared);
  g_test_add_func ("/survey/cancelled-it-changes-nothing-more",
                   test_cancelled_it_changes_nothing_more);
  g_test_add_func ("/survey/finds-a-finding-again-after-an-edit", test_finds_a_finding_again);
  g_test_add_func ("/survey/abridges-bms-unless-named", test_abridges_bms_unless_named);

  return g_test_run ();
}
