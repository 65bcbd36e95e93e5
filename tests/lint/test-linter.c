/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja.h"
#include "lint/tactus-linter.h"
#include "model/tactus-error.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"

#define TEXT                                                                                       \
  "WAVE:song.ogg\nBPM:120\nCOURSE:3\n#START\n1,\n5001,\n#END\n"                                    \
  "COURSE:0\n#START\n1,\n#BRANCHSTART p,1,2\n#N\n1,\n#E\n0501,\n#M\n1\n#END\n"

typedef struct
{
  TactusTestFolder *folder;
  TactusDocument *document;
  TactusEditor *editor;
  const TactusEditorState *state;
  TactusLinter *linter;
} Fixture;

static guint
wait_for_findings (Fixture *fixture)
{
  const TactusReport *report;

  while ((report = tactus_linter_get_report (fixture->linter)) == NULL
         || report->song != fixture->state->song)
    g_main_context_iteration (NULL, TRUE);

  return report->findings->len;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = NULL;

  fixture->folder = tactus_test_folder_new ();
  path = tactus_test_write (fixture->folder, "song.tja", TEXT, -1);
  fixture->document = tactus_document_open (path, NULL, NULL);
  fixture->editor = tactus_document_get_editor (fixture->document);
  fixture->state = tactus_editor_get_state (fixture->editor);
  fixture->linter = tactus_linter_new (fixture->document, 0);

  g_assert_cmpuint (wait_for_findings (fixture), ==, 4);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->linter);
  g_object_unref (fixture->document);
  tactus_test_folder_free (fixture->folder);
}

static void
test_go_to (Fixture *fixture, gconstpointer data)
{
  tactus_linter_go_to (fixture->linter, 2);

  g_assert_cmpuint (fixture->state->chart, ==, 1);
  g_assert_cmpint (fixture->state->path, ==, TACTUS_PATH_EXPERT);
  g_assert_cmpfloat (tactus_time_map_get_time (fixture->state->map, fixture->state->cursor), ==,
                     2.5);
  g_assert_cmpuint (fixture->state->selection->len, ==, 1);
}

static void
test_step (Fixture *fixture, gconstpointer data)
{
  for (guint i = 0; i < 5; i++)
    {
      tactus_linter_step (fixture->linter, 1);
      g_assert_cmpuint (tactus_linter_get_current (fixture->linter), ==, i % 4);
    }

  tactus_linter_step (fixture->linter, -1);
  g_assert_cmpuint (tactus_linter_get_current (fixture->linter), ==, 3);
}

static void
test_step_follows_filter (Fixture *fixture, gconstpointer data)
{
  tactus_issue_filter_set_text (tactus_linter_get_filter (fixture->linter), " UNENDED-roll");

  for (guint i = 0; i < 3; i++)
    {
      tactus_linter_step (fixture->linter, 1);
      g_assert_cmpuint (tactus_linter_get_current (fixture->linter), ==, 1 + i % 2);
    }
}

