/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "audio/tactus-spelling.h"
#include "model/tactus-media-names.h"
#include "ui/dialogs/tactus-stems-dialog.h"
#include "ui/window/tactus-window-private.h"

static gboolean
are_stems (const GSList *files)
{
  for (const GSList *item = files; item != NULL; item = item->next)
    if (g_file_peek_path (item->data) == NULL
        || !tactus_has_audio_extension (g_file_peek_path (item->data)))
      return FALSE;

  return files != NULL && files->next != NULL;
}

static gboolean
drop_cb (TactusWindow *self, const GValue *value)
{
  gboolean takes_sounds = tactus_window_get_family (self) == TACTUS_FAMILY_KEYS;
  g_autoptr (GPtrArray) sounds = g_ptr_array_new ();

  if (self->workspace == NULL && are_stems (g_value_get_boxed (value)))
    {
      tactus_stems_dialog_add_files (tactus_stems_dialog_show (self), g_value_get_boxed (value));
      return TRUE;
    }

  for (const GSList *item = g_value_get_boxed (value); item != NULL; item = item->next)
    {
      const char *path = g_file_peek_path (item->data);

      if (path == NULL)
        tactus_window_say (self, _ ("Copy the file to this computer first"));
      else if (tactus_path_holds_charts (path))
        tactus_window_open (self, path, NULL);
      else if (takes_sounds)
        g_ptr_array_add (sounds, (char *) path);
      else
        tactus_window_start_from_audio (self, path);
    }

  g_ptr_array_add (sounds, NULL);
  if (takes_sounds)
    tactus_window_add_sounds (self, (const char *const *) sounds->pdata);

  return TRUE;
}

void
tactus_window_init_dropping (TactusWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
