/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-linter.h"

#include <glib/gi18n.h>

#include "lint/tactus-fix.h"
#include "sync/tactus-analyses.h"

struct _TactusLinter
{
  GObject parent_instance;
  TactusDocument *document;
  TactusEditor *editor;
  GCancellable *cancellable;
  GHashTable *analyses; /* workers share it, so it is replaced and never changed */
  TactusReport *report;
  GPtrArray *issues; /* one for each finding; NULL until somebody asks for it */
  guint current;
};

typedef struct
{
  TactusSong *song;
  char *folder;
  GHashTable *analyses;
} Request;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TactusLinter,
                               tactus_linter,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal;

static GType
get_item_type (GListModel *model)
{
  return TACTUS_TYPE_ISSUE;
}

static guint
get_n_items (GListModel *model)
{
  return TACTUS_LINTER (model)->issues->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  TactusLinter *self = TACTUS_LINTER (model);

  if (index >= self->issues->len)
    return NULL;
  if (self->issues->pdata[index] == NULL)
    self->issues->pdata[index] = tactus_issue_new (self->report, index);

  return g_object_ref (self->issues->pdata[index]);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* The first finding that is not before the cursor's measure, or the number of findings. */
static guint
find_from_cursor (TactusLinter *self)
{
  const TactusEditorState *state = tactus_editor_get_state (self->editor);
  guint low = 0;
  guint high = self->issues->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;
      const TactusFinding *finding = tactus_report_get_finding (self->report, middle);

      if (finding->chart != state->chart
              ? finding->chart < state->chart
              : finding->place.key.position.measure < state->cursor.measure)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

/* In the cursor's measure: the first finding from the cursor on, or else the last. */
static guint
find_at_cursor (TactusLinter *self)
{
  const TactusEditorState *state = tactus_editor_get_state (self->editor);
  guint found = TACTUS_NO_FINDING;

  for (guint i = find_from_cursor (self); i < self->issues->len; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (self->report, i);

      if (finding->chart != state->chart
          || finding->place.key.position.measure != state->cursor.measure)
        break;
      if (!tactus_place_has_position (&finding->place))
        continue;

      found = i;
      if (tactus_position_compare (finding->place.key.position, state->cursor) >= 0)
        break;
    }

  return found;
}

static guint
find_again (TactusLinter *self, const TactusFinding *old)
{
  for (guint i = 0; old != NULL && i < self->issues->len; i++)
    if (tactus_finding_compare (tactus_report_get_finding (self->report, i), old) == 0)
      return i;

  return find_at_cursor (self);
}

static const TactusFinding *
get_current_finding (TactusLinter *self)
{
  return self->current != TACTUS_NO_FINDING
             ? tactus_report_get_finding (self->report, self->current)
             : NULL;
}

static void
set_current (TactusLinter *self, guint index)
{
  if (index == self->current)
    return;

  self->current = index;
  g_signal_emit (self, changed_signal, 0);
}

static void
take_report (TactusLinter *self, TactusReport *report)
{
  const TactusFinding *current = get_current_finding (self);
  TactusReport *old = self->report;
  guint n_before = self->issues->len;
  guint n_kept = MIN (n_before, report->findings->len);

  self->report = report;
  g_ptr_array_set_size (self->issues, (int) report->findings->len);
  self->current = find_again (self, current);
  g_clear_pointer (&old, tactus_report_unref);

  for (guint i = 0; i < n_kept; i++)
    if (self->issues->pdata[i] != NULL)
      tactus_issue_set_report (self->issues->pdata[i], report);

  if (n_before != self->issues->len)
    g_list_model_items_changed (G_LIST_MODEL (self), n_kept, n_before - n_kept,
                                self->issues->len - n_kept);

  g_signal_emit (self, changed_signal, 0);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  tactus_song_unref (request->song);
  g_free (request->folder);
  g_hash_table_unref (request->analyses);
  g_free (request);
}

static void
lint_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  TactusReport *report = tactus_report_new (
      request->song,
      &(TactusLintOptions){ .folder = request->folder, .analyses = request->analyses },
      cancellable);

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
  else if (what & (TACTUS_CHANGE_CURSOR | TACTUS_CHANGE_CHART))
    set_current (self, find_at_cursor (self));
}

static void
issue_free (gpointer issue)
{
  g_clear_object (&issue);
}

static void
tactus_linter_finalize (GObject *object)
{
  TactusLinter *self = TACTUS_LINTER (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->document);
  g_clear_pointer (&self->report, tactus_report_unref);
  g_hash_table_unref (self->analyses);
  g_ptr_array_unref (self->issues);

  G_OBJECT_CLASS (tactus_linter_parent_class)->finalize (object);
}

static void
tactus_linter_class_init (TactusLinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_linter_finalize;

  changed_signal = g_signal_new ("changed", TACTUS_TYPE_LINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tactus_linter_init (TactusLinter *self)
{
  self->issues = g_ptr_array_new_with_free_func (issue_free);
  self->analyses = tactus_analyses_new ();
  self->current = TACTUS_NO_FINDING;
}

TactusLinter *
tactus_linter_new (TactusDocument *document)
{
  TactusLinter *self = g_object_new (TACTUS_TYPE_LINTER, NULL);

  self->document = g_object_ref (document);
  self->editor = tactus_document_get_editor (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (tactus_linter_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (editor_changed_cb), self,
                           G_CONNECT_SWAPPED);
  tactus_linter_refresh (self);

  return self;
}

void
tactus_linter_refresh (TactusLinter *self)
{
  Request *request = g_new (Request, 1);
  g_autoptr (GTask) task = NULL;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();

  request->song = tactus_song_ref (tactus_editor_get_state (self->editor)->song);
  request->folder = g_strdup (tactus_document_get_folder (self->document));
  request->analyses = g_hash_table_ref (self->analyses);

  task = g_task_new (NULL, self->cancellable, linted_cb, self);
  g_task_set_task_data (task, request, request_free);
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

guint
tactus_linter_get_current (TactusLinter *self)
{
  return self->current;
}

const TactusFix *
tactus_linter_get_quick_fix (TactusLinter *self)
{
  const TactusFinding *finding = get_current_finding (self);

  return finding != NULL ? finding->fixes : NULL;
}

static void
show_position (TactusEditor *editor, const TactusFinding *finding)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autoptr (GArray) selection = g_array_new (FALSE, FALSE, sizeof (TactusNoteKey));

  if (finding->place.kind == TACTUS_PLACE_NOTE && finding->song == state->song)
    g_array_append_val (selection, finding->place.key);

  tactus_editor_show_chart (editor, finding->chart, finding->place.path);
  tactus_editor_set_cursor (editor, finding->place.key.position);
  tactus_editor_set_selection (editor, selection);

  if (selection->len > 0 && state->song->family == TACTUS_FAMILY_KEYS)
    tactus_editor_set_lane (editor, finding->place.key.lane);
}

void
tactus_linter_go_to (TactusLinter *self, guint index)
{
  const TactusEditorState *state = tactus_editor_get_state (self->editor);
  const TactusFinding *finding;

  g_return_if_fail (index < self->issues->len);

  finding = tactus_report_get_finding (self->report, index);
  if (finding->chart >= state->song->charts->len)
    return;

  if (tactus_place_has_position (&finding->place))
    show_position (self->editor, finding);
  else if (finding->chart != state->chart)
    tactus_editor_show_chart (self->editor, finding->chart, TACTUS_PATH_NORMAL);

  set_current (self, index);
}

void
tactus_linter_step (TactusLinter *self, int direction)
{
  guint n_findings = self->issues->len;
  guint index = self->current;

  if (n_findings == 0)
    return;

  if (index == TACTUS_NO_FINDING)
    index = find_from_cursor (self);
  else if (direction > 0)
    index++;

  tactus_linter_go_to (self, (index + n_findings - (direction < 0)) % n_findings);
}

/* Takes @fixed, which is NULL after a failure. */
static gboolean
commit (TactusLinter *self, const char *title, TactusSong *fixed)
{
  g_autoptr (TactusSong) song = fixed;

  if (song != NULL)
    tactus_editor_apply (self->editor, title, song, NULL);

  return song != NULL;
}

static const TactusSong *
get_song (TactusLinter *self)
{
  return tactus_editor_get_state (self->editor)->song;
}

gboolean
tactus_linter_fix (TactusLinter *self, const TactusFix *fix, GError **error)
{
  return commit (self, fix->title, tactus_fix_apply (fix, get_song (self), error));
}

gboolean
tactus_linter_fix_all_like (TactusLinter *self, const TactusFix *fix, GError **error)
{
  g_autoptr (GPtrArray) fixes = tactus_fixes_list_like (self->report, fix);

  return commit (self, _ ("Fix All Like This"), tactus_fixes_apply (fixes, get_song (self), error));
}

gboolean
tactus_linter_fix_all_safe (TactusLinter *self, GError **error)
{
  g_autoptr (GPtrArray) fixes = NULL;

  g_return_val_if_fail (self->report != NULL, FALSE);

  fixes = tactus_fixes_list_safe (self->report);

  return commit (self, _ ("Apply Safe Fixes"), tactus_fixes_apply (fixes, get_song (self), error));
}
