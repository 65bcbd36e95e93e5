/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/tactus-format.h"
#include "model/tactus-error.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/tactus-recent.h"
#include "ui/window/tactus-window-private.h"

static void save (TactusWindow *self);

static TactusDocument *
get_document (TactusWindow *self)
{
  return tactus_workspace_get_document (self->workspace);
}

void
tactus_window_give_up_saving (TactusWindow *self)
{
  self->is_saving = FALSE;
  self->closes_after_saving = FALSE;
}

static void save_as (TactusWindow *self, guint chart);

static void
encoding_answered_cb (GtkWindow *window, const char *answer)
{
  TactusWindow *self = TACTUS_WINDOW (window);
  gboolean has_switched =
      g_str_equal (answer, "switch") && tactus_workspace_run (self->workspace, "use-utf8", NULL);

  tactus_workspace_finish_errand (self->workspace);
  if (!has_switched)
    tactus_window_give_up_saving (self);
  else if (self->is_saving_as)
    save_as (self, self->chart_to_save);
  else
    save (self);
}

static void
offer_utf8 (TactusWindow *self, const GError *error)
{
  const TactusAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                   { "switch", _ ("_Switch and Save"), ADW_RESPONSE_SUGGESTED },
                                   { NULL } };
  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nUTF-8 holds every character. All simulators but TaikoJiro read it."),
      error->message);

  tactus_dialog_ask (GTK_WINDOW (self), _ ("Switch the File to UTF-8?"), body, answers,
                     encoding_answered_cb);
}

static void
failure_answered_cb (GtkWindow *window, const char *answer)
{
  TactusWindow *self = TACTUS_WINDOW (window);

  if (g_str_equal (answer, "replace"))
    tactus_document_overrule (get_document (self));

  if (g_str_equal (answer, "cancel"))
    {
      tactus_window_give_up_saving (self);
      tactus_watching_stir (self->watching);
    }
  else if (self->is_saving_as)
    save_as (self, self->chart_to_save);
  else if (g_str_equal (answer, "save-as"))
    save_as (self, tactus_document_find_changed (get_document (self)));
  else
    save (self);
}

static void
offer_replacing (TactusWindow *self, const GError *error)
{
  const TactusAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                   { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                   { "save-as", _ ("Save _As…") },
                                   { NULL } };

  tactus_dialog_ask (GTK_WINDOW (self), _ ("Replace the Newer Version?"), error->message, answers,
                     failure_answered_cb);
}

/* After Save As has failed, trying again is choosing again. */
static void
offer_retrying (TactusWindow *self, const GError *error)
{
  const TactusAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                   { "save-as", _ ("Save _As…") },
                                   { self->is_saving_as ? NULL : "retry", _ ("_Try Again"),
                                     ADW_RESPONSE_SUGGESTED },
                                   { NULL } };
  g_autofree char *body =
      g_strdup_printf (_ ("%s\n\nYour changes are still open."), error->message);

  tactus_dialog_ask (GTK_WINDOW (self), _ ("Could Not Save"), body, answers, failure_answered_cb);
}

/* Saving may have named or renamed the file. */
static void
add_to_recent (TactusWindow *self)
{
  const char *path = tactus_document_get_path (get_document (self),
                                               tactus_workspace_get_state (self->workspace)->chart);

  if (path != NULL)
    tactus_recent_add (path);
}

static void
mention_kept_name (TactusWindow *self)
{
  g_autofree char *message = tactus_document_describe_kept_name (get_document (self));

  if (message != NULL)
    tactus_workspace_say (self->workspace, message);
}

void
tactus_window_saved_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusWindow) self = user_data;
  TactusDocument *document = TACTUS_DOCUMENT (object);
  g_autoptr (GError) error = NULL;

  tactus_document_save_finish (document, result, &error);
  if (self->workspace == NULL)
    return;

  if (error != NULL)
    {
      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tactus_window_give_up_saving (self);
      else if (g_error_matches (error, TACTUS_ERROR, TACTUS_ERROR_ENCODING))
        offer_utf8 (self, error);
      else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        offer_replacing (self, error);
      else
        offer_retrying (self, error);
      return;
    }

  add_to_recent (self);
  mention_kept_name (self);

  /* Other files of the song, or edits made meanwhile, may still be waiting. */
  if (self->is_saving && !self->was_asked_to_save_as && tactus_document_is_modified (document))
    save (self);
  else
    self->is_saving = FALSE;

  if (!self->is_saving && self->closes_after_saving)
    gtk_window_close (GTK_WINDOW (self));
}

