/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Save As into another folder: what else of the song goes along. */

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-dialogs.h"
#include "ui/window/tactus-window-private.h"

/* A copy of less is over before a dialog could be read. */
#define SLOW_BYTES (16 << 20)
#define SLOW_FILES 200

static TactusDocument *
get_document (TactusWindow *self)
{
  return tactus_workspace_get_document (self->workspace);
}

static void
moved_cb (GObject *document, GAsyncResult *result, gpointer user_data)
{
  TactusWindow *self = user_data;
  g_autoptr (GtkWindow) progress = g_steal_pointer (&self->saving_progress);

  if (progress != NULL)
    gtk_window_destroy (progress);

  tactus_window_saved_cb (document, result, self);
}

static void
move (TactusWindow *self, const char *path, TactusBelongings *belongings)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  if (belongings->size > SLOW_BYTES || g_hash_table_size (belongings->media) > SLOW_FILES)
    self->saving_progress = tactus_dialog_show_progress (GTK_WINDOW (self), _ ("Copying the Song"),
                                                         NULL, NULL, cancellable);

  tactus_document_move_async (get_document (self), self->chart_to_save, path, belongings,
                              cancellable, moved_cb, g_object_ref (self));
}

static void
answered_cb (GtkWindow *window, const char *answer)
{
  TactusWindow *self = TACTUS_WINDOW (window);
  g_autofree char *path = g_steal_pointer (&self->path_to_save);
  g_autoptr (TactusBelongings) belongings = g_steal_pointer (&self->belongings);

  if (g_str_equal (answer, "all"))
    move (self, path, g_steal_pointer (&belongings));
  else if (g_str_equal (answer, "chart"))
    tactus_document_save_async (get_document (self), self->chart_to_save, path,
                                tactus_window_saved_cb, g_object_ref (self));
  else
    tactus_window_give_up_saving (self);
}

static char *
describe (const TactusBelongings *belongings)
{
  g_autofree char *size = g_format_size (belongings->size);
  guint n_media = g_hash_table_size (belongings->media);
  guint n_charts = belongings->n_other_charts;
  GString *text = g_string_new (NULL);

  if (n_charts + n_media > 0)
    g_string_append_printf (text, "%s\n\n", _ ("The new folder lacks these parts of the song:"));
  if (n_charts > 0)
    g_string_append_printf (text, ngettext ("%u other chart\n", "%u other charts\n", n_charts),
                            n_charts);
  if (n_media > 0)
    g_string_append_printf (text,
                            ngettext ("%u audio, picture or other file (%s)\n",
                                      "%u audio, picture and other files (%s)\n", n_media),
                            n_media, size);
  if (belongings->outsider != NULL)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text,
                              _ ("“%s” is outside the song’s folder. It is not copied, and the "
                                 "saved chart will not find it."),
                              belongings->outsider);
    }

  return g_strstrip (g_string_free (text, FALSE));
}

static void
ask (TactusWindow *self)
{
  gboolean can_copy =
      self->belongings->n_other_charts + g_hash_table_size (self->belongings->media) > 0;
  const TactusAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "chart", can_copy ? _ ("_Only This Chart") : _ ("_Save Anyway") },
    { can_copy ? "all" : NULL, _ ("Copy _All"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body = describe (self->belongings);

  tactus_dialog_ask (GTK_WINDOW (self),
                     can_copy ? _ ("Copy the Whole Song?") : _ ("Save Without the Audio?"), body,
                     answers, answered_cb);
}

static void
found_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusWindow) self = user_data;
  g_autoptr (TactusBelongings) belongings = tactus_belongings_new_finish (result);

  if (self->workspace == NULL)
    return;

  self->belongings = g_steal_pointer (&belongings);
  if (self->belongings != NULL)
    ask (self);
  else
    answered_cb (GTK_WINDOW (self), "chart");
}

void
tactus_window_save_to (TactusWindow *self, const char *path)
{
  self->path_to_save = g_strdup (path);
  tactus_belongings_new_async (tactus_workspace_get_state (self->workspace)->song,
                               tactus_document_get_folder (get_document (self)), path, found_cb,
                               g_object_ref (self));
}