static void
test_quick_fix (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  const TactusFix *fix;

  g_assert_null (tactus_linter_get_current_finding (fixture->linter));
  tactus_editor_set_cursor (fixture->editor, TACTUS_POSITION (1, 1, 2));
  fix = tactus_linter_get_current_finding (fixture->linter)->fixes;

  g_assert_true (tactus_linter_fix (fixture->linter, fix, NULL));
  g_assert_false (tactus_linter_fix (fixture->linter, fix, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_REFUSED);
  g_assert_cmpuint (wait_for_findings (fixture), ==, 3);
}

static void
proposed_cb (GObject *source, GAsyncResult *result, gpointer plan)
{
  *(TactusFixPlan **) plan = tactus_linter_propose_finish (result, NULL);
  g_assert_nonnull (*(TactusFixPlan **) plan);
}

static TactusFixPlan *
propose (Fixture *fixture, TactusFixScope scope)
{
  const TactusReport *report = tactus_linter_get_report (fixture->linter);
  TactusFixPlan *plan = NULL;

  tactus_linter_propose_async (fixture->linter, report,
                               tactus_report_get_finding (report, 1)->fixes, scope, NULL,
                               proposed_cb, &plan);
  while (plan == NULL)
    g_main_context_iteration (NULL, TRUE);

  return plan;
}

static void
test_fix_all (Fixture *fixture, gconstpointer data)
{
  g_autoptr (TactusFixPlan) like = propose (fixture, TACTUS_FIX_ALL_LIKE);
  g_autoptr (TactusFixPlan) safe = NULL;
  g_autofree char *text = NULL;

  g_assert_cmpuint (like->n_fixed, ==, 2);
  g_assert_true (like->before == fixture->state->song);
  g_assert_true (tactus_linter_accept (fixture->linter, like, NULL));
  g_assert_cmpuint (wait_for_findings (fixture), ==, 2);

  safe = propose (fixture, TACTUS_FIX_ALL_SAFE);
  g_assert_true (tactus_linter_accept (fixture->linter, safe, NULL));
  g_assert_cmpuint (wait_for_findings (fixture), ==, 1);

  tactus_editor_undo (fixture->editor);
  tactus_editor_undo (fixture->editor);
  text = tactus_tja_to_text (fixture->state->song);
  g_assert_cmpstr (text, ==, TEXT);
  g_assert_cmpuint (wait_for_findings (fixture), ==, 4);
}

static void
test_stale_plan (Fixture *fixture, gconstpointer data)
{
  g_autoptr (TactusFixPlan) plan = propose (fixture, TACTUS_FIX_ONE);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (plan->diff->lines->len, >, 0);
  tactus_linter_ignore (fixture->linter, "unended-roll", TRUE);
  g_assert_false (tactus_linter_accept (fixture->linter, plan, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_REFUSED);
}

static void
refused_cb (GObject *source, GAsyncResult *result, gpointer error)
{
  g_assert_null (tactus_linter_propose_finish (result, error));
}

static void
test_stale_report (Fixture *fixture, gconstpointer data)
{
  const TactusReport *report = tactus_linter_get_report (fixture->linter);
  g_autoptr (GError) error = NULL;

  tactus_linter_ignore (fixture->linter, "unended-roll", TRUE);
  tactus_linter_propose_async (fixture->linter, report, NULL, TACTUS_FIX_ALL_SAFE, NULL, refused_cb,
                               &error);
  while (error == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_REFUSED);
  g_assert_cmpuint (wait_for_findings (fixture), ==, 2);
}

static void
test_ignore (Fixture *fixture, gconstpointer data)
{
  tactus_linter_go_to (fixture->linter, 0);
  tactus_linter_ignore (fixture->linter, "unended-roll", TRUE);
  g_assert_cmpuint (wait_for_findings (fixture), ==, 2);
  g_assert_cmpuint (tactus_linter_get_current (fixture->linter), ==, 0);

  tactus_editor_undo (fixture->editor);
  g_assert_cmpuint (wait_for_findings (fixture), ==, 4);
}

static void
test_refresh (Fixture *fixture, gconstpointer data)
{
  static const float silence[5 * 44100];

  g_free (tactus_test_write_audio (fixture->folder, "song.ogg", TACTUS_TEST_FLAC, 44100, 1, silence,
                                   G_N_ELEMENTS (silence)));
  tactus_linter_refresh (fixture->linter);

  while (tactus_linter_get_report (fixture->linter)->counts[TACTUS_SEVERITY_ERROR] > 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpuint (wait_for_findings (fixture), ==, 3);
}

static void
open_text (Fixture *fixture, const char *text)
{
  g_autofree char *path = tactus_test_write (fixture->folder, "other.tja", text, -1);

  g_object_unref (fixture->linter);
  g_object_unref (fixture->document);
  fixture->document = tactus_document_open (path, NULL, NULL);
  fixture->editor = tactus_document_get_editor (fixture->document);
  fixture->state = tactus_editor_get_state (fixture->editor);
  fixture->linter = tactus_linter_new (fixture->document, 0);
}

static void
test_seams (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    guint line;
    TactusPath path;
    guint measure;
  } places[] = {
    { 6, TACTUS_PATH_NORMAL, 2 },  { 11, TACTUS_PATH_EXPERT, 2 }, { 14, TACTUS_PATH_EXPERT, 3 },
    { 15, TACTUS_PATH_MASTER, 2 }, { 19, TACTUS_PATH_NORMAL, 5 }, { 20, TACTUS_PATH_NORMAL, 5 },
  };
  const TactusEditorState *state;

  open_text (fixture,
             "// tactus-ignore: missing-audio\nBPM:120\nCOURSE:3\n#START\n1,\n#branchstart "
             "p,1,2\n#N\n1,\n1,\n1,\n"
             "#E\n1,\n1,\n#GOGSTART\n#m\n1,\n1,\n1,\n#branchend\n1\n#END\n");
  state = fixture->state;
  g_assert_cmpuint (wait_for_findings (fixture), ==, G_N_ELEMENTS (places));

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      const TactusFinding *finding;

      tactus_linter_go_to (fixture->linter, i);
      finding = tactus_linter_get_current_finding (fixture->linter);
      g_assert_cmpuint (finding->line, ==, places[i].line);
      g_assert_cmpint (state->path, ==, places[i].path);
      g_assert_cmpuint (finding->measure_number, ==, places[i].measure);
      g_assert_cmpuint (finding->measure_number, ==,
                        tactus_time_map_get_timing (state->map, state->cursor.measure).number);
      g_assert_cmpfloat (finding->time, ==, tactus_time_map_get_time (state->map, state->cursor));
    }
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/linter/goes-to-the-chart-path-and-note", test_go_to);
  add_test ("/linter/a-finding-on-a-seam-says-where-its-jump-lands", test_seams);
  add_test ("/linter/steps-round-the-findings", test_step);
  add_test ("/linter/quick-fix-acts-once-at-the-cursor", test_quick_fix);
  add_test ("/linter/fixing-many-is-one-step", test_fix_all);
  add_test ("/linter/steps-over-what-the-filter-hides", test_step_follows_filter);
  add_test ("/linter/refuses-a-stale-plan", test_stale_plan);
  add_test ("/linter/refuses-a-stale-report", test_stale_report);
  add_test ("/linter/ignoring-is-one-step", test_ignore);
  add_test ("/linter/refresh-sees-new-files", test_refresh);

  return g_test_run ();
}
