/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-linter.h"

#include <glib/gi18n.h>

#include "lint/tactus-fix.h"
#include "lint/tactus-ignored.h"
#include "sync/tactus-analyses.h"

struct _TactusLinter
{
  GObject parent_instance;
  TactusDocument *document;
  TactusEditor *editor;
  const TactusEditorState *state;
  GCancellable *cancellable;
  GHashTable *analyses; /* workers share it, so it is replaced and never changed */
  TactusTargets targets;
  TactusIssueFilter filter;
  TactusReport *report;
  guint current;
  gboolean is_going;
};

/* All that a worker needs. It owns the members of its options. */
typedef struct
{
  TactusSong *song;
  TactusLintOptions options;

  /* For a plan */
  TactusReport *report;
  const TactusFix *fix;
  TactusFixScope scope;
} Request;

G_DEFINE_FINAL_TYPE (TactusLinter, tactus_linter, G_TYPE_OBJECT)

static guint changed_signal;
static guint moved_signal;
static guint visited_signal;

static guint
count_findings (TactusLinter *self)
{
  return self->report != NULL ? self->report->findings->len : 0;
}

static gboolean
is_shown (TactusLinter *self, guint index)
{
  return tactus_issue_filter_passes (&self->filter, tactus_report_get_finding (self->report, index),
                                     self->state->chart);
}

/* In the cursor's measure: the first finding from the cursor on, or else the last. */
static guint
find_at_cursor (TactusLinter *self)
{
  const TactusEditorState *state = self->state;
  guint found = TACTUS_NO_FINDING;
  guint end = tactus_report_find_measure (self->report, state->chart, state->cursor.measure + 1);

  for (guint i = tactus_report_find_measure (self->report, state->chart, state->cursor.measure);
       i < end; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (self->report, i);

      if (!tactus_place_has_position (&finding->place) || !is_shown (self, i))
        continue;

      found = i;
      if (tactus_position_compare (finding->place.key.position, state->cursor) >= 0)
        break;
    }

  return found;
}

static void
set_current (TactusLinter *self, guint index)
{
  if (index == self->current)
    return;

  self->current = index;
  g_signal_emit (self, moved_signal, 0);
}

static void
take_report (TactusLinter *self, TactusReport *report)
{
  const TactusFinding *current = tactus_linter_get_current_finding (self);
  G_GNUC_UNUSED g_autoptr (TactusReport) old = self->report;

  self->report = report;
  self->current = current != NULL ? tactus_report_find (report, current) : TACTUS_NO_FINDING;
  if (self->current == TACTUS_NO_FINDING)
    self->current = find_at_cursor (self);

  g_signal_emit (self, changed_signal, 0);
}

static Request *
request_new (TactusLinter *self)
{
  Request *request = g_new0 (Request, 1);

  request->song = tactus_song_ref (self->state->song);
  request->options.folder = g_strdup (tactus_document_get_folder (self->document));
  request->options.analyses = g_hash_table_ref (self->analyses);
  request->options.targets = self->targets;
  request->options.save_paths = tactus_document_plan_paths (self->document);

  return request;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  tactus_song_unref (request->song);
  g_free ((char *) request->options.folder);
  g_hash_table_unref (request->options.analyses);
  g_ptr_array_unref (request->options.save_paths);
  g_clear_pointer (&request->report, tactus_report_unref);
  g_free (request);
}

static void
lint_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  TactusReport *report = tactus_report_new (request->song, &request->options, cancellable);

  g_task_return_pointer (task, report,
                         report != NULL ? (GDestroyNotify) tactus_report_unref : NULL);
}

/* A cancelled task has no report, and its linter may be gone. */
static void
linted_cb (GObject *source, GAsyncResult *result, gpointer linter)
{
  TactusReport *report = g_task_propagate_pointer (G_TASK (result), NULL);

  if (report != NULL)
    take_report (linter, report);
}

static void
editor_changed_cb (TactusLinter *self, TactusChange what)
{
  if (what & TACTUS_CHANGE_SONG)
    tactus_linter_refresh (self);
  else if ((what & (TACTUS_CHANGE_CURSOR | TACTUS_CHANGE_CHART)) && self->report != NULL
           && !self->is_going)
    set_current (self, find_at_cursor (self));
}

static void
tactus_linter_finalize (GObject *object)
{
  TactusLinter *self = TACTUS_LINTER (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->document);
  g_clear_pointer (&self->report, tactus_report_unref);
  g_clear_pointer (&self->filter.text, g_regex_unref);
  g_hash_table_unref (self->analyses);

  G_OBJECT_CLASS (tactus_linter_parent_class)->finalize (object);
}

