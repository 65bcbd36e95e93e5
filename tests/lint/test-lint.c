/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"
#include "support/tactus-test-rules.h"

static void
test_place (void)
{
  g_autoptr (TactusSong) song = tactus_test_read_chart_text (
      "WAVE:a\nBPM:120\nCOURSE:Oni\nOFFSET:-1\n" CHART ("1,\n" BRANCH ("1,\n", "1,\n", "0501,\n")));
  g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);
  const TactusFinding *finding = tactus_report_get_finding (report, 0);

  g_assert_cmpuint (report->findings->len, ==, 1);
  g_assert_cmpuint (report->counts[TACTUS_SEVERITY_WARNING], ==, 1);
  g_assert_cmpint (finding->place.path, ==, TACTUS_PATH_MASTER);
  g_assert_cmpuint (finding->measure_number, ==, 2);
  g_assert_cmpfloat_with_epsilon (finding->time, 3.5, 1e-9);
}

static void
test_order_in_one_place (void)
{
  static const TactusRule rules[] = { { "a", TACTUS_SEVERITY_WARNING },
                                      { "c", TACTUS_SEVERITY_ERROR },
                                      { "b", TACTUS_SEVERITY_ERROR } };

  for (guint i = 1; i < G_N_ELEMENTS (rules); i++)
    g_assert_cmpint (tactus_finding_compare (&(TactusFinding){ .rule = &rules[i] },
                                             &(TactusFinding){ .rule = &rules[i - 1] }),
                     <, 0);
}

static void
test_stale_fix (void)
{
  g_autoptr (TactusSong) song = tactus_test_read_chart_text ("WAVE:a\n" CHART ("501,\n"));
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
  g_autoptr (TactusSong) song =
      tactus_test_read_chart_text ("BALLOON:4\n" CHART ("7851\n") "COURSE:0\n#START\n78");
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
  g_autoptr (TactusSong) song = tactus_test_read_chart_text (CHART ("1\n"));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (tactus_report_new (song, NULL, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/lint/finding-knows-its-path-measure-and-time", test_place);
  g_test_add_func ("/lint/one-place-is-ordered-by-severity-and-name", test_order_in_one_place);
  g_test_add_func ("/lint/stale-fix-is-refused", test_stale_fix);
  g_test_add_func ("/lint/safe-fixes-work-together", test_safe_fixes_together);
  g_test_add_func ("/lint/cancelled-report-is-null", test_cancel);

  return g_test_run ();
}
