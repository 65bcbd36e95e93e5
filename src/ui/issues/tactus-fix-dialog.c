/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-fix-dialog.h"

#include <glib/gi18n.h>

#include "lint/tactus-fix.h"
#include "ui/issues/tactus-diff-text.h"
#include "ui/issues/tactus-severity.h"
#include "ui/source/tactus-text-scrolling.h"
#include "ui/tactus-application.h"

struct _TactusFixDialog
{
  AdwWindow parent_instance;
  GtkWidget *apply;
  GtkImage *icon;
  GtkLabel *message;
  GtkLabel *place;
  GtkListBox *fixes;
  GtkCheckButton *all_like;
  GtkWidget *ignore;
  GtkWidget *preview;
  GtkTextBuffer *buffer;
  GtkTextView *view;
  GtkScrollbar *side_bar;
  GtkScrollbar *bottom_bar;

  TactusLinter *linter;
  TactusReport *report;
  const TactusFinding *finding; /* NULL for all safe fixes */
  GCancellable *cancellable;
  TactusFixPlan *plan; /* NULL while it is being made */
  gboolean is_confirmed;
};

G_DEFINE_FINAL_TYPE (TactusFixDialog, tactus_fix_dialog, ADW_TYPE_WINDOW)

static TactusWindow *
get_window (TactusFixDialog *self)
{
  return TACTUS_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static void
apply_cb (TactusFixDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  guint n_fixed;

  self->is_confirmed = TRUE;
  if (self->plan == NULL)
    return;

  n_fixed = self->plan->n_fixed;
  text =
      g_strdup_printf (g_dngettext (NULL, "Fixed %u issue", "Fixed %u issues", n_fixed), n_fixed);
  if (tactus_linter_accept (self->linter, self->plan, &error))
    tactus_window_offer_undo (get_window (self), text);
  else
    tactus_window_say (get_window (self), error->message);

  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ignore_cb (TactusFixDialog *self)
{
  tactus_window_ignore_rule (get_window (self), self->finding->rule);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
show_safe_count (TactusFixDialog *self, guint n_fixed)
{
  g_autofree char *text = g_strdup_printf (
      g_dngettext (NULL, "%u issue has a safe fix.", "%u issues have a safe fix.", n_fixed),
      n_fixed);

  gtk_label_set_label (self->message, text);
}

/* After a cancellation the dialog may be gone. */
static void
proposed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  TactusFixPlan *plan = tactus_linter_propose_finish (result, &error);
  TactusFixDialog *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->plan = plan;
  gtk_widget_set_sensitive (self->apply, plan != NULL);

  if (plan == NULL)
    gtk_text_buffer_set_text (self->buffer, error->message, -1);
  else if (self->is_confirmed)
    apply_cb (self);
  else
    {
      tactus_diff_text_show (self->buffer, plan->diff);
      if (self->finding == NULL)
        show_safe_count (self, plan->n_fixed);
    }
}

static void
forget_plan (TactusFixDialog *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->plan, tactus_fix_plan_free);
  self->is_confirmed = FALSE;
}

static void
propose (TactusFixDialog *self, const TactusFix *fix, TactusFixScope scope)
{
  forget_plan (self);
  self->cancellable = g_cancellable_new ();
  gtk_text_buffer_set_text (self->buffer, _ ("Working out the change…"), -1);
  tactus_linter_propose_async (self->linter, self->report, fix, scope, self->cancellable,
                               proposed_cb, self);
}

static void
choice_changed_cb (TactusFixDialog *self)
{
  GtkListBoxRow *row = self->linter != NULL ? gtk_list_box_get_selected_row (self->fixes) : NULL;
  g_autoptr (GPtrArray) like = NULL;
  g_autofree char *label = NULL;
  const TactusFix *fix;

  if (row == NULL)
    return;

  fix = &self->finding->fixes[gtk_list_box_row_get_index (row)];
  like = tactus_fixes_list_like (self->report, fix);
  label = g_strdup_printf (_ ("Fix all %u _like this"), like->len);
  gtk_check_button_set_label (self->all_like, label);
  gtk_widget_set_visible (GTK_WIDGET (self->all_like), like->len > 1);

  propose (self, fix,
           like->len > 1 && gtk_check_button_get_active (self->all_like) ? TACTUS_FIX_ALL_LIKE
                                                                         : TACTUS_FIX_ONE);
}

/* GTK may keep a closed dialog, which must then neither apply a late plan nor hold the song. */
static void
tactus_fix_dialog_unrealize (GtkWidget *widget)
{
  forget_plan (TACTUS_FIX_DIALOG (widget));
  g_clear_object (&TACTUS_FIX_DIALOG (widget)->linter);

  GTK_WIDGET_CLASS (tactus_fix_dialog_parent_class)->unrealize (widget);
}

static void
tactus_fix_dialog_dispose (GObject *object)
{
  TactusFixDialog *self = TACTUS_FIX_DIALOG (object);

  forget_plan (self);
  g_clear_object (&self->linter);
  g_clear_pointer (&self->report, tactus_report_unref);

  G_OBJECT_CLASS (tactus_fix_dialog_parent_class)->dispose (object);
}

static void
tactus_fix_dialog_class_init (TactusFixDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_fix_dialog_dispose;
  widget_class->unrealize = tactus_fix_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-fix-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, icon);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, message);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, place);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, fixes);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, all_like);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, ignore);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, buffer);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, view);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, side_bar);
  gtk_widget_class_bind_template_child (widget_class, TactusFixDialog, bottom_bar);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, ignore_cb);
  gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
}