static void
tactus_linter_class_init (TactusLinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_linter_finalize;

  changed_signal = g_signal_new ("changed", TACTUS_TYPE_LINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", TACTUS_TYPE_LINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  visited_signal = g_signal_new ("visited", TACTUS_TYPE_LINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
tactus_linter_init (TactusLinter *self)
{
  self->analyses = tactus_analyses_new ();
  self->current = TACTUS_NO_FINDING;
}

TactusLinter *
tactus_linter_new (TactusDocument *document, TactusTargets targets)
{
  TactusLinter *self = g_object_new (TACTUS_TYPE_LINTER, NULL);

  self->document = g_object_ref (document);
  self->editor = tactus_document_get_editor (document);
  self->state = tactus_editor_get_state (self->editor);
  g_signal_connect_object (document, "changed", G_CALLBACK (tactus_linter_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (editor_changed_cb), self,
                           G_CONNECT_SWAPPED);
  tactus_linter_set_targets (self, targets);

  return self;
}

void
tactus_linter_set_targets (TactusLinter *self, TactusTargets targets)
{
  self->targets = targets;
  tactus_linter_refresh (self);
}

void
tactus_linter_refresh (TactusLinter *self)
{
  g_autoptr (GTask) task = NULL;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();

  task = g_task_new (NULL, self->cancellable, linted_cb, self);
  g_task_set_task_data (task, request_new (self), request_free);
  g_task_run_in_thread (task, lint_worker);
}

void
tactus_linter_set_analysis (TactusLinter *self, const char *name, const TactusAnalysis *analysis)
{
  g_hash_table_unref (self->analyses);
  self->analyses = tactus_analyses_new ();
  if (analysis != NULL)
    g_hash_table_insert (self->analyses, g_strdup (name), tactus_analysis_ref (analysis));

  tactus_linter_refresh (self);
}

const TactusReport *
tactus_linter_get_report (TactusLinter *self)
{
  return self->report;
}

TactusIssueFilter *
tactus_linter_get_filter (TactusLinter *self)
{
  return &self->filter;
}

guint
tactus_linter_get_current (TactusLinter *self)
{
  return self->current;
}

const TactusFinding *
tactus_linter_get_current_finding (TactusLinter *self)
{
  return self->current != TACTUS_NO_FINDING
             ? tactus_report_get_finding (self->report, self->current)
             : NULL;
}

static void
show_position (TactusEditor *editor, const TactusFinding *finding)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autoptr (GArray) selection = g_array_new (FALSE, FALSE, sizeof (TactusNoteKey));

  if (finding->place.kind == TACTUS_PLACE_NOTE && finding->song == state->song)
    g_array_append_val (selection, finding->place.key);

  tactus_editor_show_chart (editor, finding->chart, finding->place.path);
  tactus_editor_set_cursor (editor, finding->landing);
  tactus_editor_set_selection (editor, selection);

  if (selection->len > 0 && state->song->family == TACTUS_FAMILY_KEYS)
    tactus_editor_set_lane (editor, finding->place.key.lane);
}

void
tactus_linter_go_to (TactusLinter *self, guint index)
{
  const TactusFinding *finding;

  g_return_if_fail (index < count_findings (self));

  finding = tactus_report_get_finding (self->report, index);
  if (finding->chart >= self->state->song->charts->len)
    return;

  self->is_going = TRUE;
  if (tactus_place_has_position (&finding->place))
    show_position (self->editor, finding);
  else if (finding->chart != self->state->chart)
    tactus_editor_show_chart (self->editor, finding->chart, TACTUS_PATH_NORMAL);
  self->is_going = FALSE;

  set_current (self, index);
  g_signal_emit (self, visited_signal, 0, finding);
}

static gboolean
step (TactusLinter *self, int direction, gboolean needs_fix)
{
  guint n_findings = count_findings (self);
  guint start = self->current + (direction > 0);

  if (n_findings > 0 && self->current == TACTUS_NO_FINDING)
    start =
        tactus_report_find_measure (self->report, self->state->chart, self->state->cursor.measure);

  for (guint i = 0; i < n_findings; i++)
    {
      guint index = (direction > 0 ? start + i : start + n_findings - 1 - i) % n_findings;

      if (is_shown (self, index)
          && (!needs_fix || tactus_report_get_finding (self->report, index)->n_fixes > 0))
        {
          tactus_linter_go_to (self, index);
          return self->current == index;
        }
    }

  return FALSE;
}

void
tactus_linter_step (TactusLinter *self, int direction)
{
  step (self, direction, FALSE);
}

gboolean
tactus_linter_step_to_fixable (TactusLinter *self)
{
  return step (self, 1, TRUE);
}

static void
propose_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  TactusFixPlan *plan = tactus_fix_plan_new (request->report, &request->options, request->fix,
                                             request->scope, cancellable, &error);

  if (plan == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  plan->diff = tactus_diff_new (plan->before, plan->after);
  g_task_return_pointer (task, plan, (GDestroyNotify) tactus_fix_plan_free);
}

void
tactus_linter_propose_async (TactusLinter *self,
                             const TactusReport *report,
                             const TactusFix *fix,
                             TactusFixScope scope,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  GError *error = NULL;
  Request *request;

  /* The options describe today's charts, and an earlier song may have had others. */
  if (!tactus_fix_check_fresh (report->song, self->state->song, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  request = request_new (self);
  request->report = tactus_report_ref (report);
  request->fix = fix;
  request->scope = scope;
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, propose_worker);
}

TactusFixPlan *
tactus_linter_propose_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
tactus_linter_accept (TactusLinter *self, const TactusFixPlan *plan, GError **error)
{
  if (!tactus_fix_check_fresh (plan->before, self->state->song, error))
    return FALSE;

  tactus_editor_apply (self->editor, plan->title, plan->after, NULL);

  return TRUE;
}

gboolean
tactus_linter_fix (TactusLinter *self, const TactusFix *fix, GError **error)
{
  g_autoptr (TactusSong) song = tactus_fix_apply (fix, self->state->song, error);

  if (song != NULL)
    tactus_editor_apply (self->editor, fix->title, song, NULL);

  return song != NULL;
}

void
tactus_linter_ignore (TactusLinter *self, const char *rule, gboolean is_ignored)
{
  g_autoptr (TactusSong) song = tactus_ignored_set (self->state->song, rule, is_ignored);

  tactus_editor_apply (self->editor, is_ignored ? _ ("Ignore Rule") : _ ("Restore Rule"), song,
                       NULL);
}