static void
path_chosen_cb (GtkWindow *window, const char *path)
{
  TactusWindow *self = TACTUS_WINDOW (window);
  const TactusFormat *format =
      tactus_format_for_family (tactus_workspace_get_state (self->workspace)->song->family);
  gboolean has_extension = path != NULL && tactus_format_for_path (path) == format;
  g_autofree char *whole =
      path != NULL ? g_strconcat (path, has_extension ? "" : format->extension, NULL) : NULL;

  /* The chooser has only asked about the name as it was typed. */
  if (path != NULL && !has_extension && g_file_test (whole, G_FILE_TEST_EXISTS))
    tactus_dialog_show_error (
        window, _ ("Could Not Save"),
        _ ("A file of that name exists. To replace it, choose it in the list."));
  else if (path != NULL)
    {
      tactus_window_save_to (self, whole);
      return;
    }

  tactus_window_give_up_saving (self);
}

static void
save_as (TactusWindow *self, guint chart)
{
  const TactusSong *song = tactus_workspace_get_state (self->workspace)->song;
  g_autofree char *name = tactus_document_suggest_name (get_document (self), chart);

  self->is_saving_as = TRUE;
  self->chart_to_save = chart;
  tactus_dialog_save (GTK_WINDOW (self),
                      tactus_song_get_chart (song, chart)->converted
                          ? _ ("Save the Converted Chart As")
                          : _ ("Save As"),
                      tactus_document_get_folder (get_document (self)), name, path_chosen_cb);
}

static void
copies_answered_cb (GtkWindow *window, const char *answer)
{
  TactusWindow *self = TACTUS_WINDOW (window);

  if (!g_str_equal (answer, "save"))
    {
      tactus_window_give_up_saving (self);
      return;
    }

  tactus_document_accept_copies (get_document (self));
  save (self);
}

static void
offer_copies (TactusWindow *self, const char *copies)
{
  const TactusAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                   { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                                   { NULL } };
  g_autofree char *body =
      g_strdup_printf (_ ("A converted chart no longer suits the game it was made for, so its "
                          "original stays as it is. For another name, use Save As.\n\n%s"),
                       copies);

  tactus_dialog_ask (GTK_WINDOW (self), _ ("Save Converted Charts as New Files?"), body, answers,
                     copies_answered_cb);
}

static void
save (TactusWindow *self)
{
  g_autofree char *copies = tactus_document_describe_copies (get_document (self));
  guint chart;

  self->is_saving_as = FALSE;

  if (copies != NULL)
    offer_copies (self, copies);
  else if (tactus_document_find_unnamed (get_document (self), &chart))
    save_as (self, chart);
  else
    tactus_document_save_async (get_document (self), 0, NULL, tactus_window_saved_cb,
                                g_object_ref (self));
}

/* Leaving a text field commits what was typed in it. The source has nothing to commit, and keeps
 * the keyboard. */
void
tactus_window_finish_typing (TactusWindow *self)
{
  if (!GTK_IS_TEXT_VIEW (gtk_root_get_focus (GTK_ROOT (self))))
    tactus_window_focus_song (self);
  tactus_workspace_finish_errand (self->workspace);
  tactus_editor_end_gesture (tactus_workspace_get_editor (self->workspace), TRUE);
}

static void
begin_saving (TactusWindow *self, gboolean under_new_name)
{
  if (self->is_saving)
    return;

  tactus_window_finish_typing (self);
  self->is_saving = TRUE;
  self->was_asked_to_save_as = under_new_name;

  if (under_new_name)
    save_as (self, tactus_workspace_get_state (self->workspace)->chart);
  else
    save (self);
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  begin_saving (user_data, g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"));
}

static void
closing_answered_cb (GtkWindow *window, const char *answer)
{
  TactusWindow *self = TACTUS_WINDOW (window);

  self->is_asking = FALSE;

  if (g_str_equal (answer, "discard"))
    {
      tactus_drafter_discard (self->drafter);
      gtk_window_destroy (window);
    }
  else if (g_str_equal (answer, "save"))
    {
      self->closes_after_saving = TRUE;
      begin_saving (self, FALSE);
    }
}

static gboolean
close_request_cb (TactusWindow *self)
{
  const TactusAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;

  tactus_window_finish_typing (self);
  self->closes_after_saving = self->is_saving;

  if (self->is_saving || self->is_asking)
    return GDK_EVENT_STOP;
  if (!tactus_document_is_modified (get_document (self)))
    return GDK_EVENT_PROPAGATE;

  name = tactus_window_dup_song_name (self);
  body = g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."), name);
  self->is_asking = TRUE;
  tactus_dialog_ask (GTK_WINDOW (self), _ ("Save Changes?"), body, answers, closing_answered_cb);

  return GDK_EVENT_STOP;
}

void
tactus_window_init_saving (TactusWindow *self)
{
  static const GActionEntry actions[] = { { "save", save_cb }, { "save-as", save_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "close-request", G_CALLBACK (close_request_cb), NULL);
}