static void
tactus_fix_dialog_init (TactusFixDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tactus_text_scroll_with (self->view, self->side_bar, self->bottom_bar);
}

static void
add_fix (TactusFixDialog *self, const TactusFix *fix)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *badge = gtk_label_new (fix->is_safe ? _ ("Safe") : _ ("Check the result"));

  gtk_widget_set_css_classes (
      badge, (const char *[]){ "caption", fix->is_safe ? "success" : "dim-label", NULL });
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", fix->title, "xalign", 0.0, "hexpand",
                                     TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_box_append (box, badge);
  gtk_list_box_append (self->fixes, GTK_WIDGET (box));
}

static void
show_finding (TactusFixDialog *self)
{
  const TactusFinding *finding = self->finding;
  g_autofree char *place = tactus_finding_describe_place (finding);
  g_autofree char *caption = g_strjoin (" · ", place, finding->rule->name, NULL);
  GtkListBoxRow *first;

  tactus_show_severity (self->icon, finding->severity);
  gtk_label_set_label (self->message, finding->message);
  gtk_label_set_label (self->place, caption);
  for (guint i = 0; i < finding->n_fixes; i++)
    add_fix (self, &finding->fixes[i]);

  first = gtk_list_box_get_row_at_index (self->fixes, 0);
  gtk_window_set_title (GTK_WINDOW (self),
                        first != NULL ? _ ("Fix Issue") : _ ("Issue Without a Fix"));
  gtk_widget_set_visible (GTK_WIDGET (self->fixes), first != NULL);
  gtk_widget_set_visible (self->preview, first != NULL);
  gtk_widget_set_visible (self->apply, first != NULL);
  gtk_list_box_select_row (self->fixes, first);
  if (first != NULL)
    gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (first));
  else
    g_object_set (self, "default-height", -1, NULL);
}

static void
show_all_safe (TactusFixDialog *self)
{
  gtk_window_set_title (GTK_WINDOW (self), _ ("Apply Safe Fixes"));
  show_safe_count (self, self->report->n_safe);
  gtk_label_set_label (self->place, _ ("Safe fixes do not change how a chart plays."));
  gtk_widget_hide (GTK_WIDGET (self->icon));
  gtk_widget_hide (GTK_WIDGET (self->fixes));
  gtk_widget_hide (gtk_widget_get_parent (self->ignore));
  gtk_window_set_focus (GTK_WINDOW (self), self->apply);
  propose (self, NULL, TACTUS_FIX_ALL_SAFE);
}

void
tactus_fix_dialog_show (TactusWindow *window, TactusFixScope scope)
{
  TactusFixDialog *self = g_object_new (TACTUS_TYPE_FIX_DIALOG, "transient-for", window, NULL);

  self->linter = g_object_ref (tactus_workspace_get_linter (tactus_window_get_workspace (window)));
  self->report = tactus_report_ref (tactus_linter_get_report (self->linter));
  gtk_check_button_set_active (self->all_like, scope == TACTUS_FIX_ALL_LIKE);

  if (scope == TACTUS_FIX_ALL_SAFE)
    show_all_safe (self);
  else
    {
      self->finding = tactus_linter_get_current_finding (self->linter);
      show_finding (self);
    }

  gtk_window_present (GTK_WINDOW (self));
}

void
tactus_window_ignore_rule (TactusWindow *window, const TactusRule *rule)
{
  TactusWorkspace *workspace = tactus_window_get_workspace (window);
  const TactusSong *before = tactus_workspace_get_state (workspace)->song;
  g_autofree char *text = g_strdup_printf (_ ("This song now ignores “%s”"), rule->name);

  tactus_linter_ignore (tactus_workspace_get_linter (workspace), rule->name, TRUE);
  if (tactus_workspace_get_state (workspace)->song != before)
    tactus_window_offer_undo (window, text);
}
