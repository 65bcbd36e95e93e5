/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/library/tactus-library-window.h"

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-dialogs.h"
#include "ui/library/tactus-library-opening.h"
#include "ui/library/tactus-library-results.h"
#include "ui/tactus-actions.h"
#include "ui/tactus-application.h"
#include "ui/tactus-settings.h"

#define PROGRESS_MS 100
#define MAX_FAILURES_SHOWN 5

struct _TactusLibraryWindow
{
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  AdwStatusPage *working;
  GtkProgressBar *progress;
  AdwStatusPage *nothing;
  TactusLibraryResults *results;
  char *folder;
  TactusTargets targets;
  TactusSurvey *survey;
  GCancellable *cancellable;
  guint ticker;
  GStrv to_fix; /* what the user is asked about */
};

G_DEFINE_FINAL_TYPE (TactusLibraryWindow, tactus_library_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
show_progress_cb (gpointer user_data)
{
  TactusLibraryWindow *self = user_data;
  int n_done = g_atomic_int_get (&self->survey->n_done);
  int n_files = g_atomic_int_get (&self->survey->n_files);
  g_autofree char *text = n_files > 0 ? g_strdup_printf (_ ("%d of %d"), n_done, n_files)
                                      : g_strdup (_ ("Looking for charts"));

  gtk_progress_bar_set_text (self->progress, text);
  gtk_progress_bar_set_fraction (self->progress, (double) n_done / MAX (n_files, 1));

  return G_SOURCE_CONTINUE;
}

static void
set_working (TactusLibraryWindow *self, gboolean is_working)
{
  g_autofree char *name = g_filename_display_basename (self->folder);
  g_autofree char *title =
      is_working ? g_strdup (name) : g_strdup_printf (_ ("Issues in “%s”"), name);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);

  tactus_action_enable (self, "check-other", !is_working);
  tactus_action_enable (self, "check-again", !is_working);
  tactus_action_enable (self, "stop-checking", is_working);
  tactus_action_enable (self, "fix-folder", !is_working && self->survey->n_fixable > 0);

  g_clear_handle_id (&self->ticker, g_source_remove);
  if (is_working)
    self->ticker = g_timeout_add (PROGRESS_MS, show_progress_cb, self);
}

static void
start (TactusLibraryWindow *self, const char *const *to_fix, GAsyncReadyCallback callback)
{
  g_clear_pointer (&self->survey, tactus_survey_unref);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->survey = tactus_survey_start (self->folder, to_fix, self->targets, self->cancellable,
                                      callback, g_object_ref (self));

  set_working (self, TRUE);
  show_progress_cb (self);
  adw_window_title_set_subtitle (self->title, "");
  adw_status_page_set_title (self->working, to_fix != NULL ? _ ("Fixing…") : _ ("Checking…"));
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->working));
}

static char *
describe_survey (TactusLibraryWindow *self)
{
  const TactusSurvey *survey = self->survey;
  g_autofree char *targets = tactus_targets_describe (survey->targets);
  GString *text = g_string_new (NULL);

  if (g_cancellable_is_cancelled (self->cancellable))
    g_string_printf (
        text,
        g_dngettext (NULL, "Cancelled after %d file", "Cancelled after %d files", survey->n_done),
        survey->n_done);
  else
    g_string_printf (text, g_dngettext (NULL, "%d file", "%d files", survey->n_done),
                     survey->n_done);

  if (survey->n_failed > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            g_dngettext (NULL, "%u unreadable", "%u unreadable", survey->n_failed),
                            survey->n_failed);
  if (targets != NULL)
    g_string_append_printf (g_string_append (text, " · "), _ ("checked for %s"), targets);

  return g_string_free (text, FALSE);
}

static void
show_nothing (TactusLibraryWindow *self)
{
  gboolean is_whole = !g_cancellable_is_cancelled (self->cancellable);
  gboolean is_clean = is_whole && self->survey->n_done > 0;
  const char *title = is_whole ? _ ("No Charts in This Folder") : _ ("Cancelled");

  adw_status_page_set_icon_name (self->nothing,
                                 is_clean ? "object-select-symbolic" : "folder-symbolic");
  adw_status_page_set_title (self->nothing, is_clean ? _ ("No Issues") : title);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->nothing));
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusLibraryWindow) self = user_data;
  g_autofree char *description = NULL;

  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;

  set_working (self, FALSE);
  description = describe_survey (self);
  adw_window_title_set_subtitle (self->title, description);

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->results));
  tactus_library_results_show (self->results, self->survey);
  if (self->survey->files->len == 0)
    show_nothing (self);
}

static void
check (TactusLibraryWindow *self)
{
  self->targets = tactus_settings_get_targets ();
  start (self, NULL, checked_cb);
}

static void
report_unfixed (TactusLibraryWindow *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_failed = self->survey->n_failed;
  g_autofree char *heading = g_strdup_printf (
      g_dngettext (NULL, "Could Not Fix %u File", "Could Not Fix %u Files", n_failed), n_failed);

  for (guint i = 0, n_shown = 0; i < self->survey->files->len && n_shown < MAX_FAILURES_SHOWN; i++)
    {
      const TactusSurveyFile *file = self->survey->files->pdata[i];

      if (file->failure != NULL)
        g_string_append_printf (text, "%s%s: %s", n_shown++ > 0 ? "\n" : "", file->name,
                                file->failure);
    }

  tactus_dialog_show_error (GTK_WINDOW (self), heading, text->str);
}

static void
fixed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusLibraryWindow) self = user_data;
  guint n_changed = self->survey->n_changed;
  g_autofree char *text =
      g_strdup_printf (g_dngettext (NULL, "Fixed %u file", "Fixed %u files", n_changed), n_changed);

  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (text));
  if (self->survey->n_failed > 0)
    report_unfixed (self);

  check (self);
}

static GStrv
list_fixable (TactusLibraryWindow *self, guint *n_open)
{
  g_auto (GStrv) open =
      tactus_library_list_open_files (gtk_window_get_application (GTK_WINDOW (self)));

  return tactus_survey_list_fixable (self->survey, (const char *const *) open, n_open);
}

/* A file may have been opened or closed while the question was up. */
static void
fix_answered_cb (GtkWindow *window, const char *answer)
{
  TactusLibraryWindow *self = TACTUS_LIBRARY_WINDOW (window);
  g_auto (GStrv) agreed = g_steal_pointer (&self->to_fix);
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  g_auto (GStrv) fixable = NULL;
  guint n_open;

  if (!g_str_equal (answer, "fix") || agreed == NULL || self->ticker != 0)
    return;

  fixable = list_fixable (self, &n_open);
  for (GStrv path = fixable; *path != NULL; path++)
    if (g_strv_contains ((const char *const *) agreed, *path))
      g_ptr_array_add (paths, *path);

  g_ptr_array_add (paths, NULL);
  start (self, (const char *const *) paths->pdata, fixed_cb);
}

static void
fix_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusLibraryWindow *self = user_data;
  const TactusAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "fix", _ ("_Fix"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *heading = NULL;
  g_autofree char *spared = NULL;
  g_autofree char *body = NULL;
  guint n_open, n_files;

  g_strfreev (self->to_fix);
  self->to_fix = list_fixable (self, &n_open);
  n_files = g_strv_length (self->to_fix);
  heading =
      g_strdup_printf (g_dngettext (NULL, "Change %u File?", "Change %u Files?", n_files), n_files);
  spared = g_strdup_printf (
      g_dngettext (NULL, "%u file is open in the editor and is left alone: fix it there.",
                   "%u files are open in the editor and are left alone: fix them there.", n_open),
      n_open);
  body = g_strjoin ("\n\n",
                    _ ("Every safe fix is saved, whatever the filters show. None changes how a "
                       "chart plays. This cannot be undone."),
                    n_open > 0 ? spared : NULL, NULL);

  if (n_files > 0)
    tactus_dialog_ask (GTK_WINDOW (self), heading, body, answers, fix_answered_cb);
  else
    tactus_dialog_show_error (GTK_WINDOW (self), _ ("Nothing to Fix Here"), spared);
}

/* An editor window leaves the work to a new one. */
static void
folder_chosen_cb (GtkWindow *window, const char *folder)
{
  TactusLibraryWindow *self;

  if (folder == NULL)
    return;

  self = TACTUS_IS_LIBRARY_WINDOW (window) && TACTUS_LIBRARY_WINDOW (window)->ticker == 0
             ? TACTUS_LIBRARY_WINDOW (window)
             : g_object_new (TACTUS_TYPE_LIBRARY_WINDOW, "application",
                             gtk_window_get_application (window), NULL);

  g_free (self->folder);
  self->folder = g_strdup (folder);
  check (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
choose_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tactus_dialog_open (window, _ ("Check Folder"), TACTUS_FILES_FOLDERS, NULL, folder_chosen_cb);
}

static void
check_path_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  folder_chosen_cb (window, g_variant_get_bytestring (parameter));
}

static void
check_again_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  check (self);
}

static void
stop_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_cancellable_cancel (TACTUS_LIBRARY_WINDOW (self)->cancellable);
}

static gboolean
tactus_library_window_close_request (GtkWindow *window)
{
  TactusLibraryWindow *self = TACTUS_LIBRARY_WINDOW (window);

  g_cancellable_cancel (self->cancellable);

  return GTK_WINDOW_CLASS (tactus_library_window_parent_class)->close_request (window);
}

static void
tactus_library_window_dispose (GObject *object)
{
  TactusLibraryWindow *self = TACTUS_LIBRARY_WINDOW (object);

  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->survey, tactus_survey_unref);
  g_clear_pointer (&self->folder, g_free);
  g_clear_pointer (&self->to_fix, g_strfreev);

  G_OBJECT_CLASS (tactus_library_window_parent_class)->dispose (object);
}

static void
tactus_library_window_class_init (TactusLibraryWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_library_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = tactus_library_window_close_request;

  g_type_ensure (TACTUS_TYPE_LIBRARY_RESULTS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-library-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryWindow, title);
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryWindow, working);
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryWindow, nothing);
  gtk_widget_class_bind_template_child (widget_class, TactusLibraryWindow, results);
}

static void
tactus_library_window_init (TactusLibraryWindow *self)
{
  static const GActionEntry actions[] = {
    { "check-other", choose_cb },
    { "check-again", check_again_cb },
    { "stop-checking", stop_cb },
    { "fix-folder", fix_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
tactus_library_window_add_actions (GtkApplicationWindow *editor)
{
  static const GActionEntry actions[] = {
    { "check-folder", choose_cb },
    { "check-path", check_path_cb, "ay" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (editor), actions, G_N_ELEMENTS (actions), editor);
}
